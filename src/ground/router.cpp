#include "ground/router.hpp"

#include <algorithm>
#include <queue>

namespace galloper {
namespace {

constexpr Length berth = 750_mil;
constexpr Length on_the_line = 10_mil;

void add_corners_round(const Feature& barrier, std::vector<Point>& corners) {
    for (const Point point : barrier.points) {
        for (const int degrees : {45, 135, 225, 315}) corners.push_back(step(point, Bearing(degrees), berth));
    }
}

// A bridge may be drawn no longer than its river is wide, so routes also turn just beyond its ends.
void add_corners_along(const Feature& passage, std::vector<Point>& corners) {
    const std::vector<Point>& line = passage.points;
    corners.insert(corners.end(), line.begin(), line.end());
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

const std::vector<std::size_t>& Router::neighbours(std::size_t corner) const {
    const auto [found, is_new] = neighbours_.try_emplace(corner);
    for (std::size_t other = 0; is_new && other < corners_.size(); ++other) {
        if (other != corner && !first_barrier({corners_[corner], corners_[other]})) found->second.push_back(other);
    }
    return found->second;
}

// A* over the corners. The first leg is tested only when it is the best one left, since most never are.
std::optional<Polyline> Router::route(Point from, Point to) const {
    if (!first_barrier({from, to})) return Polyline{to};
    if (barrier_at(to)) return std::nullopt;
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
        leads.push({gone + distance(corners_[corner], to), gone, corner, previous});
    };
    for (std::size_t corner = 0; corner < start; ++corner) add(distance(from, corners_[corner]), corner, start);
    std::map<std::size_t, std::size_t> reached_from;
    while (!leads.empty()) {
        const Lead lead = leads.top();
        leads.pop();
        const Point here = corners_[lead.corner];
        if (reached_from.contains(lead.corner) || (lead.previous == start && first_barrier({from, here}))) continue;
        reached_from[lead.corner] = lead.previous;
        if (!first_barrier({here, to})) {
            Polyline way{to};
            for (std::size_t corner = lead.corner; corner != start; corner = reached_from[corner])
                way.push_back(corners_[corner]);
            std::ranges::reverse(way);
            return way;
        }
        for (const std::size_t next : neighbours(lead.corner)) {
            if (!reached_from.contains(next)) add(lead.gone + distance(here, corners_[next]), next, lead.corner);
        }
    }
    return std::nullopt;
}

}  // namespace galloper
