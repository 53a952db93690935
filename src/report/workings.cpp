#include <fmt/core.h>

#include "report/narrative.hpp"

namespace galloper {
namespace {

std::string adjustments_text(const Adjustments& adjustments, std::string_view unit) {
    std::string text;
    for (const Adjustment& adjustment : adjustments)
        text += fmt::format(", {}{}{} {}", adjustment.add < 0 ? "−" : "+", std::abs(adjustment.add), unit,
                            adjustment.name);
    return text;
}

std::string red_working(const Sighting& told) {
    std::map<std::string, Names> by_side;
    for (const Roll& roll : told.rolls) by_side[roll.unit].push_back(std::to_string(roll.value));
    std::string text;
    for (const auto& [side, rolls] : by_side)
        text += fmt::format("d{} for {}: {}. ", told.rolls.front().faces, side, join(rolls, ", a tie; then "));
    return text + "The higher is Red.";
}

std::string handful_working(const Sighting& told, int successes) {
    Names values;
    for (const Roll& roll : told.rolls) values.push_back(std::to_string(roll.value));
    const std::string adjustments = adjustments_text(told.modifiers, "");
    return fmt::format(
        "{}d{}, needing {} or more{}: {}. {}.", values.size(), told.rolls.front().faces, told.score.value_or(0),
        adjustments.empty() ? "" : " (" + adjustments.substr(2) + ")", join(values, ", "),
        told.kind == Happening::Save ? counted(successes, "save", "saves") : counted(successes, "hit", "hits"));
}

}  // namespace

std::string working_for(const Sighting& told) {
    if (told.rolls.empty()) return "";
    if (told.kind == Happening::Red) return red_working(told);
    if (told.hits) return handful_working(told, *told.hits);
    const std::string roll = fmt::format("d{}: {}", told.rolls.front().faces, told.rolls.front().value);
    const std::string fraction = told.odds ? fmt::format(" For one more loss, d100: {}, needing {} or less.",
                                                         told.rolls.back().value, *told.odds)
                                           : "";
    const int score = told.score.value_or(0);
    if (told.kind == Happening::Situation) {
        return fmt::format("Situation Chart, as it {}. {} against morale {}{}{}: {}.", told.action, roll,
                           told.morale.value_or(0), adjustments_text(told.modifiers, ""),
                           told.score ? fmt::format(", which is {}%", score) : "", told.outcome);
    }
    if (told.kind == Happening::Fire)
        return fmt::format("{}, for {}% of the usual effect{}.{}", roll, score,
                           adjustments_text(told.modifiers, "%"), fraction);
    if (told.kind == Happening::Melee || told.kind == Happening::Tie)
        return fmt::format("{}{}: {} in all.{}", roll, adjustments_text(told.modifiers, ""), score, fraction);
    const bool by_morale = told.kind == Happening::Morale || told.kind == Happening::Rally;
    const bool is_peril = told.kind == Happening::Commander || told.kind == Happening::Collapse;
    const std::string basis = by_morale ? fmt::format(" (morale {}{})", score - total(told.modifiers),
                                                      adjustments_text(told.modifiers, ""))
                                        : "";
    return is_peril ? fmt::format("{}, where {} or less is fatal.", roll, score)
                    : fmt::format("{}, needing {} or less{}.", roll, score, basis);
}

}  // namespace galloper
