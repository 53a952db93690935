#include "orders/patterns.hpp"

#include "orders/journeys.hpp"

namespace galloper {
namespace {

constexpr Length column_interval = 500_mil;
constexpr Length line_interval = 250_mil;
constexpr Length between_lines = 4_in;

std::vector<FriendId> ids_of(const Troops& troops) {
    std::vector<FriendId> ids(troops.size());
    std::ranges::transform(troops, ids.begin(), &Troops::value_type::first);
    return ids;
}

Pose mean_pose(const Troops& troops, const std::vector<FriendId>& units) {
    std::vector<Point> places;
    Point heading;
    for (const FriendId id : units) {
        places.push_back(troops.at(id).pose().at);
        heading = heading + step({}, troops.at(id).pose().facing, 1_in);
    }
    return {centroid(places), bearing_to({}, heading)};
}

Length fighting_front(const Body& body) {
    return body.footprint.size().front;
}

// Away from where the command comes from or, if it is on the front already, the way that it mostly faces.
Bearing facing_of_front(Segment front, Pose command) {
    const Bearing along = bearing_to(front.from, front.to);
    const Length aside = offset_from({front.from, along}, command.at).right;
    const bool to_the_right = magnitude(aside) > 1_in ? aside < Length{} : turn_between(along, command.facing) >= 0;
    return along.turned(to_the_right ? 90 : -90);
}

// The first line reaches both ends of the front. One behind it stands evenly, covering the intervals.
void spread(const Troops& troops, std::vector<FriendId> line, Segment front, Bearing facing, int rank,
            Pattern& pattern) {
    const Pose end{front.from, bearing_to(front.from, front.to)};
    std::ranges::sort(line, {}, [&](FriendId id) {
        return std::pair(offset_from(end, troops.at(id).pose().at).ahead, troops.at(id).pose().at);
    });
    Length spare = distance(front.from, front.to);
    for (const FriendId id : line) spare -= fighting_front(troops.at(id));
    const bool to_the_ends = rank == 0 && line.size() > 1;
    const Length interval = spare / (std::ssize(line) - (to_the_ends ? 1 : 0));
    Length along = to_the_ends ? Length{} : interval / 2;
    for (const FriendId id : line) {
        const Length width = fighting_front(troops.at(id));
        pattern[id] = {
            step(towards(front.from, front.to, along + width / 2), facing.reversed(), between_lines * rank),
            facing};
        along += width + interval;
    }
}

}  // namespace

Pattern keeping_places(const Field& field, const Step& step, const Troops& troops,
                       const std::vector<FriendId>& core) {
    const Pose now = mean_pose(troops, core);
    const Pose then{goal_at(field, step.place.value(), now.at), step.facing.value_or(now.facing)};
    Pattern pattern;
    for (const auto& [id, body] : troops) {
        const Point at = body.pose().at;
        const Point goal =
            then.facing == now.facing ? at + (then.at - now.at) : point_at(then, offset_from(now, at));
        const bool in_column = body.formation->is_for_roads() && step.verb != Verb::FallBack && goal != at;
        pattern[id] = {goal, step.facing.value_or(in_column ? bearing_to(at, goal) : body.pose().facing)};
    }
    return pattern;
}

Pattern strung_out(const Field& field, const Step& step, const Troops& troops,
                   const std::vector<Footprint>& ahead) {
    const Polyline& road = field.feature(step.road.value().feature.value()).points;
    std::vector<FriendId> order = ids_of(troops);
    const Point middle = mean_pose(troops, order).at;
    const Length head = nearest_on(road, goal_at(field, step.place.value(), middle)).along;
    const int backwards = nearest_on(road, middle).along < head ? -1 : 1;
    const auto heading_at = [&](Point at) { return nearest_on(road, at).heading.turned(backwards < 0 ? 0 : 180); };
    // Guns do not lead a column, if there is anyone within a move to go before them.
    std::ranges::sort(order, {}, [&](FriendId id) {
        const Body& body = troops.at(id);
        const Milestone joins = nearest_on(road, body.pose().at);
        const Length handicap =
            body.type->arm == Arm::Artillery || body.type->arm == Arm::Commander ? body.type->move : Length{};
        return std::tuple(distance(body.pose().at, joins.at) + magnitude(head - joins.along) + handicap,
                          offset_from({middle, heading_at(middle)}, body.pose().at).right, body.pose().at);
    });
    Length behind;
    for (const Footprint& other : ahead)
        behind = std::max(behind, magnitude(head - nearest_on(road, other.pose().at).along) + other.size().depth +
                                      column_interval);
    Pattern pattern;
    for (const FriendId id : order) {
        const Body& body = troops.at(id);
        const Point at = point_along(road, head + behind * backwards);
        pattern[id] = {at, step.facing.value_or(heading_at(at))};
        behind +=
            std::max(size_of(body, *body.type->marches_in).depth, body.footprint.size().depth) + column_interval;
    }
    return pattern;
}

Pattern deployed(const Step& step, const Troops& troops) {
    const Segment front{step.place.value().at, step.far_end.value().at};
    std::vector<FriendId> waiting = ids_of(troops);
    const Bearing facing = step.facing.value_or(facing_of_front(front, mean_pose(troops, waiting)));
    std::ranges::sort(waiting, {}, [&](FriendId id) {
        const Point at = troops.at(id).pose().at;
        return std::tuple(troops.at(id).type->arm == Arm::Cavalry, distance(at, nearest_on(front, at)), at);
    });
    Pattern pattern;
    const auto commanders = std::ranges::stable_partition(
        waiting, [&](FriendId id) { return troops.at(id).type->arm != Arm::Commander; });
    for (const FriendId id : commanders)
        pattern[id] = {galloper::step(midpoint(front.from, front.to), facing.reversed(), between_lines / 2),
                       facing};
    waiting.erase(commanders.begin(), commanders.end());
    for (int rank = 0; !waiting.empty(); ++rank) {
        std::vector<FriendId> line;
        Length room = distance(front.from, front.to) + line_interval;
        std::erase_if(waiting, [&](FriendId id) {
            const Length needed = fighting_front(troops.at(id)) + line_interval;
            if (needed > room && !line.empty()) return false;
            room -= needed;
            line.push_back(id);
            return true;
        });
        spread(troops, std::move(line), front, facing, rank, pattern);
    }
    return pattern;
}

}  // namespace galloper
