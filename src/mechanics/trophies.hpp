#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// Guns with no crew go to formed troops that touch them, unless the other side's do too.
void take_guns(Battle& battle);

// The guns that it was touching go as far as it has gone.
void haul_guns(Battle& battle, UnitId id, const Footprint& start);

}  // namespace galloper
