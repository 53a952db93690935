#pragma once

#include "orders/deed.hpp"

namespace galloper {

// A unit is at a point when it is this near.
inline constexpr Length there = 50_mil;

struct Mover {
    const Actor& actor;
    const Body& body;
    const Step& step;
    Length move;

    [[nodiscard]] const Field& field() const { return actor.outlook.field(); }
};

// Any verb that moves or turns.
Possible<Deed> plan_move(const Mover& mover);

// This phase's part of a journey, at no more than its command's pace.
Deed set_out(const Mover& mover, Journey journey, std::optional<Bearing> last_facing);

Possible<Deed> turn_to(const Mover& mover, Bearing facing);
Deed change_to(const Formation& formation);

// The way that it faces as it falls back.
Bearing rearguard_facing(const Mover& mover);

// Where a commander rides with a unit, or a unit comes up to support it. If the unit has its back to water, it is
// on a flank.
Pose post_behind(const Field& field, const Footprint& unit);

}  // namespace galloper
