#include "orders/plan/order_evaluator.hpp"

#include <bit>
#include <span>

#include "model/units/fire_effect.hpp"
#include "orders/conditions/conditions.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

constexpr std::string_view condition_false = "its condition did not hold";
constexpr std::string_view no_shot = "it had no clear shot within its range and arc";

// If the line is about no enemy, the unit avoids the nearest. But it does not turn to fall back from an enemy that
// is no danger.
std::optional<ContactId> nearest_to_avoid(const Surroundings& around, Verb verb) {
    const std::optional<ContactId> nearest =
        has_trait(verb, VerbTrait::AvoidsEnemy) ? around.nearest() : std::nullopt;
    return nearest && verb == Verb::FallBack && !around.measure(*nearest).matters ? std::nullopt : nearest;
}

bool singles_out_an_enemy(const Stage& stage) {
    return !contacts_named(stage).empty() || std::ranges::any_of(stage.condition, [](const AllOf& clauses) {
        return contains(clauses, ClauseTest::OnFlank, &Clause::test);
    });
}

// With one enemy ahead and another alongside, a unit falls back from the one ahead, unless the line singles out the
// other.
std::optional<ContactId> enemy_to_avoid(const Surroundings& around, const Stage& stage,
                                        const std::optional<NearbyEnemy>& subject) {
    const Verb verb = stage.action.back().verb;
    const std::optional<ContactId> avoided = subject ? subject->id : nearest_to_avoid(around, verb);
    const auto aspect = [&](ContactId id) {
        return aspect_of(around.body().footprint, around.indexed().body(id).centre());
    };
    if (verb != Verb::FallBack || !avoided || aspect(*avoided) != Aspect::Flank || singles_out_an_enemy(stage))
        return avoided;
    const std::vector<NearbyEnemy>& enemies = around.enemies();
    const auto ahead = std::ranges::find_if(
        enemies, [&](const NearbyEnemy& enemy) { return enemy.matters && aspect(enemy.id) == Aspect::Front; });
    return ahead != enemies.end() ? ahead->id : avoided;
}

// The nearest enemy may need a turn or a detour that a further one does not.
int rank_by_reach(const Choice& choice) {
    return !choice.planned->target ? 2 : choice.planned->falls_short ? 1 : 0;
}

Body firing_body(const Body& body, const Formation* forms) {
    return forms != nullptr ? formed_in(body, *forms) : body;
}

}  // namespace

OrderEvaluator::OrderEvaluator(Surroundings around, std::vector<SourcedLine> lines)
    : around_(std::move(around)), lines_(std::move(lines)), explored_(lines_.size()) {}

const std::vector<Choice>& OrderEvaluator::choices(std::size_t line) {
    std::optional<LineChoices>& found = explored_.at(line);
    if (!found) found = explore(line);
    return found->choices;
}

void OrderEvaluator::prefer(std::size_t line, ContactId target) {
    choices(line);
    std::ranges::stable_partition(explored_[line].value().choices,
                                  [&](const Choice& choice) { return choice.planned->target == target; });
}

bool OrderEvaluator::holds(const Choice& choice, const DeclarationLookup& declared) const {
    if (!condition_is_true(around_, *choice.stage, choice.enemy, &declared)) return false;
    if (choice.standing_for != nullptr && !is_true_for_unit(around_, choice.standing_for->condition, declared))
        return false;
    if (!choice.waits_for_target) return true;
    const ContactId target = choice.planned->target.value();
    const std::optional<HeardDeclaration> heard = declared(target);
    if (!heard) return false;
    const Body after = body_after(around_.indexed().body(target), *heard->planned);
    return clear_shot(around_.indexed(), around_.id(), firing_body(around_.body(), choice.planned->forms), target,
                      after)
        .has_value();
}

const Choice& OrderEvaluator::first(const std::function<bool(const Choice&)>& wanted) {
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        for (const Choice& choice : choices(line)) {
            if (wanted(choice)) return choice;
        }
    }
    throw std::logic_error("a unit can always hold");
}

const Choice& OrderEvaluator::undisturbed() {
    return first([&](const Choice& choice) { return holds(choice, silence); });
}

std::optional<std::string_view> OrderEvaluator::objection(std::size_t line, const DeclarationLookup& declared) {
    if (choices(line).empty()) return explored_[line].value().otherwise.text;
    std::string_view reason = condition_false;
    for (const Choice& choice : choices(line)) {
        if (holds(choice, declared)) return std::nullopt;
        if (condition_is_true(around_, *choice.stage, choice.enemy, &declared)) reason = no_shot;
    }
    return reason;
}

std::vector<Skip> OrderEvaluator::skips_before(const Choice& choice) const {
    std::vector<Skip> skips;
    for (std::size_t line = 0; line < choice.line; ++line) {
        const std::optional<LineChoices>& found = explored_[line];
        if (found && found->step > step_reached(line)) skips.push_back({lines_[line].key(), found->step});
    }
    return skips;
}

int OrderEvaluator::step_now(std::size_t line) {
    choices(line);
    return explored_[line].value().step;
}

const LineMemory* OrderEvaluator::memory_of(std::size_t line) const {
    const Unit& unit = around_.indexed().view().units[around_.id()];
    return unit.line_memories.empty() ? nullptr : find_line_memory(unit, lines_[line].key());
}

int OrderEvaluator::step_reached(std::size_t line) const {
    const LineMemory* line_memory = memory_of(line);
    return line_memory != nullptr ? line_memory->step : 0;
}

// Returns the stage with as much of its condition as still has to be tested. A command sets out on a manoeuvre as
// one body, and this returns null if the time for that has not come.
const Stage* OrderEvaluator::stage_to_read(std::size_t line, int index) const {
    const SourcedLine& sourced = lines_[line];
    const Stage& stage = sourced.line->stages.at(static_cast<std::size_t>(index));
    if (!stage.once_begun) return &stage;
    const LineMemory* line_memory = memory_of(line);
    if (line_memory != nullptr && line_memory->step == index && line_memory->began > 0)
        return stage.once_begun.get();
    if (index > 0 || sourced.source.empty() || !is_for_whole_command(*sourced.line)) return &stage;
    const IndexedView& indexed = around_.indexed();
    const bool has_come = indexed.once_for(sourced.line, [&] {
        std::vector<FriendId> troops = indexed.troops_of(sourced.source);
        std::erase_if(troops, [&](FriendId id) { return !indexed.own().has(id); });
        const auto has_begun = [&, key = sourced.key()](FriendId id) {
            const LineMemory* other = find_line_memory(indexed.view().units[id], key);
            return other != nullptr && other->has_begun();
        };
        return std::ranges::any_of(troops, has_begun) ||
               is_true_for_command(indexed, sourced.source, troops, stage.condition);
    });
    return has_come ? stage.once_begun.get() : nullptr;
}

bool OrderEvaluator::has_lasted_long_enough(std::size_t line, int index) const {
    const Stage& stage = lines_[line].line->stages.at(static_cast<std::size_t>(index));
    const LineMemory* line_memory = stage.turns > 0 ? memory_of(line) : nullptr;
    if (line_memory != nullptr && line_memory->step == index && line_memory->began > 0)
        return around_.indexed().view().turn >= line_memory->began + stage.turns;
    return !stage.until.empty() && is_true_for_unit(around_, stage.until, silence);
}

std::vector<Choice> OrderEvaluator::by_doctrine(const Choice& standing) const {
    std::vector<Choice> choices;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        if (lines_[line].source != from_doctrine || line == standing.line) continue;
        for (Choice& choice : explore(line).choices) {
            PlannedAction planned = *choice.planned;
            planned.sequence = standing.planned->sequence;
            choices.push_back({standing.line, choice.stage, choice.enemy,
                               std::make_shared<const PlannedAction>(std::move(planned)), choice.waits_for_target,
                               standing.stage});
        }
    }
    return choices;
}

// The target that would lose most comes first.
std::vector<ContactId> OrderEvaluator::best_targets(const Stage& stage) const {
    const IndexedView& indexed = around_.indexed();
    const Body firer = firing_body(around_.body(), stage.action.front().formation);
    if (!can(firer, Ability::Fire)) return {};
    std::vector<std::pair<std::int64_t, ContactId>> ranked;
    for (const NearbyEnemy& enemy : around_.enemies()) {
        const Body& target = indexed.body(enemy.id);
        if (!fits_as_target(around_, stage.action.back(), enemy)) continue;
        if (enemy.gap <= fire_range(firer)) {
            ranked.emplace_back(
                expected_losses(indexed.field(), firer, target, shot_at(indexed.field(), firer, target, enemy.gap)),
                enemy.id);
        } else if (around_.interacts(enemy.id)) {
            ranked.emplace_back(0, enemy.id);
        }
    }
    std::ranges::stable_sort(ranked, std::greater<>(), [](const auto& entry) { return entry.first; });
    std::vector<ContactId> targets(ranked.size());
    std::ranges::transform(ranked, targets.begin(), [](const auto& entry) { return entry.second; });
    return targets;
}

Possible<Choice> OrderEvaluator::choose(std::size_t line, int index, const Stage& stage,
                                        const std::optional<NearbyEnemy>& enemy,
                                        std::optional<ContactId> target) const {
    const IndexedView& indexed = around_.indexed();
    const Step& step = stage.action.back();
    if (!is_fit_for(*around_.body().type, step.verb)) return no_need("such troops cannot do that");
    if (step.aim == TargetChoice::Named && is_gone(indexed.view().contacts[step.contact]))
        return no_need("that enemy is out of the battle");
    if (step.aim == TargetChoice::Named && !indexed.in_sight(step.contact))
        return not_now("that enemy was not in sight");
    const bool lacks_target =
        !target || ((indexed.body(*target).type->arm == Arm::Commander || indexed.body(*target).type->is_block) &&
                    !has_trait(step.verb, VerbTrait::TargetsCommanders));
    if (step.aim != TargetChoice::None && lacks_target && (target || !step.place))
        return not_now(step.verb == Verb::Fire ? no_shot : "no enemy was near enough");
    auto planned =
        plan_action({indexed, around_.id(), lines_[line], index, enemy_to_avoid(around_, stage, enemy), target});
    if (!planned) return tl::make_unexpected(planned.error());
    if (would_undo_formation(line, *planned)) return not_now("a line above it kept the unit in its formation");
    Choice choice{line, &stage, enemy};
    if (step.verb == Verb::Fire && target) {
        choice.waits_for_target = !clear_shot(indexed, around_.id(), firing_body(around_.body(), planned->forms),
                                              *target, indexed.body(*target));
        if (choice.waits_for_target && !around_.interacts(*target)) return not_now(no_shot);
    }
    choice.planned = std::make_shared<const PlannedAction>(std::move(*planned));
    return choice;
}

// Whether one of the first `count` lines still asks for the formation that the unit is in. The lines that
// were planned for a task are looked at only if `counts_tasks` is set.
bool OrderEvaluator::is_ordered_to_keep_formation(std::size_t count, bool counts_tasks) const {
    return std::ranges::any_of(std::span(lines_).first(count), [&](const SourcedLine& sourced) {
        const Stage& stage = sourced.line->stages.front();
        return sourced.source != from_doctrine && (counts_tasks || !sourced.is_from_task) &&
               sourced.line->stages.size() == 1 && stage.action.back().verb == Verb::Form &&
               stage.action.back().formation == around_.body().formation && !stage.condition.empty() &&
               is_true_for_unit(around_, stage.condition, silence);
    });
}

// A square stays a square while the line that formed it is true. Only a line with a condition that the player
// chose, or the answer to an enemy's declaration, can take it out.
bool OrderEvaluator::would_undo_formation(std::size_t line, const PlannedAction& planned) const {
    const SourcedLine& sourced = lines_[line];
    const Condition& condition = sourced.line->condition();
    return planned.forms != nullptr && planned.forms != around_.body().formation &&
           sourced.source != from_doctrine &&
           (sourced.is_from_task ? !asks_for_declarations(condition) : condition.empty()) &&
           is_ordered_to_keep_formation(line, false);
}

OrderEvaluator::LineChoices OrderEvaluator::explore(std::size_t line) const {
    const Line& whole = *lines_[line].line;
    // Doctrine does not take a unit out of a formation that one of its player's lines still asks for.
    if (const Step& step = whole.stages.front().action.back();
        lines_[line].source == from_doctrine && step.verb == Verb::Form &&
        step.formation == around_.body().type->formations.front() &&
        is_ordered_to_keep_formation(lines_.size(), true))
        return {{}, {condition_false}, 0};
    const auto steps = static_cast<int>(whole.stages.size());
    for (int index = step_reached(line); index < steps; ++index) {
        LineChoices found = explore_step(line, index);
        if (!found.choices.empty() || !found.otherwise.settled || !whole.ends) return found;
    }
    return {{}, {"it is finished", true}, steps};
}

// There is always one entry. It is empty if the step has no target, or takes its target from its condition.
std::vector<std::optional<ContactId>> OrderEvaluator::targets_to_try(const Stage& stage) const {
    const Step& step = stage.action.back();
    std::vector<std::optional<ContactId>> targets;
    if (step.aim == TargetChoice::Best) std::ranges::copy(best_targets(stage), std::back_inserter(targets));
    if (targets.empty())
        targets.push_back(step.aim == TargetChoice::Named ? std::optional(step.contact) : std::nullopt);
    return targets;
}

OrderEvaluator::LineChoices OrderEvaluator::explore_step(std::size_t line, int index) const {
    if (is_task(lines_[line].line->stages.at(static_cast<std::size_t>(index)).action.back().verb))
        return {{}, {"that task had not been taken up as the turn began"}, index};
    const Stage* read = stage_to_read(line, index);
    if (read == nullptr) return {{}, {condition_false}, index};
    const Stage& stage = *read;
    const Step& step = stage.action.back();
    const bool varies = step.aim == TargetChoice::Enemy || has_trait(step.verb, VerbTrait::AvoidsEnemy);
    std::vector<std::optional<NearbyEnemy>> enemies = subjects_of(around_, stage);
    std::erase_if(enemies, [&](const std::optional<NearbyEnemy>& enemy) {
        return !condition_is_true(around_, stage, enemy, nullptr);
    });
    LineChoices found{{}, {condition_false}, index};
    if (enemies.empty()) return found;
    if (has_lasted_long_enough(line, index)) return {{}, {"its time was up", true}, index};

    for (const std::optional<ContactId> target : targets_to_try(stage)) {
        std::optional<Possible<Choice>> choice;
        for (const std::optional<NearbyEnemy>& enemy : enemies) {
            if (!choice || varies)
                choice = choose(line, index, stage, enemy,
                                step.aim == TargetChoice::Enemy && enemy ? enemy->id : target);
            if (*choice) {
                found.choices.emplace_back(**choice).enemy = enemy;
            } else if (found.otherwise.text == condition_false) {
                found.otherwise = choice->error();
            }
        }
    }
    std::ranges::stable_sort(found.choices, {}, rank_by_reach);
    if (!found.choices.empty() && found.choices.front().planned->does(Verb::StandFast) &&
        !around_.body().type->is_block)
        found.choices = by_doctrine(found.choices.front());
    return found;
}

std::optional<OrderEvaluator> first_evaluator(const IndexedView& indexed, const CheckedOrders& orders, FriendId id,
                                              std::vector<ContactId> interacting) {
    const Unit& unit = indexed.view().units[id];
    const Phases checks = orders.checks_of(unit);
    if (!on_table(unit) || checks.none() || unit.status.has(Status::Routing) || unit.status.has(Status::InMelee))
        return std::nullopt;
    const auto phase = static_cast<std::size_t>(std::countr_zero(checks.to_ulong()));
    return OrderEvaluator({indexed, id, std::move(interacting), by_label},
                          gather_lines(indexed.view(), orders, unit, phase));
}

}  // namespace galloper::orders
