#include "orders/moves.hpp"

#include "orders/cover.hpp"

namespace galloper {
namespace {

constexpr Length there = 50_mil;
constexpr Length near_a_via = 1_in;
constexpr Length beside_the_road = 3_in;
constexpr Length shoulder_to_shoulder = 500_mil;

constexpr Reason arrived = "it is already there";
constexpr Reason no_way = "there is no way there";

using Plan = Possible<Course>;

tl::unexpected<Reason> because(Reason reason) {
    return tl::make_unexpected(reason);
}

Plan go_straight(const Mover& mover, Bearing way, Gait gait) {
    const Length length = mover.step.distance.value_or(gait.move + mover.body.formation->road_bonus + 1_in);
    Course course = march(mover.field(), mover.body, {step(mover.body.pose().at, way, length)}, gait);
    if (course.length() < there) return because("its way is barred");
    return course;
}

std::optional<Bearing> bearing_of_enemy(const Mover& mover) {
    if (!mover.actor.enemy) return std::nullopt;
    return bearing_to(mover.body.centre(), mover.actor.outlook.body(*mover.actor.enemy).centre());
}

// With the enemy to its front a line keeps its dressing and goes straight back.
Plan fall_back(const Mover& mover) {
    const Bearing front = mover.body.pose().facing;
    const auto enemy = mover.actor.enemy;
    const bool ahead =
        !enemy || aspect_of(mover.body.footprint, mover.actor.outlook.body(*enemy).centre()) == Aspect::Front;
    const Bearing facing = ahead ? front : bearing_of_enemy(mover).value_or(front);
    return go_straight(mover, facing.reversed(),
                       {percent_of(mover.move, mover.field().rules().movement.fall_back), Roads::Ignored, facing});
}

Plan move_off(const Mover& mover) {
    const Bearing away = bearing_of_enemy(mover).value_or(mover.body.pose().facing).reversed();
    return go_straight(mover, away, {mover.move, Roads::Help, away});
}

Plan turn_to(const Mover& mover, Bearing facing) {
    if (facing == mover.body.pose().facing) return because("it already faces that way");
    return turning(mover.body.pose(), facing);
}

Plan face(const Mover& mover) {
    const Outlook& outlook = mover.actor.outlook;
    const Point at = mover.body.pose().at;
    if (mover.step.facing) return turn_to(mover, *mover.step.facing);
    if (mover.step.place) return turn_to(mover, bearing_to(at, mover.step.place->at));
    if (mover.actor.target) return turn_to(mover, bearing_to(at, outlook.body(*mover.actor.target).centre()));
    const auto comrade = outlook.find_unit(mover.step.comrade);
    if (!comrade || !on_table(outlook.view().units[*comrade])) return because("that unit is not on the table");
    return turn_to(mover, bearing_to(at, outlook.body(*comrade).centre()));
}

// The inner front corner stands still, and the outer one goes no further than a move.
Plan wheel(const Mover& mover) {
    const Footprint& footprint = mover.body.footprint;
    const auto most =
        static_cast<int>(std::min<std::int64_t>(mover.move.mils * 573 / (footprint.size().front.mils * 10), 180));
    const int degrees = std::clamp(mover.step.wheel, -most, most);
    const Bearing facing = footprint.pose().facing.turned(degrees);
    const Point pivot = footprint.corners()[degrees > 0 ? 1 : 0];
    const Point at = point_at({pivot, facing}, {{}, footprint.size().front / (degrees > 0 ? -2 : 2)});
    return march(mover.field(), mover.body, {at}, {mover.move * 4, Roads::Ignored, facing});
}

// Goes to each point in turn, round whatever is between.
std::optional<Polyline> way_through(const Mover& mover, const Polyline& points) {
    Polyline way;
    Point from = mover.body.pose().at;
    for (const Point point : points) {
        const auto route = mover.field().router(mover.body.type->arm).route(from, point);
        if (!route) return std::nullopt;
        way.insert(way.end(), route->begin(), route->end());
        from = point;
    }
    return way;
}

// A friend stands on the goal, and the unit has come up beside it.
bool as_near_as_can_be(const Mover& mover, Pose goal) {
    const Crowd<FriendId>& own = mover.actor.outlook.own();
    const Footprint wanted = mover.body.footprint.moved_to(goal);
    return std::ranges::any_of(own.around(wanted.box()), [&](FriendId id) {
        return id != mover.actor.id && overlap(wanted, own[id]) &&
               gap(mover.body.footprint, own[id]) <= shoulder_to_shoulder &&
               distance(mover.body.pose().at, goal.at) <= mover.move / 2;
    });
}

Plan go_through(const Mover& mover, const Polyline& points, std::optional<Bearing> facing) {
    const Pose here = mover.body.pose();
    if (points.size() == 1 && (distance(here.at, points.back()) <= there ||
                               as_near_as_can_be(mover, {points.back(), facing.value_or(here.facing)}))) {
        return facing && *facing != here.facing ? turn_to(mover, *facing) : because(arrived);
    }
    const auto way = way_through(mover, points);
    if (!way) return because(no_way);
    Course course = march(mover.field(), mover.body, *way, {mover.move});
    if (course.arrives) course.last_facing = facing;
    return course;
}

// A river or a pond is reached at its bank.
Point reachable_goal(const Mover& mover, const Place& place, Point from) {
    const Point goal = goal_at(mover.field(), place, from);
    const Router& router = mover.field().router(mover.body.type->arm);
    const auto barrier = router.barrier_at(goal);
    if (!barrier) return goal;
    const Point bank = nearest_on(mover.field().feature(*barrier).points, from).at;
    return towards(bank, from, std::min(500_mil, distance(bank, from)));
}

Point own_goal(const Mover& mover, const Memo* memo, Point from) {
    const Place& place = mover.step.place.value();
    if (memo != nullptr && memo->station) return reachable_goal(mover, {.at = *memo->station}, from);
    const bool inside = place.feature && encloses(mover.field().feature(*place.feature), mover.body.centre());
    return inside && from == mover.body.pose().at ? from : reachable_goal(mover, place, from);
}

Plan move_to(const Mover& mover, Deed& deed) {
    const std::string key = mover.actor.cited.key();
    const Memo* memo = find_memo(mover.actor.unit(), key);
    Polyline points;
    Point from = mover.body.pose().at;
    for (auto via = static_cast<std::size_t>(memo != nullptr ? memo->passed : 0); via < mover.step.via.size();
         ++via) {
        from = points.emplace_back(reachable_goal(mover, mover.step.via[via], from));
        auto way = way_through(mover, points);
        if (!way) return because(no_way);
        way->insert(way->begin(), mover.body.pose().at);
        deed.vias.push_back(length_of(*way) - near_a_via);
        deed.memo = key;
    }
    points.push_back(own_goal(mover, memo, from));
    return go_through(mover, points, mover.step.facing);
}

Plan follow(const Mover& mover) {
    const Polyline& road = mover.field().feature(mover.step.road.value().feature.value()).points;
    const Point here = mover.body.pose().at;
    const Memo* memo = find_memo(mover.actor.unit(), mover.actor.cited.key());
    const Place& place = mover.step.place.value();
    const Point goal = memo != nullptr && memo->station ? *memo->station : reachable_goal(mover, place, here);
    const Milestone on = nearest_on(road, here);
    const Milestone off = nearest_on(road, goal);
    // A named place by the roadside is reached on the road; a point is reached exactly.
    const bool leaves_road = distance(off.at, goal) > (place.name.empty() ? Length{} : beside_the_road);
    if (leaves_road && distance(here, goal) <= distance(off.at, goal))
        return go_through(mover, {goal}, mover.step.facing);
    Polyline points = stretch_of(road, on.along, off.along);
    if (distance(here, on.at) <= road_half_width) points.erase(points.begin());
    if (leaves_road) points.push_back(goal);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return go_through(mover, points, mover.step.facing);
}

Plan take_cover(const Mover& mover) {
    const auto goal = cover_for(mover);
    if (!goal) return because(goal.error());
    return go_through(mover, {goal->at}, goal->facing);
}

Plan join_unit(const Mover& mover, Deed& deed) {
    const Outlook& outlook = mover.actor.outlook;
    const auto comrade = outlook.find_unit(mover.step.comrade);
    if (!comrade || !outlook.own().has(*comrade) || *comrade == mover.actor.id)
        return because("that unit is not there to be joined");
    if (mover.actor.unit().joined == mover.step.comrade) return because("he is already with it");
    const Pose post = post_behind(outlook.own()[*comrade]);
    Plan plan = go_through(mover, {mover.field().table().nearest(post.at)}, post.facing);
    if (!is_commander(mover.actor.unit())) return plan;
    deed.joins = mover.step.comrade;
    return plan || plan.error() != arrived ? plan : standing(mover.body.pose());
}

Plan course_for(const Mover& mover, Deed& deed) {
    const Verb verb = mover.step.verb;
    if (verb == Verb::Face) return face(mover);
    if (mover.move == Length{}) return because("it cannot move as it is");
    if (verb == Verb::FallBack) return fall_back(mover);
    if (verb == Verb::MoveOff) return move_off(mover);
    if (verb == Verb::MoveTo) return move_to(mover, deed);
    if (verb == Verb::Follow) return follow(mover);
    if (verb == Verb::TakeCover) return take_cover(mover);
    if (verb == Verb::Join) return join_unit(mover, deed);
    if (verb == Verb::Wheel) return wheel(mover);
    const Bearing front = mover.body.pose().facing;
    return go_straight(mover, front, {mover.move, Roads::Help, front});
}

}  // namespace

std::optional<Reason> plan_move(const Mover& mover, Deed& deed) {
    Plan plan = course_for(mover, deed);
    if (!plan) return plan.error();
    deed.course = std::move(*plan);
    return std::nullopt;
}

Point goal_at(const Field& field, const Place& place, Point from) {
    if (!place.feature || field.feature(*place.feature).shape != Shape::Line) return place.at;
    const Point nearest = nearest_on(field.feature(*place.feature).points, from).at;
    // A wall or a stream is reached on the near side.
    return field.kind(*place.feature).effects.has(Effect::Road)
               ? nearest
               : towards(nearest, from, std::min(100_mil, distance(nearest, from)));
}

Pose post_behind(const Footprint& unit) {
    return {point_at(unit.pose(), {-unit.size().depth - 250_mil, {}}), unit.pose().facing};
}

}  // namespace galloper
