#pragma once

// The first search that `RouteFinder` tries. It is Theta*: A* over neighbouring nodes, in which a node may also be
// reached in one leg from wherever its neighbour was reached. Long legs are dear to time, so it gives up after a
// fixed amount of work.

#include <map>
#include <optional>

#include "base/routes/route_map.hpp"

namespace galloper::inline base {

// A bend must save this much time to be worth making.
inline constexpr Length price_of_a_bend = 50_mil;

// What the searches of one map keep, so that the next is quicker. No answer depends on it.
struct SearchMemory {
    struct NodeState {
        Length time = no_time_limit;  // the best so far
        Length to_go;                 // the estimate from here to the goal, once it has been needed
        std::uint32_t previous = no_node;
        std::uint32_t last_tried_from = no_node;
        std::uint32_t search = 0;  // The rest is stale unless this is the present search.
        bool is_visited = false;
    };

    // A leg from some node to another, with the work that it took to time it.
    struct TimedLeg {
        std::uint32_t to = no_node;
        std::uint32_t edges_tested = 0;
        const TerrainCell* cell = nullptr;
        Length time;  // It is negative if the leg is blocked.
    };

    std::uint32_t searches = 0;
    std::vector<NodeState> states;
    std::map<Going, std::vector<std::vector<TimedLeg>>>
        legs;  // They are by their first node, and sorted by their last.
    std::size_t legs_kept = 0;
};

struct SearchResult {
    std::optional<Polyline> way;  // the best found within the limit, with both its ends
    bool is_finished = false;     // the search did not give up, so there is no better way
};

SearchResult search_route(const RouteMap& map, Segment ends, const Going& going, Length limit,
                          SearchMemory& memory);

}  // namespace galloper::inline base
