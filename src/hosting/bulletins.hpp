// Puts a public bulletin in the outbox for each turn that is played. `open_turn` calls it.
#pragma once

#include "hosting/hosted_game.hpp"

namespace galloper::hosting {

// A bulletin is a letter to the spectator. A campaign's battles have none, since others may not know of them.
void owe_bulletins(HostedGame& hosted);

}  // namespace galloper::hosting
