#include "base/geometry/footprint.hpp"

#include <algorithm>

namespace galloper::inline base {
namespace {

constexpr Length rounding_slack = 20_mil;

Offset clamped_to(Size size, Offset offset) {
    return {std::clamp(offset.ahead, -size.depth, Length{}),
            std::clamp(offset.right, -size.front / 2, size.front / 2)};
}

Point excess(Size size, Offset offset) {
    const Offset held = clamped_to(size, offset);
    return {(offset.right - held.right).mils, (offset.ahead - held.ahead).mils};
}

// Where another footprint's corners lie, measured along one footprint's own edges.
struct Projection {
    Length separation;  // negative if they overlap along both axes
    Point nearest;      // from the rectangle to the nearest corner
};

Projection project(const Footprint& from, const Footprint& other) {
    std::array<Point, 4> local;
    Point nearest{longest_table.mils * 2, 0};
    const auto square = [](Point p) { return p.x * p.x + p.y * p.y; };
    for (std::size_t i = 0; i < local.size(); ++i) {
        const Offset offset = offset_from(from.pose(), other.corners()[i]);
        local[i] = {offset.right.mils, offset.ahead.mils};
        const Point beyond = excess(from.size(), offset);
        if (square(beyond) < square(nearest)) nearest = beyond;
    }
    const Box box = box_of(local);
    const std::int64_t half = from.size().front.mils / 2;
    return {{std::max({box.low.x - half, -half - box.high.x, box.low.y, -from.size().depth.mils - box.high.y})},
            nearest};
}

}  // namespace

Footprint::Footprint(Pose pose, Size size)
    : pose_(pose),
      size_(size),
      corners_{point_at(pose, {{}, -size.front / 2}), point_at(pose, {{}, size.front / 2}),
               point_at(pose, {-size.depth, size.front / 2}), point_at(pose, {-size.depth, -size.front / 2})} {}

Length gap(const Footprint& a, const Footprint& b) {
    const Projection of_b = project(a, b);
    const Projection of_a = project(b, a);
    if (std::max(of_a.separation, of_b.separation) <= Length{}) return {};
    return {rounded_root(std::min(dot(of_a.nearest, of_a.nearest), dot(of_b.nearest, of_b.nearest)))};
}

bool is_within(Length range, const Footprint& a, const Footprint& b) {
    const auto square = [](Length length) { return length.mils * length.mils; };
    const Point fronts = a.pose().at - b.pose().at;
    if (range > rounding_slack && dot(fronts, fronts) <= square(range - rounding_slack)) return true;
    const Box one = a.box();
    const Box other = b.box();
    const Point apart{std::max<std::int64_t>({one.low.x - other.high.x, other.low.x - one.high.x, 0}),
                      std::max<std::int64_t>({one.low.y - other.high.y, other.low.y - one.high.y, 0})};
    return dot(apart, apart) <= square(range + rounding_slack) && gap(a, b) <= range;
}

Length gap(const Footprint& footprint, Point point) {
    return distance({}, excess(footprint.size(), offset_from(footprint.pose(), point)));
}

bool overlap(const Footprint& a, const Footprint& b) {
    return a.box().meets(b.box()) && project(a, b).separation < -rounding_slack &&
           project(b, a).separation < -rounding_slack;
}

Point nearest_point(const Footprint& footprint, Point point) {
    return point_at(footprint.pose(), clamped_to(footprint.size(), offset_from(footprint.pose(), point)));
}

bool crosses(Segment way, const Footprint& footprint) {
    return crosses(way, footprint.corners()) ||
           crosses(way, Segment{footprint.corners()[3], footprint.corners()[0]});
}

bool in_arc(const Footprint& from, int arc, Point point) {
    if (arc >= 180) return true;
    const Offset offset = offset_from(from.pose(), point);
    const Length wide = std::max(magnitude(offset.right) - from.size().front / 2, Length{});
    if (wide == Length{}) return offset.ahead >= -rounding_slack;
    return wide.mils * cosine(Bearing(arc)) <= offset.ahead.mils * sine(Bearing(arc));
}

bool in_arc(const Footprint& from, int arc, const Footprint& target) {
    const auto covered = [&](Point point) { return in_arc(from, arc, point); };
    return covered(nearest_point(target, from.pose().at)) || covered(target.centre()) ||
           std::ranges::any_of(target.corners(), covered);
}

Aspect aspect_of(const Footprint& footprint, Point from) {
    const Offset offset = offset_from(footprint.pose(), from);
    const Length wide = std::max(magnitude(offset.right) - footprint.size().front / 2, Length{});
    if (offset.ahead >= wide) return Aspect::Front;
    return -(offset.ahead + footprint.size().depth) >= wide ? Aspect::Rear : Aspect::Flank;
}

}  // namespace galloper::inline base
