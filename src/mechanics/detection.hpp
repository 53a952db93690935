#pragma once

#include "mechanics/battle.hpp"
#include "orders/revelation.hpp"

namespace galloper {

enum class Watchers : std::uint8_t { Troops, TroopsAndBlocks };

// The column's blocks that are within detection range of the enemy. Commanders detect nothing.
Names detected_in(const Battle& battle, const Serial& serial, const Column& column, Watchers watchers);

// Puts down troops in place of blocks, and gives those that it has put down. In the rest of the turn they may go
// no further than the column could have in so many hundredths of a phase. It adds to the event, and records it.
std::vector<UnitId> reveal(Battle& battle, Serial& serial, const Revelation& revelation, int time_left,
                           Revealed event);

}  // namespace galloper
