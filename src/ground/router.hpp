#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "ground/ground.hpp"

namespace galloper {

// A unit this near the line of a road or a bridge is on it.
inline constexpr Length road_half_width = 500_mil;

// Each feature that some troops cannot enter, with the roads and bridges that take them across it.
using Barriers = std::map<FeatureId, std::vector<FeatureId>>;

// Finds the shortest way round barriers for the middle of a unit's front.
class Router {
public:
    Router(const Ground& ground, Barriers barriers);

    [[nodiscard]] std::optional<FeatureId> barrier_at(Point point) const;

    // The road or bridge that takes troops over the barrier at that point.
    [[nodiscard]] std::optional<FeatureId> passage_at(FeatureId barrier, Point point) const;

    // How far along the way a barrier first stops it.
    [[nodiscard]] std::optional<Length> first_barrier(Segment way) const;

    // The points to pass after `from`, ending at `to`; nothing if there is no way.
    [[nodiscard]] std::optional<Polyline> route(Point from, Point to) const;

private:
    [[nodiscard]] std::optional<Length> stopped_by(FeatureId barrier, Segment way) const;
    [[nodiscard]] bool is_open(Segment way) const;
    [[nodiscard]] bool are_neighbours(std::size_t corner, std::size_t other) const;
    [[nodiscard]] std::optional<Polyline> route_by(const std::vector<std::size_t>& corners, Segment ends,
                                                   std::optional<Length> longest) const;

    const Ground* ground_;
    Barriers barriers_;
    std::vector<Point> corners_;  // where a route may turn
    BoxTree corner_tree_;
    mutable std::unordered_map<std::size_t, bool> neighbours_;  // by pair of corners
};

}  // namespace galloper
