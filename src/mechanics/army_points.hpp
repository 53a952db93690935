#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// Counts each army's points and its losses. It goes by what the side knows of guns and objectives, or the count
// would tell it more.
void count_army_points(World& world);

// As a turn ends, an army may waver, or have to roll and break.
void test_armies(Battle& battle);

}  // namespace galloper
