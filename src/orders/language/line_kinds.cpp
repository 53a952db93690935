#include "orders/language/line_kinds.hpp"

#include <algorithm>

#include "base/core/lists.hpp"
#include "orders/conditions/conditions.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

bool watches_for(const Stage& stage, Stance stance) {
    const auto watches = [&](const Clause& clause) {
        return clause.test == ClauseTest::Declares && clause.stance == stance && !clause.negated &&
               clause.subject != ClauseSubject::NoEnemy;
    };
    return std::ranges::any_of(stage.condition,
                               [&](const AllOf& all) { return std::ranges::any_of(all, watches); });
}

bool is_about_enemy(const Clause& clause) {
    return clause.subject == ClauseSubject::Enemy || clause.subject == ClauseSubject::Contact;
}

bool needs_close_enemy(const Condition& condition) {
    const auto is_close = [](const Clause& clause) {
        return is_about_enemy(clause) && clause.test != ClauseTest::InSight && clause.test != ClauseTest::At &&
               !clause.is_from_place && clause.friend_name.empty();
    };
    return !condition.empty() &&
           std::ranges::all_of(condition, [&](const AllOf& all) { return std::ranges::any_of(all, is_close); });
}

// Returns the parts of a condition that must still be true once the line has been set off. Those are the parts with
// `not`, `no`, `before` or `while`. A step that attacks also still needs the enemy that the condition describes.
Condition still_needed(const Condition& condition, const Step& step) {
    const bool attacks = step.aim != TargetChoice::None && !is_task(step.verb);
    Condition kept;
    for (const AllOf& all : condition) {
        AllOf& needed = kept.emplace_back();
        for (Clause clause : all) {
            const bool is_guard =
                clause.subject == ClauseSubject::NoEnemy || (clause.negated && !is_about_enemy(clause));
            if (!clause.must_stay_true && clause.subject == ClauseSubject::Contact &&
                clause.test == ClauseTest::Declares)
                clause = {.subject = ClauseSubject::Contact, .contact = clause.contact};
            const bool describes_target = attacks && is_about_enemy(clause) && clause.test != ClauseTest::Declares;
            if (clause.must_stay_true || is_guard || describes_target) needed.push_back(std::move(clause));
        }
    }
    return std::ranges::any_of(kept, &AllOf::empty) ? Condition() : kept;
}

bool is_endless(const Step& step) {
    return step.verb == Verb::Fire ||
           (has_trait(step.verb, VerbTrait::Endless) && (!step.distance || step.verb == Verb::KeepStation) &&
            !step.place && !step.stops_at);
}

bool has_an_end(const Step& step, bool has_condition) {
    const bool goes_to_place = step.place && (has_trait(step.verb, VerbTrait::March) ||
                                              step.verb == Verb::TakeCover || step.verb == Verb::Charge);
    const bool is_drill =
        stance_of(step.verb) == Stance::Forms || (step.verb == Verb::Face && step.aim == TargetChoice::None);
    const bool is_measured = step.stops_at || (step.verb != Verb::KeepStation && step.distance &&
                                               (step.heading || step.far_end || step.wheel != 0));
    return goes_to_place || step.verb == Verb::Wheel || (step.verb == Verb::Face && step.wheel != 0) ||
           (!has_condition && (is_drill || is_measured));
}

// A task is chosen as the turn begins. So a line that must answer the enemy in mid-turn gets the plain order.
void answer_at_once(Step& step, const Condition& condition) {
    const bool is_reaction = asks_for_declarations(condition);
    if (step.verb == Verb::Withdraw && is_reaction) step.verb = step.is_behind ? Verb::TakeCover : Verb::FallBack;
    const bool is_at_hand = is_reaction || (step.aim == TargetChoice::Enemy && needs_close_enemy(condition));
    if (step.verb != Verb::Attack || !is_at_hand) return;
    step.verb = Verb::Charge;
    step.formation = nullptr;
    if (!step.place) return;
    step.aim = TargetChoice::Enemy;
    step.target_is = {{.subject = ClauseSubject::Enemy, .test = ClauseTest::At, .place = *step.place}};
}

}  // namespace

void settle_how_it_ends(Line& line, const Condition& condition) {
    std::vector<Stage>& stages = line.stages.edit();
    answer_at_once(stages.front().action.back(), condition);
    Stage& last = stages.back();
    last.goes_on = line.stages.size() > 1 && !line.repeats && !last.is_prolonged() &&
                   is_endless(last.action.back()) && !needs_close_enemy(condition);
    line.ends = is_sequence(line) || has_an_end(last.action.back(), !condition.empty());
    for (Stage& stage : stages) {
        const Step& step = stage.action.back();
        const Condition needed = stage.goes_on ? condition : still_needed(condition, step);
        stage.condition = &stage == stages.data() ? condition : both(needed, stage.waits_for);
        if (!line.ends || stage.condition.empty() || stage.goes_on) continue;
        Stage begun = stage;
        begun.condition = both(needed, still_needed(stage.waits_for, step));
        stage.once_begun = std::make_shared<const Stage>(std::move(begun));
    }
}

bool is_sequence(const Line& line) {
    const Stage& first = line.stages.front();
    return line.stages.size() > 1 || line.repeats || first.is_prolonged() ||
           has_trait(first.action.back().verb, VerbTrait::DoneOnce) || is_task(first.action.back().verb);
}

void keep_standing(Line& line) {
    if (is_sequence(line)) return;
    line.ends = false;
    if (line.stages.front().once_begun) line.stages.edit().front().once_begun.reset();
}

bool is_ready_again_at_once(const Line& line) {
    const auto cannot_be_done_twice = [&](const Step* step) {
        return (step->place && line.stages.size() > 1) || step->wheel != 0 || step->verb == Verb::PassLines;
    };
    return line.repeats ||
           (needs_close_enemy(line.condition()) && !has_task(line) && line.stages.back().until.empty() &&
            std::ranges::none_of(steps_of(line), cannot_be_done_twice));
}

bool is_for_once_only(const Line& line) {
    const auto is_from_turn = [](const Clause& clause) { return clause.test == ClauseTest::FromTurn; };
    return !line.repeats && std::ranges::all_of(line.condition(), [&](const AllOf& all) {
        return std::ranges::all_of(all, is_from_turn);
    });
}

bool has_task(const Line& line) {
    return std::ranges::any_of(line.stages, [](const Stage& stage) { return is_task(stage.action.back().verb); });
}

bool is_for_whole_command(const Line& line) {
    const auto is_as_a_body = [](const Step* step) {
        return is_task(step->verb) || has_trait(step->verb, VerbTrait::Manoeuvre);
    };
    return std::ranges::any_of(steps_of(line), is_as_a_body) && !asks_for_declarations(line.condition());
}

bool is_plain_march(const Line& line) {
    const auto moves = [](const Step* step) {
        const Stance stance = stance_of(step->verb);
        return is_task(step->verb) || has_trait(step->verb, VerbTrait::Manoeuvre) ||
               has_trait(step->verb, VerbTrait::March) ||
               (step->place && (stance == Stance::Moves || stance == Stance::TakesCover));
    };
    return line.condition().empty() && std::ranges::any_of(steps_of(line), moves);
}

bool is_precaution(const Stage& stage) {
    return watches_for(stage, Stance::Charges) || watches_for(stage, Stance::Fires) ||
           watches_for(stage, Stance::Forms);
}

bool is_retort(const Stage& stage) {
    const Stance own = stance_of(stage.action.back().verb);
    return (own == Stance::Charges || own == Stance::Fires) && watches_for(stage, own);
}

}  // namespace galloper::orders
