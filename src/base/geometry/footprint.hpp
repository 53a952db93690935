#pragma once

// The rectangle that a unit stands on, and the gaps, arcs and aspects between such rectangles. Movement, fire and
// melee all measure with it.

#include <array>
#include <cstdint>

#include "base/core/enum_words.hpp"
#include "base/geometry/box.hpp"
#include "base/geometry/polyline.hpp"

namespace galloper::inline base {

struct Size {
    Length front;
    Length depth;

    bool operator==(const Size&) const = default;
};

// A footprint's pose is the middle of its front edge.
class Footprint {
public:
    Footprint() = default;
    Footprint(Pose pose, Size size);

    [[nodiscard]] Pose pose() const { return pose_; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const std::array<Point, 4>& corners() const { return corners_; }  // clockwise from front left
    [[nodiscard]] Point centre() const { return midpoint(corners_[0], corners_[2]); }
    [[nodiscard]] Box box() const { return box_of(corners_); }
    [[nodiscard]] Footprint moved_to(Pose pose) const { return {pose, size_}; }

private:
    Pose pose_;
    Size size_;
    std::array<Point, 4> corners_;
};

// Returns the distance between the nearest edges, which is zero if they touch.
Length gap(const Footprint& a, const Footprint& b);
Length gap(const Footprint& footprint, Point point);

// Whether their gap is no more than the range. It seldom has to measure the gap.
bool is_within(Length range, const Footprint& a, const Footprint& b);

// Units in contact share an edge, give or take rounding; that is not an overlap.
bool overlap(const Footprint& a, const Footprint& b);

Point nearest_point(const Footprint& footprint, Point point);
bool crosses(Segment way, const Footprint& footprint);

// Whether the point is in an arc that opens from the ends of the front edge, `arc` degrees to either side. An arc
// of 180 is all round.
bool in_arc(const Footprint& from, int arc, Point point);
bool in_arc(const Footprint& from, int arc, const Footprint& target);

enum class Aspect : std::uint8_t { Front, Flank, Rear };

constexpr auto spellings(Aspect /*value*/) {
    return std::array{"front", "flank", "rear"};
}

// Returns which face of the footprint the point is off. The zones are divided by lines at 45 degrees from the
// corners.
Aspect aspect_of(const Footprint& footprint, Point from);

}  // namespace galloper::inline base
