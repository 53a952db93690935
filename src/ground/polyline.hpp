#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/point.hpp"

namespace galloper {

using Polyline = std::vector<Point>;

struct Segment {
    Point from;
    Point to;
};

// Exact, and the same in both directions. Touching counts; running along does not.
bool crosses(Segment way, Segment edge);
bool crosses(Segment way, std::span<const Point> line);

// How far along the way it meets the line, each time, in order.
std::vector<Length> crossings(Segment way, std::span<const Point> line);

Point nearest_on(Segment segment, Point point);

// A point on a line, with how far along it lies and which way the line runs there.
struct Milestone {
    Point at;
    Length along;
    Bearing heading;
};

Milestone nearest_on(std::span<const Point> line, Point point);
Length distance_to(std::span<const Point> line, Point point);
Point point_along(std::span<const Point> line, Length along);  // held to the line's ends
Length length_of(std::span<const Point> line);

// The points to pass in going along the line, in either direction, both ends included.
Polyline stretch_of(std::span<const Point> line, Length from, Length to);

}  // namespace galloper
