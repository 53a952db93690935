#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// One round of every melee, all at once.
void fight_melees(Battle& battle);

}  // namespace galloper
