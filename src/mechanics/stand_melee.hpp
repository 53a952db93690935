#pragma once

#include "mechanics/casualties.hpp"
#include "mechanics/fighters.hpp"

namespace galloper {

// The `melee by stands` mechanic. It gives each unit's side of each fight, and adds the losses that are to be
// taken.
std::vector<Fought> melee_by_stands(Battle& battle, const Fighters& fighters, std::vector<Blow>& blows);

}  // namespace galloper
