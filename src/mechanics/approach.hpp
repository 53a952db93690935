#pragma once

#include "mechanics/march.hpp"

namespace galloper {

// Plays the marches against the clock, and sets how far each gets before it would come too near an enemy.
void halt_short_of_enemies(const Battle& battle, std::vector<March>& marches);

}  // namespace galloper
