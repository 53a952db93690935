#pragma once

#include "orders/moves.hpp"

namespace galloper {

// Where a unit must stand to be in the cover that its order names, or else in the nearest within a move.
Possible<Pose> cover_for(const Mover& mover);

}  // namespace galloper
