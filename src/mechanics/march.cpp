#include "mechanics/march.hpp"

#include "drill/stands.hpp"
#include "ground/table_edge.hpp"
#include "mechanics/approach.hpp"
#include "mechanics/defiles.hpp"
#include "mechanics/onset.hpp"
#include "mechanics/room.hpp"

namespace galloper {
namespace {

constexpr Length back_off_step = 125_mil;
constexpr Length elbow_room = 2_in;

Footprint footprint_at(const Battle& battle, const March& march, Pose pose) {
    const Unit& unit = battle.unit(march.unit);
    return {pose, march.forms != nullptr ? size_of(unit, *march.forms) : march.start.size()};
}

void put_down(Battle& battle, const March& march, Pose pose) {
    if (march.forms != nullptr && march.forms != battle.unit(march.unit).formation) {
        note_change_from(*std::exchange(battle.unit(march.unit).formation, march.forms),
                         battle.unit(march.unit).doings);
        stir(battle.unit(march.unit));
        if (march.forms->rebuilds) rebuild_stands(battle.unit(march.unit));
    }
    battle.place(march.unit, pose);
}

// Where it would stand after so much of its course. If part of it would be off the table it is drawn back on,
// unless that would take it further than it may go. It then keeps its old facing until it has the room to turn.
std::optional<Footprint> footprint_after(const Battle& battle, const March& march, Length gone) {
    const Pose on_course = march.course.pose_at(gone);
    const Router& router = battle.field().router(battle.unit(march.unit).type->arm);
    for (const Bearing facing : {on_course.facing, march.start.pose().facing}) {
        const Footprint pulled =
            pulled_onto(battle.field().table(), footprint_at(battle, march, {on_course.at, facing}));
        const Point at = pulled.pose().at;
        if (at == on_course.at) return pulled;
        const Length furthest = std::max(march.allowed, phase_move(battle.body(march.unit)));
        if (distance(march.start.pose().at, at) <= furthest && !router.first_barrier({on_course.at, at}))
            return pulled;
    }
    return std::nullopt;
}

// Takes it as far on as there is room, giving up no more than `most_short` of its move.
bool go_on(Battle& battle, March& march, Length most_short) {
    for (Length gone = march.allowed; gone > march.travelled && gone >= march.allowed - most_short;
         gone -= back_off_step) {
        const std::optional<Footprint> there = footprint_after(battle, march, gone);
        if (!there || !has_room(battle, march.unit, *there, march.start)) continue;
        march.travelled = gone;
        put_down(battle, march, there->pose());
        return true;
    }
    return false;
}

// A unit that is still on its way somewhere edges round a friend rather than lose ground behind it.
bool step_aside(Battle& battle, March& march) {
    if ((march.verb != Verb::MoveTo && march.verb != Verb::Deploy) || march.course.arrives ||
        march.allowed < march.course.length())
        return false;
    const Pose wanted = march.course.end();
    // It turns aside from the start of its last leg, and pays for the extra distance by ending a little short.
    const std::vector<Leg>& legs = march.course.legs;
    const Length before = legs.size() > 1 ? legs.end()[-2].ends_at : Length{};
    const Point turning = march.course.pose_at(before).at;
    const Router& router = battle.field().router(battle.unit(march.unit).type->arm);
    for (Length aside = back_off_step * 2; aside <= std::min(elbow_room, march.allowed / 3);
         aside += back_off_step * 2) {
        for (const Length right : {aside, -aside}) {
            const Point beside = point_at({wanted.at, bearing_to(turning, wanted.at)}, {-aside / 4, right});
            const Pose pose{towards(turning, beside, std::min(distance(turning, beside), march.allowed - before)),
                            wanted.facing};
            if (!has_room(battle, march.unit, footprint_at(battle, march, pose), march.start) ||
                router.first_barrier({wanted.at, pose.at}))
                continue;
            march.travelled = march.allowed;
            put_down(battle, march, pose);
            return true;
        }
    }
    return false;
}

// Nobody is ever put down on top of anyone, so every pass leaves a legal table. Units that can finish their
// moves do so first, which lets a column close up from the head whatever the order of asking.
void settle(Battle& battle, std::vector<March*> movers) {
    battle.sort_fairly(movers, &March::unit, [](const March* march) { return march->allowed; });
    const auto pass = [&](const auto& move) {
        bool any = false;
        for (March* march : movers) any = (march->travelled < march->allowed && move(*march)) || any;
        std::erase_if(movers, [](const March* march) { return march->travelled == march->allowed; });
        return any;
    };
    const auto all_the_way = [&](March& march) { return go_on(battle, march, {}); };
    const auto as_best_it_can = [&](March& march) {
        return go_on(battle, march, 500_mil) || step_aside(battle, march) || go_on(battle, march, longest_table);
    };
    while (pass(all_the_way) || pass(as_best_it_can)) {
    }
    for (March* march : movers) {
        if (march->progress != Progress::Queued) march->progress = Progress::HeldByFriends;
    }
}

// Turning or changing formation on the spot, with a step aside if need be.
void drill(Battle& battle, std::vector<March*> drills) {
    battle.sort_fairly(drills, &March::unit, [](const March* /*march*/) { return 0; });
    for (March* march : drills) {
        const Pose wanted = march->course.length() == Length{} ? march->course.end() : march->start.pose();
        if (march->forms == nullptr && wanted == march->start.pose()) continue;
        if (const auto pose =
                room_near(battle, march->unit, footprint_at(battle, *march, wanted), elbow_room, march->start)) {
            put_down(battle, *march, *pose);
        } else {
            march->progress = Progress::NoRoom;
        }
    }
}

// It must get to the entry point, and not be caught there.
bool leaves_table(const March& march, const std::vector<March>& all) {
    const auto catches_it = [&](const March& other) { return other.onset && other.onset->target == march.unit; };
    return march.verb == Verb::Exit && march.course.arrives && march.allowed == march.course.length() &&
           std::ranges::none_of(all, catches_it);
}

template <class Wanted>
std::vector<March*> those(std::vector<March>& marches, Wanted wanted) {
    std::vector<March*> found;
    for (March& march : marches) {
        if (wanted(march)) found.push_back(&march);
    }
    return found;
}

}  // namespace

void move_all(Battle& battle, std::vector<March>& marches) {
    for (March& march : marches) {
        march.start = footprint_of(battle.unit(march.unit));
        march.allowed = march.course.length();
    }
    queue_at_defiles(battle, marches);
    halt_short_of_enemies(battle, marches);
    for (March* march : those(marches, [&](const March& one) { return leaves_table(one, marches); })) {
        march->travelled = march->allowed;
        battle.unit(march->unit).pose = march->course.end();
        battle.remove(march->unit, Fate::Exited);
    }
    const std::vector<March*> charges = those(marches, [](const March& march) { return march.onset.has_value(); });
    for (const March* march : charges) battle.lift(march->unit);
    const auto is_troops = [&](const March& march) { return !march.onset && battle.troops().has(march.unit); };
    settle(battle, those(marches, is_troops));
    drill(battle,
          those(marches, [&](const March& march) { return is_troops(march) && march.travelled == Length{}; }));
    press_home(battle, charges);
    // Commanders ride through anyone, and are given a place of their own when the troops have theirs.
    for (March* march : those(marches, [&](const March& march) { return battle.commanders().has(march.unit); })) {
        march->travelled = march->allowed;
        put_down(battle, *march, march->course.pose_at(march->allowed));
    }
}

}  // namespace galloper
