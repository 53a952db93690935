#pragma once

#include "host/game.hpp"

namespace galloper {

// Whether a report that a player holds is one that this game issued. Gives what it is, in a sentence.
Checked<std::string> confirm_received(const Game& game, const Document& report);

}  // namespace galloper
