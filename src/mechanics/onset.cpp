#include "mechanics/onset.hpp"

#include "drill/course.hpp"
#include "drill/strongpoints.hpp"
#include "ground/table_edge.hpp"
#include "mechanics/room.hpp"

namespace galloper {
namespace {

constexpr Length shuffle = 250_mil;
constexpr Length least_contact = 250_mil;

// One side of the target, as the pose of a unit that is square on to the middle of it.
struct Face {
    Pose pose;
    Length width;
    Aspect aspect;
};

// The face that the charger comes at, then the one round the nearer corner.
std::array<Face, 2> faces_open_to(const Footprint& target, Point from) {
    const Pose pose = target.pose();
    const Size size = target.size();
    const Offset offset = offset_from(pose, from);
    const int hand = offset.right >= Length{} ? 1 : -1;
    const Face front{{pose.at, pose.facing.reversed()}, size.front, Aspect::Front};
    const Face rear{{point_at(pose, {-size.depth, {}}), pose.facing}, size.front, Aspect::Rear};
    const Face flank{{point_at(pose, {-size.depth / 2, size.front * hand / 2}), pose.facing.turned(-90 * hand)},
                     size.depth,
                     Aspect::Flank};
    const Aspect aspect = aspect_of(target, from);
    if (aspect == Aspect::Flank) return {flank, offset.ahead >= -size.depth / 2 ? front : rear};
    return {aspect == Aspect::Front ? front : rear, flank};
}

bool can_reach(const Battle& battle, const March& march, const Footprint& ground) {
    const std::optional<Charge> charge = charge_at(battle.field(), battle.body(march.unit), ground);
    return charge && charge->reaches;
}

// Squaring up to the nearest place on the face that it comes at is free. Any other place must itself be within the
// reach of its charge.
std::optional<Pose> slot_on(const Battle& battle, const March& march, const Face& face, bool comes_at_it) {
    const Length limit = (face.width + march.start.size().front) / 2 - least_contact;
    const Length straight =
        std::clamp(offset_from(face.pose, march.start.pose().at).right, -face.width / 2, face.width / 2);
    const Router& router = battle.field().router(battle.unit(march.unit).type->arm);
    const Pose nearest = pulled_onto(battle.field().table(),
                                     march.start.moved_to({point_at(face.pose, {{}, straight}), face.pose.facing}))
                             .pose();
    for (Length shift; shift <= limit * 2; shift += shuffle) {
        for (const Length along : {straight + shift, straight - shift}) {
            const Pose pose{point_at(face.pose, {{}, along}), face.pose.facing};
            if (magnitude(along) > limit || !is_vacant(battle, march.unit, march.start.moved_to(pose))) continue;
            const bool is_free = comes_at_it && distance(pose.at, nearest.at) <= shuffle &&
                                 !router.first_barrier({march.course.end().at, pose.at});
            if (is_free || can_reach(battle, march, {pose, {}})) return pose;
        }
    }
    return std::nullopt;
}

void put_down_on_course(Battle& battle, March& march) {
    for (march.travelled = march.course.length(); march.travelled > -shuffle; march.travelled -= shuffle) {
        const Pose pose = march.travelled > Length{} ? march.course.pose_at(march.travelled) : march.start.pose();
        if (!has_room(battle, march.unit, march.start.moved_to(pose), march.start)) continue;
        march.travelled = std::max(march.travelled, Length{});
        battle.place(march.unit, pose);
        return;
    }
    march.travelled = {};
    battle.place(march.unit, room_anywhere(battle, march.unit, march.start).value_or(march.start.pose()));
}

void join_melee(Battle& battle, const March& march, Aspect aspect) {
    const Onset onset = march.onset.value();
    battle.world().melees.push_back(
        {march.unit, onset.target, onset.from_behind ? Aspect::Rear : aspect, true, false, onset.in_the_open});
    for (const UnitId id : {march.unit, onset.target}) {
        battle.unit(id).status.add(Status::InMelee);
        battle.unit(id).status.remove(Status::Down);
        battle.unit(id).status.remove(Status::BreakingThrough);
    }
}

// Its target may have ended further off than was planned, for want of room or by a charge of its own.
bool is_within_reach(const Battle& battle, const March& march) {
    const Body target = battle.body(march.onset.value().target);
    return gap(march.start.moved_to(march.course.end()), target.footprint) <= shuffle ||
           can_reach(battle, march, ground_to_reach(battle.field(), target, march.start.centre()));
}

bool close_with_target(Battle& battle, March& march) {
    const Body target = battle.body(march.onset.value().target);
    const Point from = march.start.centre();
    const std::array<Face, 2> faces = faces_open_to(target.footprint, from);
    for (const Face& face : faces) {
        const auto pose = slot_on(battle, march, face, &face == &faces.front());
        if (!pose) continue;
        battle.place(march.unit, *pose);
        march.travelled = distance(march.start.pose().at, pose->at);
        march.progress = Progress::Contact;
        // Lapping round a corner for want of room does not make a flank attack.
        join_melee(
            battle, march,
            std::min(face.aspect, aspect_to(battle.field(), target, from, battle.unit(march.unit).type->arm)));
        return true;
    }
    return false;
}

// A charge that makes no contact gets no bonus.
void charge_home(Battle& battle, March& march) {
    const bool reaches = is_within_reach(battle, march);
    if (reaches && close_with_target(battle, march)) return;
    const bool fights = march.onset.value().from_afar;
    if (!fights) march.course = march.course.cut_to(phase_move(battle.body(march.unit)));
    march.progress = fights ? Progress::Contact : reaches ? Progress::HeldByFriends : Progress::Done;
    put_down_on_course(battle, march);
    if (fights) join_melee(battle, march, Aspect::Front);
}

// Charges at each other, or in a ring, need one of them to be put down first. It is then the one met.
March* break_ring(Battle& battle, std::vector<March*>& waiting) {
    March* first = waiting.front();
    // Following the targets for long enough leads off any tail and on to the ring itself.
    for (std::size_t i = 0; i < waiting.size(); ++i)
        first = *std::ranges::find(waiting, first->onset.value().target, &March::unit);
    std::erase(waiting, first);
    first->progress = Progress::HeldByFriends;
    put_down_on_course(battle, *first);
    return first;
}

void mark_meetings(Battle& battle, const std::vector<March*>& anchors) {
    for (March* anchor : anchors) {
        for (Melee& melee : battle.world().melees) {
            if (!melee.first_round || melee.defender != anchor->unit ||
                melee.attacker != anchor->onset.value().target)
                continue;
            melee.both_charged = true;
            melee.aspect = Aspect::Front;
            anchor->progress = Progress::Contact;
        }
    }
}

}  // namespace

void press_home(Battle& battle, std::vector<March*> charges) {
    battle.sort_fairly(charges, &March::unit, [](const March* march) { return march->course.length(); });
    for (const March* march : charges)
        ensure(on_table(battle.unit(march->onset.value().target)), "a charge that goes home has a target");
    std::vector<March*> anchors;
    while (!charges.empty()) {
        const auto ready = std::ranges::find_if(
            charges, [&](const March* march) { return battle.troops().has(march->onset.value().target); });
        if (ready == charges.end()) {
            anchors.push_back(break_ring(battle, charges));
            continue;
        }
        March& march = **ready;
        charges.erase(ready);
        charge_home(battle, march);
    }
    mark_meetings(battle, anchors);
}

}  // namespace galloper
