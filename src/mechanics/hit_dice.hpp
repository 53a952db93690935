#pragma once

#include "mechanics/fighters.hpp"
#include "mechanics/fire.hpp"

namespace galloper {

Handthrow throw_pool(Battle& battle, UnitId id, Purpose purpose, int dice, int needs);

// The `hit dice` mechanic. Each gives what happened, and leaves the losses to be taken.

Fired fire_by_dice(Battle& battle, const Volley& volley, const Shot& shot);

// Units that are in contact, directly or through others, win or lose together.
std::vector<Fought> melee_by_dice(Battle& battle, const Fighters& fighters);

}  // namespace galloper
