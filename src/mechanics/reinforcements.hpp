#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// Brings on the units that are due as the turn begins, as near to their entry as there is room. Those that find
// none wait for the next turn.
void bring_on_reinforcements(Battle& battle);

}  // namespace galloper
