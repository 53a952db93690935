#pragma once

#include "mechanics/fire.hpp"

namespace galloper {

// Where the rules have it, a further volley for each unit of either side that round shot reaches behind its target.
void add_penetrating_fire(const Battle& battle, std::vector<Volley>& volleys);

}  // namespace galloper
