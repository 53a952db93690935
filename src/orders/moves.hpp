#pragma once

#include "orders/deed.hpp"

namespace galloper {

struct Mover {
    const Actor& actor;
    const Body& body;
    const Step& step;
    Length move;

    [[nodiscard]] const Field& field() const { return actor.outlook.field(); }
};

// Gives the deed its course for any verb that moves or turns, or says why there is none.
std::optional<Reason> plan_move(const Mover& mover, Deed& deed);

// Where a unit at `from` should head to be at the place.
Point goal_at(const Field& field, const Place& place, Point from);

// Where a commander rides with a unit, or a unit comes up to support it.
Pose post_behind(const Footprint& unit);

}  // namespace galloper
