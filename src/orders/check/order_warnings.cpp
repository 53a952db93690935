#include "orders/check/order_warnings.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "base/core/text.hpp"
#include "orders/conditions/conditions.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

bool same_question(const Clause& a, const Clause& b) {
    return a.subject == ClauseSubject::Self && b.subject == ClauseSubject::Self && a.test == b.test;
}

bool contradict(const Clause& a, const Clause& b) {
    if (!same_question(a, b)) return false;
    if (a.test == ClauseTest::InFormation)
        return a.formation == b.formation ? a.negated != b.negated : !a.negated && !b.negated;
    return a.negated != b.negated &&
           (a.test == ClauseTest::InCover || (a.test == ClauseTest::HasStatus && a.status == b.status));
}

bool can_be_true(const AllOf& all, int last_turn) {
    return std::ranges::none_of(all, [&](const Clause& clause) {
        const bool too_late = clause.test == ClauseTest::FromTurn && !clause.negated && clause.number > last_turn;
        return too_late || std::ranges::any_of(all, [&](const Clause& other) { return contradict(clause, other); });
    });
}

// Says why an earlier line keeps a later one from being read, if it does.
std::optional<std::string> why_unreachable(const Line& earlier, const Line& later) {
    if (earlier.words == later.words)
        return "this line can never be reached, because the same line stands above it";
    const Stage& stage = earlier.stages.front();
    const Stage& last = earlier.stages.back();
    const Verb task = last.action.back().verb;
    if (stage.condition.empty() && !last.is_prolonged() &&
        (task == Verb::Defend || task == Verb::Screen || task == Verb::Support))
        return fmt::format("this line is not read while the task `{}` above it lasts", earlier.text);
    if (stage.condition.empty() && has_task(earlier) && !later.condition().empty() && !has_task(later))
        return fmt::format("this line is not read until the task `{}` above it is done", earlier.text);
    if (is_sequence(earlier) || !stage.condition.empty()) return std::nullopt;
    const Step& step = stage.action.back();
    if (has_trait(step.verb, VerbTrait::AlwaysPossible)) {
        return fmt::format("this line can never be reached, because `{}` above it always holds", earlier.text);
    }
    if (has_trait(step.verb, VerbTrait::Endless) && !earlier.ends)
        return fmt::format("this line is never reached while the unit can `{}`", earlier.text);
    if (step.place && step.verb != Verb::Face && step.verb != Verb::Materialize &&
        is_precaution(later.stages.front()))
        return fmt::format("this precaution is not reached until `{}` is done", earlier.text);
    return std::nullopt;
}

// Says how a later line would undo what an earlier one has done, turn after turn, if it would.
std::optional<std::string> how_it_undoes(const Line& earlier, const Line& later) {
    const Step& first = earlier.stages.back().action.back();
    const Step& second = later.stages.back().action.back();
    const auto is_retreat = [](const Step& step) {
        return step.verb == Verb::FallBack || step.verb == Verb::MoveOff;
    };
    const auto is_distance = [](const AllOf& all) { return contains(all, ClauseTest::Within, &Clause::test); };
    if (later.ends || earlier.condition().empty()) return std::nullopt;
    if (is_retreat(first) && second.verb == Verb::Advance && later.condition().empty() &&
        std::ranges::any_of(earlier.condition(), is_distance))
        return fmt::format("this line undoes `{}` above it, so the troops will go to and fro", earlier.text);
    const auto condition_of = [](const Line& line) { return line.words.substr(0, line.words.find(" :")); };
    if (first.formation != nullptr && second.formation != nullptr && first.formation != second.formation &&
        stance_of(first.verb) == Stance::Forms && stance_of(second.verb) == Stance::Forms &&
        !later.condition().empty() && condition_of(earlier) == condition_of(later))
        return fmt::format("this line undoes `{}` above it, so the troops will change formation back and forth",
                           earlier.text);
    return std::nullopt;
}

class ListWarner {
public:
    ListWarner(const View& view, const CheckedOrders& orders, Diagnostics& diagnostics)
        : view_(view), orders_(orders), diagnostics_(diagnostics) {}

    void warn_of(const Addressee& to, const OrderList& list) {
        if (list.lines.empty()) return;
        unchecked(to, list);
        for (std::size_t i = 0; i < list.lines.size(); ++i) {
            absent_enemy(list.lines[i], list.line_origins[i]);
            out_of_reach(to, list, i);
            undoing(list, i);
            idle_commander(to, list.lines[i], list.line_origins[i]);
            out_of_range(to, list, i);
            nothing_to_materialize(to, list.lines[i], list.line_origins[i]);
            doubtful_subject(list.lines[i], list.line_origins[i]);
            if (!to.troops.empty() && on_table(*to.troops.front()))
                no_way(*to.troops.front(), list.lines[i], list.line_origins[i]);
            if (to.unit != nullptr && on_table(*to.unit))
                wrong_formation(*to.unit, list.lines[i], list.line_origins[i]);
        }
    }

private:
    void unchecked(const Addressee& to, const OrderList& list) {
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

    void out_of_reach(const Addressee& to, const OrderList& list, std::size_t index) {
        const Line& line = list.lines[index];
        const Condition& condition = line.stages.front().condition;
        if (!condition.empty() && std::ranges::none_of(condition, [&](const AllOf& all) {
                return can_be_true(all, view_.setting->turns);
            })) {
            return diagnostics_.warn(
                list.line_origins[index],
                "this line can never be reached, because its condition cannot be true in this game",
                "Check the condition.");
        }
        // Troops that cannot move as they are pass over a march, and may well be what a later line is for.
        const auto moves = [](const Unit* unit) { return can(body_of(*unit), Ability::Move); };
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            const auto reason = why_unreachable(list.lines[earlier], line);
            if (!reason || (stance_of(steps_of(list.lines[earlier]).back()->verb) != Stance::Holds &&
                            !has_task(list.lines[earlier]) && !std::ranges::all_of(to.troops, moves)))
                continue;
            return diagnostics_.warn(list.line_origins[index], *reason,
                                     "Put it higher in the list, or join the two with `then`.");
        }
    }

    void undoing(const OrderList& list, std::size_t index) {
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            if (const auto how = how_it_undoes(list.lines[earlier], list.lines[index]))
                return diagnostics_.warn(list.line_origins[index], *how,
                                         "Give it a condition that is false whenever that one is true.");
        }
    }

    void idle_commander(const Addressee& to, const Line& line, const Origin& origin) {
        if (to.unit == nullptr || !is_commander(*to.unit) || to.unit->command.empty()) return;
        for (const Step* step : steps_of(line)) {
            const Unit* joined = step->verb == Verb::Join ? find_named(view_.units, step->friend_name) : nullptr;
            if (joined != nullptr && !contains(view_.commands_over(*joined), to.unit->command))
                diagnostics_.warn(
                    origin, fmt::format("{} does not command {}, so he will not help it", to.name, joined->name),
                    fmt::format("He helps only the units of {}.", to.unit->command));
        }
    }

    // `if enemy in square and disordered` is legal, but the second half is about the unit itself.
    void doubtful_subject(const Line& line, const Origin& origin) {
        const Clause* before = nullptr;
        for (const AllOf& all : line.stages.front().condition) {
            for (const Clause& clause : all) {
                const auto fits_any_subject = [](ClauseTest test) {
                    return test == ClauseTest::At || test == ClauseTest::InFormation ||
                           test == ClauseTest::InCover || test == ClauseTest::HasStatus;
                };
                if (before != nullptr && before->subject != ClauseSubject::Self && clause.names_nobody &&
                    (fits_any_subject(before->test) || &clause == &all.front()) && fits_any_subject(clause.test)) {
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
            router.has_way({unit.pose.at, step.place->at}))
            return;
        diagnostics_.warn(origin, fmt::format("{} has no way to get there", unit.name),
                          "Look for a bridge on the map, or choose a place on this side.");
    }

    // Fire is worth a warning only if nothing else that the troops have been told could bring them nearer.
    void out_of_range(const Addressee& to, const OrderList& list, std::size_t index) {
        const Line& line = list.lines[index];
        const Step& step = line.stages.front().action.back();
        if (list.lines.size() > 1 || step.verb != Verb::Fire || step.aim != TargetChoice::Named ||
            !line.condition().empty() || to.unit == nullptr || !on_table(*to.unit) ||
            view_.contacts[step.contact].trace != ContactState::InSight)
            return;
        const Contact& target = view_.contacts[step.contact];
        const Length range = gap(footprint_of(*to.unit), Footprint(target.pose, target.size));
        const Length reach = fire_range(body_of(*to.unit));
        if (reach == Length{} || range <= reach) return;
        diagnostics_.warn(list.line_origins[index],
                          fmt::format("{} is {}\" away, and {} can fire only {}\"", label_of(step.contact),
                                      about_inches(range), to.name, about_inches(reach)),
                          fmt::format("It will wait for him to come nearer. To go to him, write `attack {}`.",
                                      label_of(step.contact)));
    }

    void nothing_to_materialize(const Addressee& to, const Line& line, const Origin& origin) {
        if (to.serial == nullptr || line.stages.front().action.front().verb != Verb::Materialize ||
            has_blocks_waiting(view_.units, *to.serial))
            return;
        diagnostics_.warn(origin, to.name + " has no blocks waiting at an entry, so it cannot materialize",
                          "To put its troops on the table, write `reveal all`.");
    }

    void absent_enemy(const Line& line, const Origin& origin) {
        for (const ContactId id : contacts_named(line)) {
            const Contact& contact = view_.contacts[id];
            if (is_gone(contact)) {
                diagnostics_.warn(origin, fmt::format("{} is out of the battle", contact_text(id, contact)),
                                  "Name another enemy, or remove the line.");
            } else if (contact.trace == ContactState::LastSeen &&
                       line.stages.front().action.back().aim == TargetChoice::Named) {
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
        if (stance == Stance::Holds || stance == Stance::Forms || has_trait(verb, VerbTrait::Manoeuvre) ||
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
        const auto reforms = [](const SourcedLine& sourced) {
            return std::ranges::any_of(steps_of(*sourced.line),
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
    const CheckedOrders& orders_;
    Diagnostics& diagnostics_;
};

// Says how such a line differs from what it was in release 1.0.0, if it does.
std::string_view change_in_meaning(const Line& line) {
    if (!line.ends || has_task(line)) return "";
    if (!line.condition().empty()) return "once begun it is carried through, and once finished it can apply again";
    if (line.stages.back().goes_on) return "its last step now goes on, turn after turn";
    return line.stages.size() == 1 ? "it is now carried out once, and then leaves your pre-filled sheet" : "";
}

void warn_of_new_meanings(const OrderList& list, Diagnostics& diagnostics) {
    for (std::size_t i = 0; i < list.lines.size(); ++i) {
        if (const std::string_view change = change_in_meaning(list.lines[i]); !change.empty())
            diagnostics.warn(list.line_origins[i],
                             fmt::format("Galloper has been upgraded, and this line has changed: {}", change),
                             "Check its wording above.");
    }
}

}  // namespace

void warn_of_likely_mistakes(const NameIndex& names, const CheckedOrders& orders, Diagnostics& diagnostics) {
    ListWarner warner(names.view(), orders, diagnostics);
    for (const auto& [name, lists] : orders.lists) {
        for (const OrderList& list : lists) {
            if (names.view().standing.is_from_first_release) warn_of_new_meanings(list, diagnostics);
            warner.warn_of(*names.find(name), list);
        }
    }
}

}  // namespace galloper::orders
