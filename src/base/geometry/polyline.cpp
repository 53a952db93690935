#include "base/geometry/polyline.hpp"

#include <algorithm>

namespace galloper::inline base {
namespace {

__extension__ using Wide = __int128;

std::int64_t share(std::int64_t whole, std::int64_t part, std::int64_t of) {
    const Wide product = Wide{whole} * part;
    // Dividing a wide number is several times slower, and is seldom needed.
    const auto narrow = static_cast<std::int64_t>(product);
    return narrow == product ? narrow / of : static_cast<std::int64_t>(product / of);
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

Length crossing_of(Segment way, Segment edge) {
    const Point along = edge.to - edge.from;
    return {share(distance(way.from, way.to).mils, cross(edge.from - way.from, along),
                  cross(way.to - way.from, along))};
}

std::vector<Length> crossings(Segment way, std::span<const Point> line) {
    std::vector<Length> found;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Segment edge{line[i - 1], line[i]};
        if (crosses(way, edge)) found.push_back(crossing_of(way, edge));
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

// Returns the index of the point that ends the nearest segment.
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

PointOnLine nearest_on(std::span<const Point> line, Point point) {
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

Polyline simplified(std::span<const Point> line, Length tolerance) {
    Polyline kept{line.front()};
    std::size_t from = 0;
    for (std::vector<std::size_t> ends{line.size() - 1}; !ends.empty();) {
        const std::size_t to = ends.back();
        std::size_t furthest = to;
        std::int64_t most = tolerance.mils * tolerance.mils;
        for (std::size_t i = from + 1; i < to; ++i) {
            const Point miss = nearest_on(Segment{line[from], line[to]}, line[i]) - line[i];
            if (dot(miss, miss) <= most) continue;
            most = dot(miss, miss);
            furthest = i;
        }
        if (furthest != to) {
            ends.push_back(furthest);
            continue;
        }
        kept.push_back(line[to]);
        from = to;
        ends.pop_back();
    }
    return kept;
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

}  // namespace galloper::inline base
