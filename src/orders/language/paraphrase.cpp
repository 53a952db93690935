#include "orders/language/paraphrase.hpp"

#include <fmt/core.h>

#include "orders/conditions/conditions.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {

namespace {

std::string stage_text(const Stage& stage, StepWording words, std::string_view self) {
    Strings steps;
    for (const Step& step : stage.action) {
        const auto in_words = row_for(step.verb).paraphrase;
        steps.push_back(in_words != nullptr ? in_words({words.view, step, words.for_blocks, words.for_command,
                                                        words.in_sequence, words.enemy})
                                            : std::string(word(step.verb)));
    }
    std::string text = join(steps, " and ");
    std::string enemy;
    if (!stage.waits_for.empty())
        text = "once " + condition_text(words.view, stage.waits_for, enemy, self) + ", " + text;
    enemy.clear();
    if (!stage.until.empty()) text += ", until " + condition_text(words.view, stage.until, enemy, self);
    if (stage.turns > 0) text += ", for " + counted(stage.turns, "turn", "turns");
    const Verb verb = stage.action.back().verb;
    return stage.goes_on && verb != Verb::StandFast && verb != Verb::KeepStation ? text + ", every turn" : text;
}

// Says how long the line lasts, wherever a player might expect otherwise.
std::string_view how_it_lasts(const Line& line) {
    const Stage& first = line.stages.front();
    const Step& step = first.action.back();
    if (line.repeats) return "; then start again";
    if (!line.ends) {
        const bool moves = has_trait(step.verb, VerbTrait::Endless) && stance_of(step.verb) != Stance::Holds &&
                           step.verb != Verb::KeepStation;
        return moves && !step.place && first.condition.empty() ? ", every turn" : "";
    }
    if (first.condition.empty())
        return line.stages.size() == 1 && step.wheel != 0 && !has_task(line) ? ", once" : "";
    if (has_task(line) || line.stages.back().goes_on) return "";
    if (line.stages.size() > 1 && is_ready_again_at_once(line))
        return ". It is ready to do this again in the next turn";
    const bool is_guarded =
        std::ranges::any_of(first.once_begun->condition, [](const AllOf& all) { return !all.empty(); });
    return is_guarded || is_for_once_only(line) ? "" : ". Once begun, this is carried through";
}

}  // namespace

std::string paraphrase(const View& view, const Line& line, Audience audience) {
    const std::vector<ContactId> named = contacts_named(line.stages.front());
    std::string enemy = named.empty() ? "" : contact_text(named.front(), view.contacts[named.front()]);
    const bool for_command = audience == Audience::Command;
    const std::string_view self = for_command && is_for_whole_command(line) ? "this command" : "this unit";
    const std::string condition = condition_text(view, line.condition(), enemy, self);
    Strings stages;
    for (const Stage& stage : line.stages)
        stages.push_back(stage_text(
            stage, {view, stage.action.back(), audience == Audience::Blocks, for_command, line.ends, enemy}, self));
    const std::string action =
        join(stages, "; then ") + std::string(audience == Audience::Dialogue ? "" : how_it_lasts(line));
    if (condition.empty()) return capitalised(action) + ".";
    return fmt::format("{} {}{}: {}.", line.condition().front().front().must_stay_true ? "While" : "If", condition,
                       is_task(line.stages.front().action.back().verb) ? ", as a turn begins" : "", action);
}

std::string place_text(const Place& place) {
    return place.name.empty() ? point_text(place.at) : place.name;
}

std::string StepWording::place() const {
    return step.place ? place_text(*step.place) : "";
}

std::string StepWording::via() const {
    Strings places;
    for (const Place& waypoint : step.via) places.push_back(place_text(waypoint));
    return places.empty() ? "" : " by way of " + list_with(places, "and");
}

std::string StepWording::facing() const {
    return step.facing ? ", and there face " + bearing_text(*step.facing) : "";
}

std::string StepWording::distance() const {
    if (!step.distance) return "";
    return fmt::format(" up to {}\" {}", exact_inches(*step.distance), in_sequence ? "in all" : "in each phase");
}

std::string StepWording::target(const std::string& unnamed) const {
    if (step.aim == TargetChoice::Named) return contact_text(step.contact, view.contacts[step.contact]);
    std::string kind = step.aim == TargetChoice::Best ? "the target that would lose most" : enemy_or(unnamed);
    if (step.target_is.empty()) return kind;
    std::string subject = "it";
    return kind + ", so long as " + condition_text(view, {step.target_is}, subject);
}

}  // namespace galloper::orders
