#pragma once

#include "mechanics/casualties.hpp"

namespace galloper {

// Where the rules have it, a unit of the same command and arm that touches another from behind takes its losses.
void pass_to_supports(Battle& battle, std::vector<Blow>& blows);

}  // namespace galloper
