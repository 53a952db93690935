#pragma once

#include <optional>
#include <vector>

#include "drill/body.hpp"
#include "drill/steering.hpp"

namespace galloper {

struct Leg {
    Point to;
    Bearing facing;
    Length ends_at;  // from the start of the course
};

// One phase's movement, as it will be if nobody gets in the way.
struct Course {
    Pose start;
    std::vector<Leg> legs;
    std::optional<Bearing> last_facing;  // taken up only at the very end
    bool arrives = true;                 // the way ran out before the move did
    bool leaves_road = false;

    [[nodiscard]] Length length() const { return legs.empty() ? Length{} : legs.back().ends_at; }
    [[nodiscard]] Pose end() const { return pose_at(length()); }
    [[nodiscard]] Pose pose_at(Length travelled) const;
    [[nodiscard]] Course cut_to(Length travelled) const;
};

Course standing(Pose pose);
Course turning(Pose pose, Bearing facing);

// Goes along the way for as long as the move lasts, paying for the going. Stops at a barrier or the table's edge.
// It takes up the last facing if it arrives, and has the move left that its drill needs for that.
Course march(const Field& field, const Body& body, const Polyline& way, Gait gait,
             std::optional<Bearing> last_facing = std::nullopt);

// What is left of the way once so much of it has been covered from this point.
Polyline way_beyond(Point from, Polyline way, Length covered);

struct Charge {
    Course course;
    bool reaches = false;
};

// Reach runs between nearest edges. A charge that falls short gets no bonus.
std::optional<Charge> charge_at(const Field& field, const Body& charger, const Footprint& target);

}  // namespace galloper
