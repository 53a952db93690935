#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// What lies in the way of a unit that goes back.

// The friends that it goes right through, and first touches within `early`.
void note_upsets(Battle& battle, UnitId runner, Point to, Length early, bool by_rout);

// The friends that more of its stands go through than can pass unnoticed.
void note_tests(Battle& battle, UnitId runner, Point to);

// As little off the straight way as will miss every friend, if that takes it no closer to an enemy.
Bearing veered(const Battle& battle, UnitId id, Bearing straight);

}  // namespace galloper
