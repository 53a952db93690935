#include "base/routes/route_finder.hpp"

#include <algorithm>

namespace galloper::inline base {
namespace {

constexpr std::size_t most_answers_kept = 65536;
constexpr std::size_t most_nodes_in_trees = 2'000'000;
// On a map with fewer nodes than this, a tree for each unit's goal is quick enough.
constexpr std::size_t fewest_nodes_for_hubs = 20'000;

Length time_along(std::span<const Point> way, LegTimer& timer) {
    Length time;
    for (std::size_t i = 1; i < way.size(); ++i) {
        const std::optional<Length> leg = timer.time(timer.start_at(way[i - 1]), way[i]);
        if (!leg) return no_time_limit;
        time += *leg + (i > 1 ? price_of_a_bend : Length{});
    }
    return time;
}

// Leaves out the bends that save no time. One pass never leaves out two neighbouring bends, which keeps its work
// linear.
Polyline straightened(Polyline way, LegTimer& timer) {
    for (std::size_t before = SIZE_MAX; way.size() < before;) {
        before = way.size();
        Polyline kept{way.front()};
        for (std::size_t i = 1; i < way.size(); ++i) {
            if (i + 1 < way.size()) {
                const Length direct = time_along(std::array{way[i - 1], way[i + 1]}, timer);
                if (direct < no_time_limit && direct <= time_along(std::span(way).subspan(i - 1, 3), timer)) ++i;
            }
            kept.push_back(way[i]);
        }
        way = std::move(kept);
    }
    return way;
}

// The hubs are the nodes that are nearest to the middles of the squares of a coarse grid.
std::optional<Point> hub_for(const RouteMap& map, Point goal, Length square, const Going& going) {
    const auto middle = [&](std::int64_t mils) { return mils / square.mils * square.mils + square.mils / 2; };
    const Point wanted = map.cells().ground().table().nearest({middle(goal.x), middle(goal.y)});
    std::optional<Point> hub;
    for (const std::uint32_t node : map.nodes_in(map.cells().at(wanted).front())) {
        const TurningPoint& point = map.nodes()[node];
        if (point.suits(going) && (!hub || distance(point.at, wanted) < distance(*hub, wanted))) hub = point.at;
    }
    return hub;
}

}  // namespace

std::optional<Polyline> RouteFinder::route(Segment ends, const Going& going, Length limit) {
    auto question = std::tuple(ends.from, ends.to, limit, going);
    if (const auto found = answers_.find(question); found != answers_.end()) return found->second;
    if (answers_.size() == most_answers_kept) answers_.clear();
    std::optional<Polyline> way = find(ends, going, limit);
    if (way) way->erase(way->begin());
    return answers_[std::move(question)] = std::move(way);
}

std::optional<Polyline> RouteFinder::find(Segment ends, const Going& going, Length limit) {
    LegTimer timer(map_.cells(), going);
    if (std::optional<Polyline> way = by_way_of_hub(ends, going)) {
        way = straightened(std::move(*way), timer);
        if (time_along(*way, timer) < limit) return way;
        if (limit < no_time_limit) return std::nullopt;
    }
    SearchResult near = search_route(map_, ends, going, limit, memory_);
    if (near.way) near.way = straightened(std::move(*near.way), timer);
    if (near.is_finished || !map_.are_joined(ends.from, ends.to)) return near.way;
    std::optional<Polyline> far = tree_to(ends.to, going).way_from(ends.from);
    if (far) far = straightened(std::move(*far), timer);
    return far && time_along(*far, timer) < (near.way ? time_along(*near.way, timer) : limit) ? far : near.way;
}

// The units of a command have different goals, and on a crowded map a tree for each would take too long. So a long
// march makes for a hub near its goal, whose tree they share, until it is within a certain time of the goal itself.
// It never leaves that neighbourhood again, so it cannot waver between two ways.
std::optional<Polyline> RouteFinder::by_way_of_hub(Segment ends, const Going& going) {
    if (map_.nodes().size() < fewest_nodes_for_hubs) return std::nullopt;
    const Table table = map_.cells().ground().table();
    const Length neighbourhood = std::max(table.width, table.depth) / 8;
    const auto last_stretch = [&](Point from) { return tree_to(ends.to, going).way_from(from, neighbourhood); };
    if (last_stretch(ends.from) || !map_.are_joined(ends.from, ends.to)) return std::nullopt;
    const std::optional<Point> hub = hub_for(map_, ends.to, neighbourhood * 3 / 4, going);
    if (!hub || !last_stretch(*hub)) return std::nullopt;
    Polyline way;
    for (const Point point : tree_to(*hub, going).way_from(ends.from).value_or(Polyline())) {
        const std::optional<Polyline> rest = last_stretch(point);
        if (!rest) {
            way.push_back(point);
            continue;
        }
        way.insert(way.end(), rest->begin(), rest->end());
        way.erase(std::ranges::unique(way).begin(), way.end());
        return way;
    }
    return std::nullopt;
}

RouteTree& RouteFinder::tree_to(Point goal, const Going& going) {
    const auto found =
        std::ranges::find_if(trees_, [&](const RouteTree& tree) { return tree.serves(goal, going); });
    if (found != trees_.end()) {
        trees_.splice(trees_.end(), trees_, found);
        return trees_.back();
    }
    if (trees_.size() * map_.nodes().size() > most_nodes_in_trees) trees_.pop_front();
    return trees_.emplace_back(map_, goal, going);
}

}  // namespace galloper::inline base
