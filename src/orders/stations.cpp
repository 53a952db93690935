#include "orders/stations.hpp"

#include "orders/moves.hpp"

namespace galloper {
namespace {

constexpr Length column_interval = 500_mil;

// The units that have just been given one line of a command's list.
struct Group {
    const Step* step = nullptr;
    std::vector<FriendId> units;
    std::vector<FriendId> unbidden;  // those with no nearer list of their own to follow
};

using Stations = std::map<FriendId, Point>;

Pose mean_pose(const View& view, const std::vector<FriendId>& units) {
    Point sum;
    Point heading;
    for (const FriendId id : units) {
        const Pose pose = view.units[id].pose;
        sum = sum + pose.at;
        heading = heading + step({}, pose.facing, 1_in);
    }
    const auto count = static_cast<std::int64_t>(units.size());
    return {{divide_rounded(sum.x, count), divide_rounded(sum.y, count)}, bearing_to({}, heading)};
}

Stations keeping_places(const View& view, const Group& group) {
    const Pose now = mean_pose(view, group.unbidden.empty() ? group.units : group.unbidden);
    const Pose then{goal_at(view.field(), group.step->place.value(), now.at),
                    group.step->facing.value_or(now.facing)};
    Stations stations;
    for (const FriendId id : group.units) {
        const Point at = view.units[id].pose.at;
        stations[id] = view.field().table().nearest(
            then.facing == now.facing ? at + (then.at - now.at) : point_at(then, offset_from(now, at)));
    }
    return stations;
}

Stations strung_out(const View& view, const Group& group) {
    const Polyline& road = view.field().feature(group.step->road.value().feature.value()).points;
    const Point middle = mean_pose(view, group.units).at;
    const Length head = nearest_on(road, goal_at(view.field(), group.step->place.value(), middle)).along;
    const int backwards = nearest_on(road, middle).along < head ? -1 : 1;
    // No two units stand on one point, so the order never falls to the roster.
    const auto rank = [&](FriendId id) {
        const Point at = view.units[id].pose.at;
        const Milestone joins = nearest_on(road, at);
        const bool bidden = std::ranges::count(group.unbidden, id) == 0;
        return std::tuple(bidden, distance(at, joins.at) + magnitude(head - joins.along),
                          offset_from({middle, joins.heading}, at).right * backwards, at);
    };
    std::vector<FriendId> order = group.units;
    std::ranges::sort(order, {}, rank);
    Stations stations;
    Length behind;
    for (const FriendId id : order) {
        const Unit& unit = view.units[id];
        stations[id] = point_along(road, head + behind * backwards);
        behind += std::max(size_of(*unit.type, *unit.type->marches_in, strength(unit)).depth,
                           footprint_of(unit).size().depth) +
                  column_interval;
    }
    return stations;
}

// Keeps what the unit remembers of its lines, and enrols it under any command's line that is new to it.
std::vector<Memo> carry_memos(const View& view, const Orders& orders, FriendId id,
                              std::map<std::string, Group>& groups) {
    const Unit& unit = view.units[id];
    const std::vector<Cited> lines = written_lines(view, orders, unit, every_phase(view.rules()));
    std::vector<Memo> memos;
    for (const Cited& cited : lines) {
        const Step& step = cited.line->action.back();
        if (step.verb != Verb::MoveTo && step.verb != Verb::Follow) continue;
        const std::string key = cited.key();
        if (std::ranges::count(memos, key, &Memo::line) > 0) continue;
        const Memo* remembered = find_memo(unit, key);
        memos.push_back(remembered != nullptr ? *remembered : Memo{.line = key});
        if (remembered != nullptr || cited.source.empty()) continue;
        Group& group = groups[key];
        group.step = &step;
        group.units.push_back(id);
        if (lines.front().source == cited.source) group.unbidden.push_back(id);
    }
    return memos;
}

}  // namespace

Keyed<FriendId, std::vector<Memo>> brief_units(const View& view, const Orders& orders) {
    Keyed<FriendId, std::vector<Memo>> memos(view.units.size());
    std::map<std::string, Group> groups;
    for (const FriendId id : view.units.ids()) {
        if (view.owns(view.units[id]) && on_table(view.units[id]))
            memos[id] = carry_memos(view, orders, id, groups);
    }
    for (const auto& [key, group] : groups) {
        for (const auto& [id, station] : group.step->road ? strung_out(view, group) : keeping_places(view, group)) {
            std::ranges::find(memos[id], key, &Memo::line)->station = station;
        }
    }
    for (std::vector<Memo>& own : memos)
        std::erase_if(own, [](const Memo& memo) { return memo.passed == 0 && !memo.station; });
    return memos;
}

}  // namespace galloper
