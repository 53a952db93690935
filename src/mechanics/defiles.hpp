#pragma once

#include "mechanics/march.hpp"

namespace galloper {

// A bridge takes one unit at a time, nearest first. Each holds up the next for as long as its column takes to pass.
void queue_at_defiles(const Battle& battle, std::vector<March>& marches);

}  // namespace galloper
