#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// As a turn ends, the clock falls for the side that lost more in it, and for whole units and commanders lost.
void turn_clocks(Battle& battle);

// Where morale is derived, sets each unit's from its strength and its side's clock.
void derive_morale(World& world);

}  // namespace galloper
