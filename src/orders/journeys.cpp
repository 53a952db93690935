#include "orders/journeys.hpp"

#include "ground/table_edge.hpp"
#include "orders/cover.hpp"

namespace galloper {
namespace {

constexpr Length near_a_via = 1_in;
constexpr Length beside_the_road = 3_in;
constexpr Length shoulder_to_shoulder = 500_mil;
constexpr int widest_oblique = 45;

constexpr std::string_view arrived = "it is already there";
constexpr std::string_view no_way = "there is no way there";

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

// It is on the goal, or as near as the table's edge lets it be, or a friend is there and it has come up beside that
// friend.
bool has_reached(const Mover& mover, Pose goal) {
    const Footprint wanted = pulled_onto(mover.field().table(), mover.body.footprint.moved_to(goal));
    const Length to_go =
        std::min(distance(mover.body.pose().at, goal.at), distance(mover.body.pose().at, wanted.pose().at));
    if (to_go <= there || to_go > std::max(mover.move, mover.body.type->move) / 2) return to_go <= there;
    const Crowd<FriendId>& own = mover.actor.outlook.own();

    return std::ranges::any_of(own.around(wanted.box()), [&](FriendId id) {
        return id != mover.actor.id && overlap(wanted, own[id]) &&
               gap(mover.body.footprint, own[id]) <= shoulder_to_shoulder;
    });
}

// A line that is to end facing much the way that it is going marches obliquely, and so keeps its dressing.
Gait gait_for(const Mover& mover, const Polyline& way, std::optional<Bearing> last_facing) {
    const Pose here = mover.body.pose();
    if (mover.step.verb == Verb::FallBack)
        return {percent_of(mover.move, mover.field().rules().movement.fall_back), Roads::Ignored,
                rearguard_facing(mover)};
    const std::optional<Handiness> drill = way.empty() ? std::nullopt : handiness_of(mover.field(), mover.body);
    const int slant = drill ? std::abs(turn_between(here.facing, bearing_to(here.at, way.front()))) : 0;
    // Troops that wheel oblique if they can, and if a wheel there and back would cost them more.
    if (drill && drill->wheel > 0) {
        const Length price = percent_of(phase_move(mover.body), mover.field().rules().drill.value().costs);
        const bool obliques =
            last_facing == here.facing && slant <= drill->oblique && 2 * slant > degrees_in(price, mover.body);
        return {mover.move, Roads::Help, obliques ? last_facing : std::nullopt};
    }
    // Other troops that are slow to turn do so last, if they can get there without.
    if (drill && slant <= drill->oblique) return {mover.move};
    const bool in_line = mover.step.verb != Verb::TakeCover && mover.step.verb != Verb::Join && last_facing &&
                         !mover.body.formation->is_for_roads() && way.size() == 1;
    const bool oblique =
        in_line && std::abs(turn_between(*last_facing, bearing_to(here.at, way.front()))) <= widest_oblique;
    return {mover.move, Roads::Help, oblique ? last_facing : std::nullopt};
}

Possible<Deed> go_through(const Mover& mover, const Polyline& points, std::optional<Bearing> facing) {
    const Pose here = mover.body.pose();
    if (points.size() == 1 && has_reached(mover, {points.back(), facing.value_or(here.facing)})) {
        return facing && *facing != here.facing ? turn_to(mover, *facing) : no_need(arrived);
    }
    auto way = way_through(mover, points);
    if (!way) return not_now(no_way);
    const Gait gait = gait_for(mover, *way, facing);
    return set_out(mover, {std::move(*way), gait}, facing);
}

// A river or a pond is reached at its bank.
Point reachable_goal(const Mover& mover, const Place& place, Point from) {
    const Point goal = goal_at(mover.field(), place, from);
    const auto barrier = mover.field().router(mover.body.type->arm).barrier_at(goal);
    if (!barrier) return goal;
    const Point bank = nearest_on(mover.field().feature(*barrier).points, from).at;
    return towards(bank, from, std::min(500_mil, distance(bank, from)));
}

Point own_goal(const Mover& mover, const Station* station, Point from) {
    if (station != nullptr) return reachable_goal(mover, {.at = station->at}, from);
    const Place& place = mover.step.place.value();
    const bool inside = place.feature && encloses(mover.field().feature(*place.feature), mover.body.centre());
    return inside && from == mover.body.pose().at ? from : reachable_goal(mover, place, from);
}

Possible<Deed> move_to(const Mover& mover) {
    const Memo memo = mover.actor.memo();
    Polyline points;
    std::vector<Length> vias;
    Point from = mover.body.pose().at;
    for (auto via = static_cast<std::size_t>(memo.passed); via < mover.step.via.size(); ++via) {
        from = points.emplace_back(reachable_goal(mover, mover.step.via[via], from));
        auto way = way_through(mover, points);
        if (!way) return not_now(no_way);
        way->insert(way->begin(), mover.body.pose().at);
        vias.push_back(length_of(*way) - near_a_via);
    }
    const Station* station = memo.station(memo.step);
    points.push_back(own_goal(mover, station, from));
    const bool keeps_front = station != nullptr && mover.step.verb != Verb::FallBack;
    auto deed = go_through(mover, points, keeps_front ? station->facing : mover.step.facing);
    if (deed) deed->errand.vias = std::move(vias);
    return deed;
}

Polyline along_road(const Polyline& road, Point from, Point goal, Length leaves_beyond) {
    const Milestone on = nearest_on(road, from);
    const Milestone off = nearest_on(road, goal);
    const bool leaves_road = distance(off.at, goal) > leaves_beyond;
    if (leaves_road && distance(from, goal) <= distance(off.at, goal)) return {goal};
    const Polyline stretch = stretch_of(road, on.along, off.along);
    Polyline points(stretch.begin() + (distance(from, on.at) <= road_half_width ? 1 : 0), stretch.end());
    if (leaves_road) points.push_back(goal);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

Possible<Deed> follow(const Mover& mover) {
    const Polyline& road = mover.field().feature(mover.step.road.value().feature.value()).points;
    const Point here = mover.body.pose().at;
    const Memo memo = mover.actor.memo();
    const Station* station = memo.station(memo.step);
    const Place& place = mover.step.place.value();
    const Point goal = station != nullptr ? station->at : reachable_goal(mover, place, here);
    // A named place by the roadside is reached on the road; a point is reached exactly.
    return go_through(
        mover, along_road(road, here, goal, place.name.empty() && station == nullptr ? Length{} : beside_the_road),
        mover.step.facing);
}

// By the road that leads there, if the unit is on it or beside it.
Possible<Deed> exit_by(const Mover& mover) {
    const Field& field = mover.field();
    const Point here = mover.body.pose().at;
    const Point entry = mover.step.place.value().at;
    Polyline points{entry};
    for (const FeatureId id : roads_by(field, entry)) {
        const Polyline& road = field.feature(id).points;
        if (distance_to(road, here) <= beside_the_road) points = along_road(road, here, entry, {});
    }
    auto way = way_through(mover, points);
    if (!way) return not_now(no_way);
    Deed deed = set_out(mover, {std::move(*way), {mover.move}}, std::nullopt);
    deed.errand.finish = Finish::Never;
    return deed;
}

Possible<Deed> take_cover(const Mover& mover) {
    return cover_for(mover).and_then([&](Pose goal) { return go_through(mover, {goal.at}, goal.facing); });
}

Possible<Deed> join_unit(const Mover& mover) {
    const Outlook& outlook = mover.actor.outlook;
    const auto comrade = outlook.find_unit(mover.step.comrade);
    if (!comrade || *comrade == mover.actor.id || is_out(outlook.view().units[*comrade]))
        return no_need("that unit is not there to be joined");
    if (!on_table(outlook.view().units[*comrade])) return not_now("that unit has not come on");
    if (mover.actor.unit().joined == mover.step.comrade) return no_need("he is already with it");
    const Pose post = post_behind(mover.field(), outlook.body(*comrade).footprint);
    Possible<Deed> deed = go_through(mover, {mover.field().table().nearest(post.at)}, post.facing);
    if (!is_commander(mover.actor.unit()) || !outlook.own().has(*comrade) || (!deed && !deed.error().settled))
        return deed;
    if (!deed)
        deed = Deed{
            .verbs = {Verb::Join}, .course = standing(mover.body.pose()), .errand = {.finish = Finish::AtOnce}};
    deed->joins = mover.step.comrade;
    return deed;
}

}  // namespace

Possible<Deed> plan_journey(const Mover& mover) {
    const Verb verb = mover.step.verb;
    if (verb == Verb::Follow) return follow(mover);
    if (verb == Verb::Exit) return exit_by(mover);
    if (verb == Verb::TakeCover) return take_cover(mover);
    return verb == Verb::Join ? join_unit(mover) : move_to(mover);
}

Possible<Deed> deploy(const Mover& mover) {
    const Memo memo = mover.actor.memo();
    const Station* station = memo.station(memo.step);
    if (station == nullptr) return not_now("it has no place on that front");
    const TroopType& type = *mover.body.type;
    const Formation& formation = deployed_in(mover.field().rules(), type, station->at_an_end);
    const Pose here = mover.body.pose();
    const Pose goal{reachable_goal(mover, {.at = station->at}, here.at), station->facing.value()};
    // A square is left to doctrine, which knows when it is safe to come out.
    if (!can(mover.body, Ability::Move) && type.arm != Arm::Artillery) return not_now("it cannot move as it is");
    if (memo.passed > 0 || has_reached(mover, goal)) {
        if (mover.body.formation == &formation) return turn_to(mover, goal.facing);
        Deed deed = change_to(formation);
        deed.course = turning(here, goal.facing);
        return deed;
    }
    Possible<Deed> deed =
        mover.move == Length{} ? change_to(*type.marches_in) : go_through(mover, {goal.at}, goal.facing);
    if (deed && deed->forms != nullptr) deed->errand.finish = Finish::Never;
    if (deed && deed->journey && mover.body.formation != &formation) deed->errand.finish = Finish::AfterForming;
    return deed;
}

Point goal_at(const Field& field, const Place& place, Point from) {
    if (!place.feature || field.feature(*place.feature).shape != Shape::Line) return place.at;
    const Point nearest = nearest_on(field.feature(*place.feature).points, from).at;
    // A wall or a stream is reached on the near side.
    return field.kind(*place.feature).effects.has(Effect::Road)
               ? nearest
               : towards(nearest, from, std::min(100_mil, distance(nearest, from)));
}

}  // namespace galloper
