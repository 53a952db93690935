#pragma once

#include "mechanics/fire.hpp"

namespace galloper {

// Where a unit fires once a turn, each that still may takes the best target that its player can see.
std::vector<Volley> closing_volleys(const Battle& battle);

}  // namespace galloper
