#pragma once

#include "mechanics/battle.hpp"
#include "turn/act.hpp"

namespace galloper {

// Under a morale clock a side has only so many moves in a turn for units and groups that no commander is touching.
// Those past the limit hold instead, the furthest from the enemy first.
void limit_moves(Battle& battle, Acts& acts);

}  // namespace galloper
