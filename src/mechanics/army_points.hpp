#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// Counts each army's points and its losses. It goes by what the side knows of guns and objectives, or the count
// would tell it more. Each player of a split side also counts the units that they know of, as they last saw them.
void count_army_points(World& world);

// As a turn ends, an army may waver, or have to roll and break. Troops waver by their own player's count.
void test_armies(Battle& battle);

}  // namespace galloper
