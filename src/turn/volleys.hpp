#pragma once

#include "mechanics/fire.hpp"
#include "turn/situation.hpp"

namespace galloper {

// After the move: who still fires, and at what moment of its own action each target is caught.
std::vector<Volley> place_volleys(const Battle& battle, const Situation& situation);

}  // namespace galloper
