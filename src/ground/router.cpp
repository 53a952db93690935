#include "ground/router.hpp"

#include <algorithm>
#include <queue>

#include "core/lists.hpp"

namespace galloper {
namespace {

constexpr Length berth = 750_mil;
constexpr Length on_the_line = 10_mil;
constexpr Length usual_detour = 4_in;
constexpr Length longest_stride = 48_in;

void add_corners_round(const Feature& barrier, std::vector<Point>& corners) {
    for (const Point point : barrier.points) {
        for (const int degrees : {45, 135, 225, 315}) corners.push_back(step(point, Bearing(degrees), berth));
    }
}

// A bridge may be drawn no longer than its river is wide, so routes also turn just beyond its ends.
void add_corners_along(const Feature& passage, std::vector<Point>& corners) {
    const std::vector<Point>& line = passage.points;
    add_all(corners, line);
    if (line.size() < 2) return;
    corners.push_back(towards(line.front(), line[1], -berth));
    corners.push_back(towards(line.back(), line[line.size() - 2], -berth));
}

}  // namespace

Router::Router(const Ground& ground, Barriers barriers) : ground_(&ground), barriers_(std::move(barriers)) {
    for (const auto& [barrier, passages] : barriers_) {
        const Feature& feature = ground.features()[barrier];
        add_corners_round(feature, corners_);
        for (const FeatureId passage : passages) {
            if (box_of(ground.features()[passage].points).meets(box_of(feature.points)))
                add_corners_along(ground.features()[passage], corners_);
        }
    }
    std::ranges::sort(corners_);
    corners_.erase(std::ranges::unique(corners_).begin(), corners_.end());
    // A river drawn to the table's edge cannot be outflanked along it.
    std::erase_if(corners_, [&](Point corner) { return !ground.table().holds(corner) || barrier_at(corner); });
    std::vector<BoxTree::Entry> entries;
    for (std::size_t i = 0; i < corners_.size(); ++i) entries.emplace_back(box_of(corners_[i]), i);
    corner_tree_ = BoxTree(entries);
}

std::optional<FeatureId> Router::passage_at(FeatureId barrier, Point point) const {
    for (const FeatureId passage : barriers_.at(barrier)) {
        if (distance_to(ground_->features()[passage].points, point) <= road_half_width) return passage;
    }
    return std::nullopt;
}

std::optional<FeatureId> Router::barrier_at(Point point) const {
    if (barriers_.empty()) return std::nullopt;
    for (const FeatureId id : ground_->around(box_of(point).grown(on_the_line))) {
        if (!barriers_.contains(id)) continue;
        const Feature& feature = ground_->features()[id];
        const bool in_it = encloses(feature, point) || distance_to(feature.points, point) <= on_the_line;
        if (in_it && !passage_at(id, point)) return id;
    }
    return std::nullopt;
}

std::optional<Length> Router::stopped_by(FeatureId barrier, Segment way) const {
    const Feature& feature = ground_->features()[barrier];
    const auto closed = [&](Length along) { return !passage_at(barrier, towards(way.from, way.to, along)); };
    if (feature.shape != Shape::Area) {
        for (const Length along : crossings(way, feature.points)) {
            if (closed(along)) return along;
        }
        return std::nullopt;
    }
    for (const Span span : spans_inside(feature, way)) {
        for (Length along = span.from; along < span.to + road_half_width; along += road_half_width) {
            if (closed(std::min(along, span.to))) return std::max(span.from, along - road_half_width);
        }
    }
    return std::nullopt;
}

std::optional<Length> Router::first_barrier(Segment way) const {
    if (barriers_.empty()) return std::nullopt;
    std::optional<Length> first;
    for (const FeatureId id : ground_->around(box_of(way.from, way.to))) {
        const auto stop = barriers_.contains(id) ? stopped_by(id, way) : std::nullopt;
        if (stop && (!first || *stop < *first)) first = stop;
    }
    return first;
}

// A long way is tried a stride at a time, since the box round all of it would hold half the table.
bool Router::is_open(Segment way) const {
    const Length length = distance(way.from, way.to);
    for (Length along; along <= length && !barriers_.empty(); along += longest_stride) {
        const Box stride = length <= longest_stride
                               ? box_of(way.from, way.to)
                               : box_of(towards(way.from, way.to, along),
                                        towards(way.from, way.to, std::min(along + longest_stride, length)))
                                     .grown(on_the_line);
        for (const FeatureId id : ground_->around(stride)) {
            if (barriers_.contains(id) && stopped_by(id, way)) return false;
        }
    }
    return true;
}

bool Router::are_neighbours(std::size_t corner, std::size_t other) const {
    const auto [found, is_new] = neighbours_.try_emplace(corner * corners_.size() + other);
    if (is_new) found->second = is_open({corners_[corner], corners_[other]});
    return found->second;
}

// Only the corners that a short detour could reach are tried at first, so a large table costs no more than a small.
std::optional<Polyline> Router::route(Point from, Point to) const {
    if (is_open({from, to})) return Polyline{to};
    if (barrier_at(to)) return std::nullopt;
    for (Length detour = usual_detour;; detour = detour * 3) {
        const Length longest = distance(from, to) + detour;
        const Length bound = longest + berth;  // which allows for rounding
        std::vector<std::size_t> near = corner_tree_.meeting(box_of(midpoint(from, to)).grown(bound / 2));
        std::erase_if(
            near, [&](std::size_t i) { return distance(from, corners_[i]) + distance(corners_[i], to) > bound; });
        if (near.size() == corners_.size()) return route_by(near, {from, to}, std::nullopt);
        if (auto way = route_by(near, {from, to}, longest)) return way;
    }
}

// A* over those corners. A leg is tested only when it is the best one left, since most never are.
std::optional<Polyline> Router::route_by(const std::vector<std::size_t>& corners, Segment ends,
                                         std::optional<Length> longest) const {
    const Point from = ends.from;
    const Point to = ends.to;
    struct Lead {
        Length estimate;
        Length gone;
        std::size_t corner;
        std::size_t previous;
        auto operator<=>(const Lead&) const = default;
    };
    const std::size_t start = corners_.size();
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    const auto add = [&](Length gone, std::size_t corner, std::size_t previous) {
        const Length estimate = gone + distance(corners_[corner], to);
        if (estimate <= longest.value_or(estimate)) leads.push({estimate, gone, corner, previous});
    };
    for (const std::size_t corner : corners) add(distance(from, corners_[corner]), corner, start);
    std::map<std::size_t, std::size_t> reached_from;
    while (!leads.empty()) {
        const Lead lead = leads.top();
        leads.pop();
        const Point here = corners_[lead.corner];
        if (reached_from.contains(lead.corner) ||
            !(lead.previous == start ? is_open({from, here}) : are_neighbours(lead.previous, lead.corner)))
            continue;
        reached_from[lead.corner] = lead.previous;
        if (is_open({here, to})) {
            Polyline way{to};
            for (std::size_t corner = lead.corner; corner != start; corner = reached_from[corner])
                way.push_back(corners_[corner]);
            std::ranges::reverse(way);
            return way;
        }
        for (const std::size_t next : corners) {
            if (!reached_from.contains(next)) add(lead.gone + distance(here, corners_[next]), next, lead.corner);
        }
    }
    return std::nullopt;
}

}  // namespace galloper
