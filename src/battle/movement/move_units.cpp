#include "battle/movement/move_units.hpp"

#include "base/geometry/table_edge.hpp"
#include "battle/movement/bridge_queues.hpp"
#include "battle/movement/charge_contact.hpp"
#include "battle/movement/free_space.hpp"
#include "battle/movement/halt_before_enemy.hpp"
#include "model/units/stands.hpp"

namespace galloper::battle {
namespace {

constexpr Length back_off_step = 125_mil;
constexpr Length elbow_room = 2_in;

Footprint footprint_at(const PhaseContext& context, const UnitMove& move, Pose pose) {
    const Unit& unit = context.unit(move.unit);
    return {pose, move.forms != nullptr ? size_of(unit, *move.forms) : move.start.size()};
}

void put_down(PhaseContext& context, const UnitMove& move, Pose pose) {
    if (move.forms != nullptr && move.forms != context.unit(move.unit).formation) {
        note_change_from(*std::exchange(context.unit(move.unit).formation, move.forms),
                         context.unit(move.unit).turn_flags);
        mark_moved(context.unit(move.unit));
        if (move.forms->rebuilds) rebuild_stands(context.unit(move.unit));
    }
    context.place(move.unit, pose);
}

// Returns where the unit would stand after that much of its course. If part of it would be off the table, it is
// drawn back on. If that would take it further than it may go, it keeps its old facing until it has room to turn.
std::optional<Footprint> footprint_after(const PhaseContext& context, const UnitMove& move, Length gone) {
    const Pose on_course = move.course.pose_at(gone);
    const Router& router = context.field().router(context.unit(move.unit).type->arm);
    for (const Bearing facing : {on_course.facing, move.start.pose().facing}) {
        const Footprint pulled =
            pulled_onto(context.field().table(), footprint_at(context, move, {on_course.at, facing}));
        const Point at = pulled.pose().at;
        if (at == on_course.at) return pulled;
        const Length furthest = std::max(move.allowed, phase_move(context.body(move.unit)));
        if (distance(move.start.pose().at, at) <= furthest && !router.first_barrier({on_course.at, at}))
            return pulled;
    }
    return std::nullopt;
}

// Moves the unit as far as there is room, giving up no more than `most_short` of its move. Returns whether it
// moved.
bool go_on(PhaseContext& context, UnitMove& move, Length most_short) {
    for (Length gone = move.allowed; gone > move.travelled && gone >= move.allowed - most_short;
         gone -= back_off_step) {
        const std::optional<Footprint> there = footprint_after(context, move, gone);
        if (!there || !has_room(context, move.unit, *there, move.start)) continue;
        move.travelled = gone;
        put_down(context, move, there->pose());
        return true;
    }
    return false;
}

// A unit that is still on its way somewhere edges round a friend rather than lose ground behind it.
bool step_aside(PhaseContext& context, UnitMove& move) {
    if ((move.verb != Verb::MoveTo && move.verb != Verb::Deploy) || move.course.arrives ||
        move.allowed < move.course.length())
        return false;
    const Pose wanted = move.course.end();
    // It turns aside from the start of its last leg, and pays for the extra distance by ending a little short.
    const std::vector<Leg>& legs = move.course.legs;
    const Length before = legs.size() > 1 ? legs.end()[-2].ends_at : Length{};
    const Point turning = move.course.pose_at(before).at;
    const Router& router = context.field().router(context.unit(move.unit).type->arm);
    for (Length aside = back_off_step * 2; aside <= std::min(elbow_room, move.allowed / 3);
         aside += back_off_step * 2) {
        for (const Length right : {aside, -aside}) {
            const Point beside = point_at({wanted.at, bearing_to(turning, wanted.at)}, {-aside / 4, right});
            const Pose pose{towards(turning, beside, std::min(distance(turning, beside), move.allowed - before)),
                            wanted.facing};
            if (!has_room(context, move.unit, footprint_at(context, move, pose), move.start) ||
                router.first_barrier({wanted.at, pose.at}))
                continue;
            move.travelled = move.allowed;
            put_down(context, move, pose);
            return true;
        }
    }
    return false;
}

// A line that lies across a friend may be too slow ever to get clear of it in one move. It then keeps a facing that
// is a little off its march, as troops do that pass through each other's lines.
bool pass_obliquely(PhaseContext& context, UnitMove& move) {
    if (move.verb != Verb::MoveTo || move.travelled > Length{} || move.progress == MoveResult::Queued ||
        move.course.arrives || move.allowed < move.course.length())
        return false;
    const Pose wanted = move.course.end();
    for (const int degrees : {15, -15, 30, -30, 45, -45}) {
        const Pose pose{wanted.at, wanted.facing.turned(degrees)};
        if (!has_room(context, move.unit, footprint_at(context, move, pose), move.start)) continue;
        move.travelled = move.allowed;
        put_down(context, move, pose);
        return true;
    }
    return false;
}

// Nobody is ever put down on top of anyone, so every pass leaves a legal table. Units that can finish their
// moves do so first, which lets a column close up from the head whatever the order of asking.
void advance_troops(PhaseContext& context, std::vector<UnitMove*> movers) {
    context.sort_fairly(movers, &UnitMove::unit, [](const UnitMove* move) { return move->allowed; });
    const auto pass = [&](const auto& attempt) {
        bool any = false;
        for (UnitMove* move : movers) any = (move->travelled < move->allowed && attempt(*move)) || any;
        std::erase_if(movers, [](const UnitMove* move) { return move->travelled == move->allowed; });
        return any;
    };
    const auto all_the_way = [&](UnitMove& move) { return go_on(context, move, {}); };
    const auto as_best_it_can = [&](UnitMove& move) {
        return go_on(context, move, 500_mil) || step_aside(context, move) || go_on(context, move, longest_table);
    };
    const auto obliquely = [&](UnitMove& move) { return pass_obliquely(context, move); };
    while (pass(all_the_way) || pass(as_best_it_can) || pass(obliquely)) {
    }
    for (UnitMove* move : movers) {
        if (move->progress != MoveResult::Queued) move->progress = MoveResult::HeldByFriends;
    }
}

// Carries out turns and changes of formation on the spot, with a step aside if a unit needs the room.
void move_on_the_spot(PhaseContext& context, std::vector<UnitMove*> on_the_spot) {
    context.sort_fairly(on_the_spot, &UnitMove::unit, [](const UnitMove* /*move*/) { return 0; });
    for (UnitMove* move : on_the_spot) {
        const Pose wanted = move->course.length() == Length{} ? move->course.end() : move->start.pose();
        if (move->forms == nullptr && wanted == move->start.pose()) continue;
        if (const auto pose =
                room_near(context, move->unit, footprint_at(context, *move, wanted), elbow_room, move->start)) {
            put_down(context, *move, *pose);
        } else {
            move->progress = MoveResult::NoRoom;
        }
    }
}

// To leave the table a unit must get to the entry, and not be caught there by a charge.
bool leaves_table(const UnitMove& move, const std::vector<UnitMove>& all) {
    const auto catches_it = [&](const UnitMove& other) {
        return other.charge_contact && other.charge_contact->target == move.unit;
    };
    return move.verb == Verb::Exit && move.course.arrives && move.allowed == move.course.length() &&
           std::ranges::none_of(all, catches_it);
}

template <class Wanted>
std::vector<UnitMove*> moves_where(std::vector<UnitMove>& moves, Wanted wanted) {
    std::vector<UnitMove*> found;
    for (UnitMove& move : moves) {
        if (wanted(move)) found.push_back(&move);
    }
    return found;
}

}  // namespace

void move_all(PhaseContext& context, std::vector<UnitMove>& moves) {
    for (UnitMove& move : moves) {
        move.start = footprint_of(context.unit(move.unit));
        move.allowed = move.course.length();
    }
    queue_at_defiles(context, moves);
    halt_short_of_enemies(context, moves);
    for (UnitMove* move : moves_where(moves, [&](const UnitMove& one) { return leaves_table(one, moves); })) {
        move->travelled = move->allowed;
        context.unit(move->unit).pose = move->course.end();
        context.unit(move->unit).left_at = move->course.end().at;
        context.remove(move->unit, Fate::Exited);
    }
    const std::vector<UnitMove*> charges =
        moves_where(moves, [](const UnitMove& move) { return move.charge_contact.has_value(); });
    for (const UnitMove* move : charges) context.lift(move->unit);
    const auto is_troops = [&](const UnitMove& move) {
        return !move.charge_contact && context.troops().has(move.unit);
    };
    advance_troops(context, moves_where(moves, is_troops));
    move_on_the_spot(context, moves_where(moves, [&](const UnitMove& move) {
                         return is_troops(move) && move.travelled == Length{};
                     }));
    move_into_contact(context, charges);
    // Commanders ride through anyone, and are given a place of their own when the troops have theirs.
    for (UnitMove* move :
         moves_where(moves, [&](const UnitMove& move) { return context.commanders().has(move.unit); })) {
        move->travelled = move->allowed;
        put_down(context, *move, move->course.pose_at(move->allowed));
    }
}

}  // namespace galloper::battle
