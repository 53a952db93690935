#include "base/routes/route_search.hpp"

#include <algorithm>
#include <utility>

#include "base/core/lists.hpp"
#include "base/routes/leg_timer.hpp"

namespace galloper::inline base {
namespace {

// This is enough for most routes on a table with a few dozen pieces of terrain.
constexpr std::size_t most_edges_tested = 1'000'000;

// No table has room for a longer leg, and the square of this length does not overflow.
constexpr Length longest_leg = 10000_in;

constexpr std::size_t most_legs_kept = 200'000;

// On a map with more nodes than this, few legs are timed twice.
constexpr std::size_t most_nodes_for_keeping_legs = 50'000;

class RouteSearch {
public:
    RouteSearch(const RouteMap& map, Segment ends, const Going& going, Length limit, SearchMemory& memory)
        : map_(map),
          ends_(ends),
          going_(going),
          top_speed_(std::max(going.road_speed.value_or(0), 100)),
          timer_(map.cells(), going),
          start_(static_cast<std::uint32_t>(map.nodes().size())),
          goal_(start_ + 1),
          start_cells_(map.cells().at(ends.from)),
          goal_cells_(map.cells().at(ends.to)),
          limit_(limit),
          memory_(memory),
          search_(++memory.searches) {
        memory.states.resize(goal_ + 1);
        if (memory.legs_kept > most_legs_kept) {
            memory.legs.clear();
            memory.legs_kept = 0;
        }
        if (start_ < most_nodes_for_keeping_legs) legs_ = &memory.legs.try_emplace(going, start_).first->second;
    }

    SearchResult run() {
        state_of(start_).time = {};
        waiting_.emplace(Length{}, start_);
        Departure start = departure_from(start_);
        const Point direct = ends_.to - ends_.from;
        const Length longest = std::min(limit_, longest_leg);
        if (longest > Length{} && dot(direct, direct) < longest.mils * longest.mils) try_leg(start, goal_, nullptr);
        const auto is_finished = [&] { return waiting_.empty() || waiting_.top().first >= state_of(goal_).time; };
        while (!is_finished() && timer_.edges_tested() + edges_spared_ < most_edges_tested) {
            const std::uint32_t node = waiting_.top().second;
            waiting_.pop();
            if (!std::exchange(state_of(node).is_visited, true)) visit(node);
        }
        if (state_of(goal_).previous == no_node) return {std::nullopt, is_finished()};
        Polyline way;
        for (std::uint32_t node = goal_; node != no_node; node = state_of(node).previous)
            way.push_back(place_of(node));
        std::ranges::reverse(way);
        return {std::move(way), is_finished()};
    }

private:
    // A node that legs are tried from. Its areas are looked up when the first has to be timed.
    struct Departure {
        std::uint32_t node = no_node;
        Point at;
        Length time;  // This includes the price of the bend.
        const TerrainCell* cell = nullptr;
        std::optional<LegStart> start;
    };

    SearchMemory::NodeState& state_of(std::uint32_t node) {
        SearchMemory::NodeState& state = memory_.states[node];
        if (state.search != search_) state = {.time = limit_, .search = search_};
        return state;
    }

    [[nodiscard]] Point place_of(std::uint32_t node) const {
        if (node < start_) return map_.nodes()[node].at;
        return node == start_ ? ends_.from : ends_.to;
    }

    // Estimates the time still to go. Roads wind, and seldom lead the whole way. Assuming that they did would make
    // every long march search half the table, so beyond the first stretch they are taken to give half of their
    // gain.
    [[nodiscard]] Length likely_least_time(Length length) const {
        constexpr Length first_stretch = 36_in;
        const Length beyond = std::max(length - first_stretch, Length{});
        return going_.least_time(length) + (beyond - going_.least_time(beyond)) / 2;
    }

    Departure departure_from(std::uint32_t node, const TerrainCell* cell = nullptr) {
        return {node, place_of(node), state_of(node).time + (node == start_ ? Length{} : price_of_a_bend), cell};
    }

    void visit(std::uint32_t node) {
        const CellIndexes& cells = node == start_ ? start_cells_ : map_.cells_of(node);
        const std::uint32_t previous = state_of(node).previous;
        Departure here = departure_from(node, &map_.cells()[cells.front()]);
        Departure before = departure_from(previous != no_node ? previous : node);
        const SearchMemory::NodeState& goal = state_of(goal_);
        const auto reach = [&](std::uint32_t next, Point end, const TerrainCell* cell) {
            SearchMemory::NodeState& state = state_of(next);
            if (state.is_visited) return;
            if (state.to_go == Length{}) state.to_go = likely_least_time(distance(end, ends_.to));
            // A road is followed from node to node, so a leg through several cells is timed only if it could pay
            // without one.
            const auto could_pay = [&](const Departure& from, int speed) {
                const Length to_beat =
                    std::min(std::min(state.time, goal.time - state.to_go) - from.time, longest_leg);
                const std::int64_t longest = to_beat.mils * speed / 100;
                return to_beat > Length{} && dot(end - from.at, end - from.at) < longest * longest;
            };
            if (previous != no_node && std::exchange(state.last_tried_from, previous) != previous &&
                could_pay(before, 100))
                try_leg(before, next, nullptr);
            if (could_pay(here, cell != nullptr ? top_speed_ : 100)) try_leg(here, next, cell);
        };
        for (const std::uint32_t cell : cells) {
            for (const std::uint32_t next : map_.nodes_in(cell)) {
                const TurningPoint& point = map_.nodes()[next];
                if (point.suits(going_)) reach(next, point.at, &map_.cells()[cell]);
            }
            if (contains(goal_cells_, cell)) reach(goal_, ends_.to, &map_.cells()[cell]);
        }
        reach(goal_, ends_.to, nullptr);
    }

    std::optional<Length> time_afresh(Departure& from, std::uint32_t to, const TerrainCell* cell) {
        if (!from.start)
            from.start = from.cell != nullptr ? LegTimer::start_at(from.at, *from.cell) : timer_.start_at(from.at);
        return cell != nullptr ? timer_.time(*from.start, place_of(to), *cell)
                               : timer_.time(*from.start, place_of(to));
    }

    std::optional<Length> time_leg(Departure& from, std::uint32_t to, const TerrainCell* cell) {
        if (legs_ == nullptr || from.node >= start_ || to >= start_) return time_afresh(from, to, cell);
        std::vector<SearchMemory::TimedLeg>& known = (*legs_)[from.node];
        auto leg = std::ranges::lower_bound(known, to, {}, &SearchMemory::TimedLeg::to);
        while (leg != known.end() && leg->to == to && leg->cell != cell) ++leg;
        if (leg != known.end() && leg->to == to) {
            edges_spared_ += leg->edges_tested;
            return leg->time < Length{} ? std::nullopt : std::optional(leg->time);
        }
        const std::size_t tested = timer_.edges_tested();
        const std::optional<Length> time = time_afresh(from, to, cell);
        known.insert(leg,
                     {to, static_cast<std::uint32_t>(timer_.edges_tested() - tested), cell, time.value_or(-1_mil)});
        ++memory_.legs_kept;
        return time;
    }

    // The cell is given if the whole leg is in it.
    void try_leg(Departure& from, std::uint32_t to, const TerrainCell* cell) {
        SearchMemory::NodeState& state = state_of(to);
        const std::optional<Length> leg = time_leg(from, to, cell);
        if (!leg || from.time + *leg >= state.time) return;
        state.time = from.time + *leg;
        state.previous = from.node;
        waiting_.emplace(state.time + state.to_go, to);
    }

    const RouteMap& map_;
    Segment ends_;
    const Going& going_;
    int top_speed_;  // percent
    LegTimer timer_;
    std::uint32_t start_;
    std::uint32_t goal_;
    CellIndexes start_cells_;
    CellIndexes goal_cells_;
    Length limit_;
    SearchMemory& memory_;
    std::uint32_t search_;
    std::vector<std::vector<SearchMemory::TimedLeg>>* legs_ = nullptr;
    std::size_t edges_spared_ =
        0;               // These count as work too, so that a search stops where it would have without the memory.
    NodeQueue waiting_;  // by the least time that a route through each could take
};

}  // namespace

SearchResult search_route(const RouteMap& map, Segment ends, const Going& going, Length limit,
                          SearchMemory& memory) {
    return RouteSearch(map, ends, going, limit, memory).run();
}

}  // namespace galloper::inline base
