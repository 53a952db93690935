#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// Brings on the units that are due as the turn begins, as near to their entry as there is room.
void bring_on_reinforcements(Battle& battle);

}  // namespace galloper
