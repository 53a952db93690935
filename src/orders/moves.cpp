#include "orders/moves.hpp"

#include "ground/table_edge.hpp"
#include "orders/journeys.hpp"

namespace galloper {
namespace {

// How far it can go before it meets the table's edge or, if it is going backwards, before its rear meets a barrier.
Length room_for(const Mover& mover, const Footprint& start, Bearing way, Length wanted) {
    const Length room = std::min(wanted, room_to_edge(mover.field().table(), start, way));
    if (way != start.pose().facing.reversed()) return room;
    const Length depth = start.size().depth;
    const std::optional<Length> barrier =
        mover.field()
            .router(mover.body.type->arm)
            .first_barrier({start.pose().at, step(start.pose().at, way, room + depth)});
    return barrier ? std::clamp(*barrier - depth - 100_mil, Length{}, room) : room;
}

// In a sequence a distance is the whole of the step. Otherwise it is the most for each phase.
Possible<Deed> go_straight(const Mover& mover, Bearing way, Gait gait) {
    const std::optional<Length> due = mover.step.distance;
    const Pose start{mover.body.pose().at, gait.facing.value_or(way)};
    const Length length = room_for(mover, mover.body.footprint.moved_to(start), way,
                                   due ? *due - mover.actor.memo().gone : gait.move + road_gain(mover.body) + 1_in);
    Deed deed = set_out(mover, {{step(start.at, way, length)}, gait}, std::nullopt);
    if (deed.course && deed.course->length() < there && !deed.course->last_facing)
        return no_need("its way is barred");
    if (!deed.waits)
        deed.errand = {.finish = due ? Finish::AfterDistance : Finish::AtOnce, .due = due.value_or(Length{})};
    return deed;
}

std::optional<Bearing> bearing_of_enemy(const Mover& mover) {
    if (!mover.actor.enemy) return std::nullopt;
    return bearing_to(mover.body.centre(), mover.actor.outlook.body(*mover.actor.enemy).centre());
}

Possible<Deed> fall_back(const Mover& mover) {
    const Bearing facing = rearguard_facing(mover);
    return go_straight(mover, facing.reversed(),
                       {percent_of(mover.move, mover.field().rules().movement.fall_back), Roads::Ignored, facing});
}

Possible<Deed> move_off(const Mover& mover) {
    const Bearing away = bearing_of_enemy(mover).value_or(mover.body.pose().facing).reversed();
    return go_straight(mover, away, {mover.move, Roads::Help, away});
}

Possible<Deed> face(const Mover& mover) {
    const Outlook& outlook = mover.actor.outlook;
    const Point at = mover.body.pose().at;
    if (mover.step.facing) return turn_to(mover, *mover.step.facing);
    if (mover.step.place) return turn_to(mover, bearing_to(at, mover.step.place->at));
    if (mover.actor.target) return turn_to(mover, bearing_to(at, outlook.body(*mover.actor.target).centre()));
    const auto comrade = outlook.find_unit(mover.step.comrade);
    if (!comrade || !on_table(outlook.view().units[*comrade])) return no_need("that unit is not on the table");
    return turn_to(mover, bearing_to(at, outlook.body(*comrade).centre()));
}

// The inner front corner stands still, and the outer one goes no further than a move.
Deed wheel(const Mover& mover) {
    const Footprint& footprint = mover.body.footprint;
    const int limit = handiness_of(mover.field(), mover.body).value_or(Handiness()).wheel;
    const int most = std::min(degrees_in(mover.move, mover.body), limit > 0 ? limit : 180);
    const int left = (std::abs(mover.step.wheel) - mover.actor.memo().passed) * (mover.step.wheel < 0 ? -1 : 1);
    const int degrees = std::clamp(left, -most, most);
    const Bearing facing = footprint.pose().facing.turned(degrees);
    const Point pivot = footprint.corners()[degrees > 0 ? 1 : 0];
    const Point at = point_at({pivot, facing}, {{}, footprint.size().front / (degrees > 0 ? -2 : 2)});
    return {.verbs = {Verb::Wheel},
            .course = march(mover.field(), mover.body, {at}, {mover.move * 4, Roads::Ignored, facing}),
            .errand = {.finish = degrees == left ? Finish::AtOnce : Finish::Never, .wheeled = std::abs(degrees)}};
}

// When their command takes a road or retires, its guns go with it.
Possible<Deed> limber_to_go(const Mover& mover) {
    const Verb verb = mover.step.verb;
    const bool leaves = verb == Verb::Follow || verb == Verb::Exit || (verb == Verb::FallBack && mover.step.place);
    const Body limbered = formed_in(mover.body, *mover.body.type->marches_in);
    if (!leaves || mover.actor.cited.source.empty() || mover.body.type->arm != Arm::Artillery ||
        !can(limbered, Ability::Move))
        return not_now("it cannot move as it is");
    return plan_journey({mover.actor, limbered, mover.step, phase_move(limbered)}).map([&](const Deed& /*march*/) {
        Deed deed = change_to(*limbered.formation);
        deed.errand.finish = Finish::Never;
        return deed;
    });
}

}  // namespace

Possible<Deed> plan_move(const Mover& mover) {
    const Verb verb = mover.step.verb;
    if (verb == Verb::Face) return face(mover);
    if (verb == Verb::Deploy) return deploy(mover);
    if (mover.move == Length{}) return limber_to_go(mover);
    if (verb == Verb::FallBack && !mover.step.place) return fall_back(mover);
    if (verb == Verb::MoveOff) return move_off(mover);
    if (verb == Verb::Wheel) return wheel(mover);
    if (verb != Verb::Advance) return plan_journey(mover);
    const Bearing front = mover.body.pose().facing;
    return go_straight(mover, front, {mover.move, Roads::Help, front});
}

Deed set_out(const Mover& mover, Journey journey, std::optional<Bearing> last_facing) {
    Course course = march(mover.field(), mover.body, journey.way, journey.gait, last_facing);
    const std::optional<Length> pace = mover.actor.cited.source.empty() ? std::nullopt : mover.actor.memo().pace;
    if (pace && *pace + there < course.length()) {
        if (*pace < there * 5) return {.verbs = {Verb::Hold}, .journey = std::move(journey), .waits = true};
        course = course.cut_to(*pace);
    }
    return {.verbs = {mover.step.verb},
            .course = std::move(course),
            .journey = std::move(journey),
            .errand = {.finish = Finish::OnArrival}};
}

Possible<Deed> turn_to(const Mover& mover, Bearing facing) {
    if (facing == mover.body.pose().facing) return no_need("it already faces that way");
    if (handiness_of(mover.field(), mover.body).value_or(Handiness()).wheel > 0 && mover.move > Length{})
        return Deed{.verbs = {mover.step.verb},
                    .course = march(mover.field(), mover.body, {}, {mover.move}, facing),
                    .errand = {.finish = Finish::OnArrival}};
    return Deed{.verbs = {mover.step.verb},
                .course = turning(mover.body.pose(), facing),
                .errand = {.finish = Finish::AtOnce}};
}

Deed change_to(const Formation& formation) {
    const Verb verb = formation.name == "limbered"     ? Verb::Limber
                      : formation.name == "unlimbered" ? Verb::Unlimber
                                                       : Verb::Form;
    return {.verbs = {verb}, .forms = &formation, .errand = {.finish = Finish::OnForming}};
}

// With the enemy to its front a line keeps its dressing, and does not turn.
Bearing rearguard_facing(const Mover& mover) {
    const Bearing front = mover.body.pose().facing;
    const auto enemy = mover.actor.enemy;
    const bool ahead =
        !enemy || aspect_of(mover.body.footprint, mover.actor.outlook.body(*enemy).centre()) == Aspect::Front;
    return ahead ? front : bearing_of_enemy(mover).value_or(front);
}

Pose post_behind(const Field& field, const Footprint& unit) {
    const Length aside = unit.size().front / 2 + 500_mil;
    for (const Offset offset : {Offset{-unit.size().depth - 250_mil, {}}, {{}, aside}, {{}, -aside}}) {
        const Point post = point_at(unit.pose(), offset);
        if (!field.router(Arm::Commander).first_barrier({unit.pose().at, post})) return {post, unit.pose().facing};
    }
    return unit.pose();
}

}  // namespace galloper
