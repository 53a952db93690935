#pragma once

// Finds the routes of a `Router`. A search from the start answers nearly every question. Where that would take too
// long, a tree grown from the goal gives a rougher way, which is then straightened. What the finder remembers saves
// time, and never changes an answer.

#include <list>
#include <map>
#include <optional>
#include <tuple>

#include "base/routes/route_search.hpp"
#include "base/routes/route_tree.hpp"

namespace galloper::inline base {

class RouteFinder {
public:
    RouteFinder(const Ground& ground, const RoutePieces& pieces) : map_(ground, pieces) {}

    [[nodiscard]] const RouteMap& map() const { return map_; }

    // Returns the points to pass after the start, ending at the goal, or nothing if no way takes less than the
    // limit.
    std::optional<Polyline> route(Segment ends, const Going& going, Length limit);

private:
    std::optional<Polyline> find(Segment ends, const Going& going, Length limit);
    std::optional<Polyline> by_way_of_hub(Segment ends, const Going& going);
    RouteTree& tree_to(Point goal, const Going& going);

    RouteMap map_;
    SearchMemory memory_;
    std::list<RouteTree> trees_;  // the most recently used is last

    // Answers are kept because one order is planned several times: for its pace, its forecast and its move.
    std::map<std::tuple<Point, Point, Length, Going>, std::optional<Polyline>> answers_;
};

}  // namespace galloper::inline base
