#pragma once

#include "drill/unit.hpp"
#include "ground/footprint.hpp"

namespace galloper {

int count_stands(const Unit& unit);
std::vector<int> shown_stands(const Unit& unit);  // none, unless its type is drawn stand by stand
int stands_abreast(const Formation& formation, int stands);
int stands_deep(const Formation& formation, int stands);

// Where each stand is, from the left of the front rank. A square of four has its middle two in front, and the
// outer two behind them facing the rear.
std::vector<Footprint> stand_places(const Footprint& unit, const Formation& formation, int stands);

// Every stand that it began with, and its strength shared evenly among them. What is over goes to the front.
void rebuild_stands(Unit& unit);

// How much it can lose before it is taken off.
int losses_to_destroy(const Unit& unit, bool last_stand_is_removed);

// The unit's stands once its skirmishers have left it: each rank is from the strongest line stand that can spare
// one.
std::optional<std::vector<int>> stands_without_skirmishers(const Unit& unit);

// And once so many ranks have come back. Any that no stand has room for make a new one.
std::vector<int> stands_with_ranks(const Unit& unit, int ranks);

}  // namespace galloper
