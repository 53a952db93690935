#pragma once

#include "orders/moves.hpp"

namespace galloper {

// The verbs that have a goal, which may be several turns away.
Possible<Deed> plan_journey(const Mover& mover);

// Gets ready to move, goes to its station on the front, and takes up its fighting formation: one of these a phase.
Possible<Deed> deploy(const Mover& mover);

// Where a unit at `from` should head to be at the place.
Point goal_at(const Field& field, const Place& place, Point from);

}  // namespace galloper
