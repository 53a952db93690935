#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// As a turn ends, the clock falls for the side that lost more in it, and for whole units and commanders lost. Each
// player of a split side has a clock of their own as well, which falls by what they have been told.
void turn_clocks(Battle& battle);

// Where morale is derived, sets each unit's from its strength and its player's clock.
void derive_morale(World& world);

}  // namespace galloper
