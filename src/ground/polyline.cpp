#include "ground/polyline.hpp"

#include <algorithm>

namespace galloper {
namespace {

__extension__ using Wide = __int128;

std::int64_t cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}
std::int64_t dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

std::int64_t share(std::int64_t whole, std::int64_t part, std::int64_t of) {
    return static_cast<std::int64_t>(Wide{whole} * part / of);
}

bool straddles(Segment line, Segment other) {
    const std::int64_t from = cross(line.to - line.from, other.from - line.from);
    const std::int64_t to = cross(line.to - line.from, other.to - line.from);
    return from != to && ((from <= 0 && to >= 0) || (from >= 0 && to <= 0));
}

}  // namespace

bool crosses(Segment way, Segment edge) {
    return straddles(way, edge) && straddles(edge, way);
}

bool crosses(Segment way, std::span<const Point> line) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (crosses(way, Segment{line[i - 1], line[i]})) return true;
    }
    return false;
}

std::vector<Length> crossings(Segment way, std::span<const Point> line) {
    std::vector<Length> found;
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (!crosses(way, Segment{line[i - 1], line[i]})) continue;
        const Point edge = line[i] - line[i - 1];
        found.push_back({share(distance(way.from, way.to).mils, cross(line[i - 1] - way.from, edge),
                               cross(way.to - way.from, edge))});
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

Point nearest_on(Segment segment, Point point) {
    const Point way = segment.to - segment.from;
    const std::int64_t whole = dot(way, way);
    if (whole == 0) return segment.from;
    const std::int64_t part = std::clamp<std::int64_t>(dot(point - segment.from, way), 0, whole);
    return segment.from + Point{share(way.x, part, whole), share(way.y, part, whole)};
}

namespace {

// The index of the point that ends the nearest segment.
std::size_t nearest_segment(std::span<const Point> line, Point point) {
    std::size_t best = 1;
    std::int64_t least = INT64_MAX;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point miss = nearest_on(Segment{line[i - 1], line[i]}, point) - point;
        if (dot(miss, miss) >= least) continue;
        least = dot(miss, miss);
        best = i;
    }
    return best;
}

}  // namespace

Milestone nearest_on(std::span<const Point> line, Point point) {
    if (line.size() == 1) return {line.front(), {}, {}};
    const std::size_t end = nearest_segment(line, point);
    const Point at = nearest_on(Segment{line[end - 1], line[end]}, point);
    return {at, length_of(line.first(end)) + distance(line[end - 1], at), bearing_to(line[end - 1], line[end])};
}

Length distance_to(std::span<const Point> line, Point point) {
    if (line.size() == 1) return distance(line.front(), point);
    const std::size_t end = nearest_segment(line, point);
    return distance(nearest_on(Segment{line[end - 1], line[end]}, point), point);
}

Point point_along(std::span<const Point> line, Length along) {
    along = std::max(along, Length{});
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Length length = distance(line[i - 1], line[i]);
        if (along <= length) return towards(line[i - 1], line[i], along);
        along -= length;
    }
    return line.back();
}

Length length_of(std::span<const Point> line) {
    Length length;
    for (std::size_t i = 1; i < line.size(); ++i) length += distance(line[i - 1], line[i]);
    return length;
}

Polyline stretch_of(std::span<const Point> line, Length from, Length to) {
    const auto [first, last] = std::minmax(from, to);
    Polyline points{point_along(line, first)};
    Length along;
    for (std::size_t i = 1; i < line.size(); ++i) {
        along += distance(line[i - 1], line[i]);
        if (along > first && along < last) points.push_back(line[i]);
    }
    points.push_back(point_along(line, last));
    if (from > to) std::ranges::reverse(points);
    return points;
}

}  // namespace galloper
