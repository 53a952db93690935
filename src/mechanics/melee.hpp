#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// One round of every melee, all at once. Each unit rolls one die, and sets it against each of its opponents.
void fight_melees(Battle& battle);

}  // namespace galloper
