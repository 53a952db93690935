#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// A loss that has been worked out but not yet taken.
struct Blow {
    UnitId victim;
    int losses = 0;
    Point from;
    UnitId by;
    std::optional<std::size_t> stand;  // that takes it, if not the last
    bool outright = false;             // no support can take it instead
};

// Turns hundredths of a man into points of the victim's strength. Where a fraction matters, as with a gun or a
// single figure, the given unit dices for it.
Toll reckon_toll(Battle& battle, std::int64_t hundredths, UnitId victim, UnitId roller, Purpose purpose, int index);

// The tolls that are to be told of each unit.
using Tolls = std::map<UnitId, std::vector<Toll*>>;

// All at once. Morale falls with the share of the unit's full strength that is lost. Where a unit had less to lose
// than its tolls come to, they are scaled down to what it did lose.
void inflict(Battle& battle, std::vector<Blow> blows, const Tolls& tolls);

// If it has too little left to stay on the table.
bool remove_if_spent(Battle& battle, UnitId id, Fate fate, int stragglers = 0);

void lower_morale(Unit& unit, int by);

}  // namespace galloper
