#include "orders/warnings.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace galloper {
namespace {

bool same_question(const Clause& a, const Clause& b) {
    return a.subject == Subject::Self && b.subject == Subject::Self && a.test == b.test;
}

bool contradict(const Clause& a, const Clause& b) {
    if (!same_question(a, b)) return false;
    if (a.test == Test::InFormation)
        return a.formation == b.formation ? a.negated != b.negated : !a.negated && !b.negated;
    return a.negated != b.negated &&
           (a.test == Test::InCover || (a.test == Test::HasStatus && a.status == b.status));
}

bool can_hold(const AllOf& all, int last_turn) {
    return std::ranges::none_of(all, [&](const Clause& clause) {
        const bool too_late = clause.test == Test::FromTurn && !clause.negated && clause.number > last_turn;
        return too_late || std::ranges::any_of(all, [&](const Clause& other) { return contradict(clause, other); });
    });
}

bool goes_to_a_place(const Step& step) {
    return step.place && (step.verb == Verb::MoveTo || step.verb == Verb::Follow || step.verb == Verb::FallBack);
}

// Why an earlier line keeps a later one from being read, if it does.
std::optional<std::string> shadow_of(const Line& earlier, const Line& later) {
    if (earlier.words == later.words)
        return "this line can never be reached, because the same line stands above it";
    const Stage& stage = earlier.stages.front();
    if (is_sequence(earlier) || !stage.condition.empty()) return std::nullopt;
    const Step& step = stage.action.back();
    if (step.verb == Verb::Hold || step.verb == Verb::HoldFire || step.verb == Verb::AbandonGuns) {
        return fmt::format("this line can never be reached, because `{}` above it always holds", earlier.text);
    }
    const bool endless = step.verb == Verb::Advance || step.verb == Verb::MoveOff || step.verb == Verb::Wheel ||
                         step.verb == Verb::Exit || step.verb == Verb::LieDown ||
                         (step.verb == Verb::FallBack && !step.place);
    if (endless) return fmt::format("this line is never reached while the unit can `{}`", earlier.text);
    const Stage& other = later.stages.front();
    if (goes_to_a_place(step) && !is_sequence(later) && other.condition.empty() &&
        goes_to_a_place(other.action.back()))
        return fmt::format(
            "this line and `{}` above it will send the unit to and fro, since each holds again once it has left "
            "the other's place",
            earlier.text);
    if (step.place && step.verb != Verb::Face && step.verb != Verb::Materialize &&
        is_precaution(later.stages.front()))
        return fmt::format("this precaution is not reached until `{}` is done", earlier.text);
    return std::nullopt;
}

class Adviser {
public:
    Adviser(const View& view, const Orders& orders, Diagnostics& diagnostics)
        : view_(view), orders_(orders), diagnostics_(diagnostics) {}

    void advise(const Addressee& to, const List& list) {
        if (list.lines.empty()) return;
        unchecked(to, list);
        for (std::size_t i = 0; i < list.lines.size(); ++i) {
            absent_enemy(list.lines[i], list.line_origins[i]);
            out_of_reach(to, list, i);
            doubtful_subject(list.lines[i], list.line_origins[i]);
            if (!to.troops.empty() && on_table(*to.troops.front()))
                no_way(*to.troops.front(), list.lines[i], list.line_origins[i]);
            if (to.unit != nullptr && on_table(*to.unit))
                wrong_formation(*to.unit, list.lines[i], list.line_origins[i]);
        }
    }

private:
    void unchecked(const Addressee& to, const List& list) {
        Phases checked;
        for (const Unit* unit : to.troops) checked |= orders_.checks_of(*unit);
        const bool present = std::ranges::any_of(to.troops, [&](const Unit* unit) { return view_.orders(*unit); });
        if (!present || to.serial != nullptr || (checked & list.phases).any()) return;
        const std::string when =
            checked.none() ? "any phase" : "phase " + list_with(phase_names(view_.rules(), list.phases), "or");
        diagnostics_.warn(list.origin,
                          fmt::format("{} is not checked in {}, so this list will not be used", to.name, when),
                          view_.pause ? "It will be carried over to the next turn." : "Check it under `checkoff`.");
    }

    void out_of_reach(const Addressee& to, const List& list, std::size_t index) {
        const Line& line = list.lines[index];
        const Condition& condition = line.stages.front().condition;
        if (!condition.empty() && std::ranges::none_of(condition, [&](const AllOf& all) {
                return can_hold(all, view_.setting->turns);
            })) {
            return diagnostics_.warn(
                list.line_origins[index],
                "this line can never be reached, because its condition cannot be true in this game",
                "Check the condition.");
        }
        // Troops that cannot move as they are pass over a march, and may well be what a later line is for.
        const auto moves = [](const Unit* unit) { return can(body_of(*unit), Ability::Move); };
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            const auto shadow = shadow_of(list.lines[earlier], line);
            if (!shadow || (stance_of(steps_of(list.lines[earlier]).back()->verb) != Stance::Holds &&
                            !std::ranges::all_of(to.troops, moves)))
                continue;
            return diagnostics_.warn(list.line_origins[index], *shadow,
                                     shadow->find("to and fro") != nowhere
                                         ? "Remove one, or join the two with `then`."
                                         : "Put it higher in the list, or join the two with `then`.");
        }
    }

    // `if enemy in square and disordered` is legal, but the second half is about the unit itself.
    void doubtful_subject(const Line& line, const Origin& origin) {
        const Clause* before = nullptr;
        for (const AllOf& all : line.stages.front().condition) {
            for (const Clause& clause : all) {
                const auto could_be_anyone = [](Test test) {
                    return test == Test::At || test == Test::InFormation || test == Test::InCover ||
                           test == Test::HasStatus;
                };
                if (before != nullptr && before->subject != Subject::Self && clause.unspoken &&
                    (could_be_anyone(before->test) || &clause == &all.front()) && could_be_anyone(clause.test)) {
                    diagnostics_.warn(
                        origin,
                        "the part of this condition that names nobody is read as being about the unit itself",
                        "Name whom you mean again, or begin it with `we are`.");
                }
                before = &clause;
            }
        }
    }

    void no_way(const Unit& unit, const Line& line, const Origin& origin) {
        const Step& step = line.stages.front().action.back();
        const Router& router = view_.field().router(unit.type->arm);
        if (step.verb != Verb::MoveTo || !step.place || router.barrier_at(step.place->at) ||
            router.route(unit.pose.at, step.place->at))
            return;
        diagnostics_.warn(origin, fmt::format("{} has no way to get there", unit.name),
                          "Look for a bridge on the map, or choose a place on this side.");
    }

    void absent_enemy(const Line& line, const Origin& origin) {
        for (const ContactId id : contacts_named(line)) {
            const Contact& contact = view_.contacts[id];
            if (is_gone(contact)) {
                diagnostics_.warn(origin, fmt::format("{} is out of the battle", contact_text(id, contact)),
                                  "Name another enemy, or remove the line.");
            } else if (contact.trace == Trace::LastSeen && line.stages.front().action.back().aim == Aim::Named) {
                diagnostics_.warn(origin,
                                  fmt::format("{} is not in sight, and this line is passed over until it is",
                                              contact_text(id, contact)),
                                  "Add another line for the meantime.");
            }
        }
    }

    void wrong_formation(const Unit& unit, const Line& line, const Origin& origin) {
        const Verb verb = steps_of(line).front()->verb;
        const Stance stance = stance_of(verb);
        const Ability needed = stance == Stance::Fires     ? Ability::Fire
                               : stance == Stance::Charges ? Ability::Charge
                                                           : Ability::Move;
        const Formation* wanted = steps_of(line).front()->formation;
        if (wanted != nullptr && wanted != unit.formation && !can(body_of(unit), Ability::Reform))
            return diagnostics_.warn(origin, fmt::format("{} is {} for good", unit.name, unit.formation->name),
                                     "Remove this line, which will be passed over.");
        if (stance == Stance::Holds || stance == Stance::Forms || verb == Verb::Deploy ||
            verb == Verb::AbandonGuns || can(body_of(unit), needed))
            return;
        for (const Status bar : {Status::Exhausted, Status::OutOfCommand}) {
            if (needed == Ability::Charge && unit.status.has(bar) &&
                (bar == Status::Exhausted || !unit.type->charges_out_of_command))
                return diagnostics_.warn(origin,
                                         fmt::format("{} cannot charge while it is {}", unit.name, word(bar)),
                                         bar == Status::Exhausted ? "It can still move, fire and defend itself."
                                                                  : "End a turn with its commander near it.");
        }
        if (!can(body_of(unit), Ability::Reform))
            return diagnostics_.warn(
                origin,
                fmt::format("{} cannot {} now that it is {}", unit.name, word(needed), unit.formation->name),
                "It cannot change formation again, but it can still `face`.");
        const auto reforms = [](const Cited& cited) {
            return std::ranges::any_of(steps_of(*cited.line),
                                       [](const Step* step) { return step->formation != nullptr; });
        };
        if (std::ranges::any_of(written_lines(view_, orders_, unit, every_phase(view_.rules())), reforms)) return;
        diagnostics_.warn(
            origin,
            fmt::format("{} cannot {} in its present formation, {}", unit.name, word(needed), unit.formation->name),
            unit.type->arm == Arm::Artillery ? "Have it `limber` to move, or `unlimber` to fire."
                                             : "Have it change formation first.");
    }

    const View& view_;
    const Orders& orders_;
    Diagnostics& diagnostics_;
};

}  // namespace

void warn_of_slips(const RollCall& roll, const Orders& orders, Diagnostics& diagnostics) {
    Adviser adviser(roll.view(), orders, diagnostics);
    for (const auto& [name, lists] : orders.lists) {
        for (const List& list : lists) adviser.advise(*roll.find(name), list);
    }
}

}  // namespace galloper
