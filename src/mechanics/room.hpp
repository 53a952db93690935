#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// Wholly on the table, on ground that it may stand on, and on top of nobody. A commander also keeps off other
// commanders.
bool is_vacant(const Battle& battle, UnitId id, const Footprint& footprint);

// Vacant, and the proper distance from every enemy, or at least no nearer than it was.
bool has_room(const Battle& battle, UnitId id, const Footprint& footprint, const std::optional<Footprint>& was);

// The nearest place with room that it could step to from the one wanted, trying the rear first.
std::optional<Pose> room_near(const Battle& battle, UnitId id, const Footprint& wanted, Length radius,
                              const std::optional<Footprint>& was);

// For a unit that has to be put somewhere, however far off.
std::optional<Pose> room_anywhere(const Battle& battle, UnitId id, const Footprint& wanted);

}  // namespace galloper
