#pragma once

#include "mechanics/walker.hpp"

namespace galloper {

// Moves the columns all at once. They are given in the order in which they queue at an entry.
// A column halts on coming near an enemy, seen or not, and does not overtake a friendly one.
void move_columns(Battle& battle, std::vector<Trek>& treks);

// How many more of these blocks that entry will take this turn, and the taking of them.
int room_at_entry(const Battle& battle, Point entry, const Unit& block);
void admit(Battle& battle, Point entry, const Unit& block, int count);

}  // namespace galloper
