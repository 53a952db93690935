#include "report/text/headings.hpp"

#include <fmt/format.h>

#include <array>

#include "model/map/map_view.hpp"

namespace galloper::report {
namespace {

std::string day_text(const View& view) {
    const Setting& setting = *view.setting;
    const bool is_told = view.map->awaits_battles || view.result;
    const auto time = time_of_turn(setting, is_told ? std::max(view.turn, 1) : view.open_turn());
    const std::string date = time ? date_text(*time) : "";
    if (view.map->awaits_battles)
        return fmt::format("Day {} of {}{}, before its battles", view.turn, setting.turns,
                           time ? " (" + date + ")" : "");
    const std::string day = view.turn <= 0 ? "Before day 1" : fmt::format("After day {}", view.turn);
    return fmt::format("{} of {}{}", day, setting.turns, !time ? "" : is_told ? ": " + date : ": dawn on " + date);
}

// If the sides' points are level, the last battle has decided.
std::string campaign_result_text(const Setting& setting, const CampaignResult& result) {
    const auto [fewer, more] = std::ranges::minmax(result.points);
    const std::string points = counted(more, "point", "points");
    if (!result.winner) return fmt::format(" It is drawn, at {} each.", points);
    const std::string& winner = setting.sides[*result.winner];
    return fewer == more
               ? fmt::format(" The sides have {} each, so this last battle wins it for {}.", points, winner)
               : fmt::format(" It is won by {}, by {} to {}.", winner, points, fewer);
}

std::string sequel_text(const Setting& setting, const Result& result) {
    if (!setting.title.empty()) return " The campaign goes on once the day's battles are over.";
    if (setting.campaign.empty() || setting.map) return "";
    if (!result.leads_to.empty()) return fmt::format(" The campaign goes on, to {}.", result.leads_to);
    const bool has_points = result.campaign && !result.campaign->points.empty();
    return " The campaign is over." + (has_points ? campaign_result_text(setting, *result.campaign) : "");
}

}  // namespace

std::string moment_text(const View& view) {
    if (view.map) return day_text(view);
    if (view.result && view.result->ending == Ending::Table) return "After the battle";
    if (view.pause) {
        const auto time = time_of_turn(*view.setting, view.open_turn());
        return fmt::format("Turn {} of {}{}, paused in {}", view.open_turn(), view.setting->turns,
                           time ? fmt::format(" ({})", clock_text(*time)) : "", view.pause->name());
    }
    if (view.turn < 0) return "Before the set-up";
    const std::string turn = view.turn == 0 ? "Before turn 1" : fmt::format("After turn {}", view.turn);
    const auto time = time_of_turn(*view.setting, view.open_turn());
    return fmt::format("{} of {}{}", turn, view.setting->turns,
                       time ? fmt::format(": {}, {}", clock_text(*time), date_text(*time)) : "");
}

std::string viewer_text(const View& view) {
    if (view.side) return fmt::format("Report for {} ({})", view.player, view.setting->sides[*view.side]);
    if (view.player == spectator) return "For spectators: only what both sides know";
    return view.player == umpire ? "The umpire's report: it shows both sides"
                                 : "After-action report, with the fog lifted";
}

std::string result_text(const View& view, const Result& result) {
    const PerSide<std::string>& sides = view.setting->sides;
    const std::string loser = result.winner ? sides[enemy_of(*result.winner)] : "";
    const bool by_clock = result.decided_by.empty() && view.armies.size() == 2 &&
                          view.armies.front().clock != view.armies.back().clock;
    const std::array<std::string, word_list<Ending>.size()> endings{
        by_clock ? "The last turn has been played, and its clock is the higher."
                 : fmt::format("The last {} has been played.", turn_word(*view.setting)),
        fmt::format("The losing side ({}) has broken{}.", loser,
                    view.map              ? ", whatever the score. Too many of its men are lost"
                    : view.armies.empty() ? ", whatever the score. Too many of its men are lost or routing"
                                          : ""),
        "Both sides have broken.",
        "One side has left the field.",
        "The umpire has ended it.",
        fmt::format("The losing side ({}) has resigned.", loser),
        "Both sides have agreed to it.",
        "It was fought on the club's own table, and the umpire has entered the result."};
    const std::string sequel = sequel_text(*view.setting, result);
    const std::string why = endings.at(static_cast<std::size_t>(result.ending)) +
                            (result.decided_by.empty() ? "" : " " + result.decided_by) + sequel;
    const std::string victory = result.grade ? fmt::format("A {} victory", word(*result.grade)) : "Victory";
    return result.winner ? fmt::format("{} for {}. {}", victory, sides[*result.winner], why)
                         : fmt::format("The {} is drawn. {}", game_word(*view.setting), why);
}

std::string draw_offer_text(const View& view, const DrawOffer& offer) {
    const Setting& setting = *view.setting;
    const auto chief = [&](Side side) { return setting.players[chief_of(setting, side)].name; };
    const std::string& answerer = chief(enemy_of(offer.side));
    return fmt::format("A draw is offered by {} ({}). The offer stands until {} {} is played. {}",
                       chief(offer.side), setting.sides[offer.side], turn_word(setting), offer.last_turn,
                       view.player == answerer
                           ? "To take it, write “accept draw: yes” in your sheet. To refuse it, play on."
                           : fmt::format("It is for {} to accept.", answerer));
}

std::string score_text(const Setting& setting, const Result& result, Side side) {
    const Score& score = result.scores[side];
    const std::string losses = counted(score.enemy_losses, "man", "men") +
                               (score.enemy_casualties.value_or(score.enemy_losses) + 10 <= score.enemy_losses
                                    ? fmt::format(", of whom about {} are killed, wounded or taken",
                                                  with_commas((score.enemy_casualties.value() + 5) / 10 * 10))
                                    : "");
    if (result.ending == Ending::Table || (setting.rules().army_points && !setting.map))
        return fmt::format("{} cost the enemy {}.", setting.sides[side], losses);
    return fmt::format(
        "{}: {}. {} for {} ({}), {}and {} for enemy losses of {}.", setting.sides[side],
        counted(score.points(), "point", "points"), score.objective_points, setting.map ? "places" : "objectives",
        score.objectives.empty() ? "none" : list_with(score.objectives, "and"),
        score.conditions.empty()
            ? ""
            : fmt::format("{} for conditions ({}), ", score.condition_points, join(score.conditions, "; ")),
        score.loss_points, losses);
}

std::string campaign_text(const Setting& setting) {
    if (setting.map) return "";
    if (setting.title.empty())
        return setting.campaign.empty() ? "" : fmt::format("{}, battle {}", setting.campaign, setting.battle);
    Strings parts{setting.campaign, setting.name.find(setting.title) == npos ? setting.title : ""};
    std::erase(parts, "");
    return join(parts, ": ");
}

std::string occasion_text(const View& view) {
    return fmt::format("{} {}{}", turn_word(*view.setting), view.open_turn(),
                       view.pause ? ", " + view.pause->name() : "");
}

}  // namespace galloper::report
