#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// A commander with no command of his own leads his whole side.
bool leads(const Battle& battle, const Unit& commander, const Unit& unit);

// He has no command of his own or, if no such man is on his side, the one that all the others are under.
bool leads_army(const World& world, const Unit& commander);

// Where leaders are diced, once for each that has no rating.
void rate_commanders(Battle& battle);

// Led, if a commander in its own chain is near; and Joined too, if one rides with it.
Flags<Circumstance> leadership(const Battle& battle, UnitId id);

// A commander may fall with the unit that he has joined, or be taken if the enemy comes upon him alone.
void risk_commanders(Battle& battle);

void keep_commanders_with_escorts(Battle& battle);

// As above, and gives every commander ground of his own to stand on.
void post_commanders(Battle& battle);

}  // namespace galloper
