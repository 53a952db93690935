#include "report/workings.hpp"

#include <fmt/core.h>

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

Names values_of(const Sighting& told) {
    Names values;
    for (const Roll& roll : told.rolls) values.push_back(std::to_string(roll.value));
    return values;
}

// Those that are not a trial, a volley or a fight.
std::optional<std::string> plain_working(const Sighting& told) {
    const Names values = values_of(told);
    const int faces = told.rolls.front().faces;
    if (told.kind == Happening::Retreat)
        return fmt::format("{}d{} inches: {}.", values.size(), faces, join(values, ", "));
    if (told.kind == Happening::Snipe)
        return fmt::format("d{} to hit: {}.", faces, join(values, ". To confirm it: "));
    if (told.kind != Happening::Army) return std::nullopt;
    return fmt::format("d{}: {}{}, needing {} or more.", faces, values.front(),
                       adjustments_text(told.modifiers, ""), told.score.value_or(0) + total(told.modifiers));
}

std::string handful_working(const Sighting& told, int successes) {
    const Names values = values_of(told);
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
    if (const std::optional<std::string> plain = plain_working(told)) return *plain;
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
    if (told.kind == Happening::Fire || told.kind == Happening::Penetration)
        return fmt::format("{}, for {}% of the usual effect{}.{}", roll, score,
                           adjustments_text(told.modifiers, "%"), fraction);
    if (Flags{Happening::Melee, Happening::Tie, Happening::Bout, Happening::Leader}.has(told.kind))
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
