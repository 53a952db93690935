#include "report/text/common_story.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/geometry/polyline.hpp"
#include "model/map/map_view.hpp"

namespace galloper::report {
namespace {

// The lines sort into the order of the turn, whichever side's view they came from.
struct StoryLine {
    std::size_t phase = 0;
    std::size_t kind = 0;
    std::string words;
    std::optional<Point> at;  // Only a charge has this.

    auto operator<=>(const StoryLine&) const = default;
};

// Returns nothing unless the viewer knows the unit's name.
std::string name_and_side(const View& view, const Party& party) {
    const std::string name = party.unit      ? view.units[*party.unit].name
                             : party.contact ? view.contacts[*party.contact].name
                                             : "";
    return name.empty() ? "" : fmt::format("{} ({})", name, view.setting->sides[side_of(view, party)]);
}

std::string near_landmark(const View& view, Point at) {
    constexpr Length near = 8_in;
    std::pair<Length, std::string> nearest{near, ""};
    for (const Objective& objective : view.setting->objectives)
        nearest = std::min(nearest, {distance(objective.at, at), objective.name});
    for (const Feature& feature : view.field().ground().features()) {
        if (!feature.name.empty() && feature.shape == Shape::Area)
            nearest = std::min(nearest, {distance_to(feature.points, at), feature.name});
    }
    return nearest.second.empty() ? "" : ", near " + nearest.second;
}

bool is_contact(const ObservedEvent& event) {
    return event.has_outcome<observed::Move>(MoveResult::Contact) && event.to;
}

bool is_met(const View& view, const ObservedEvent& charge) {
    return std::ranges::any_of(view.events, [&](const ObservedEvent& event) {
        return is_contact(event) && event.phase == charge.phase && event.unit == charge.other &&
               event.other == charge.unit;
    });
}

// Returns nothing unless every side is bound to have seen this as the viewer did.
std::string words_for(const View& view, const ObservedEvent& event) {
    const std::string unit = name_and_side(view, event.unit);
    const std::string other = name_and_side(view, event.other);
    const bool is_open_table = view.setting->fog == Fog::Table;
    if (unit.empty()) return "";
    if (is_open_table && (event.is<observed::Flight>() || event.has_outcome<observed::Retreat>(RetreatKind::Routs)))
        return unit + " runs.";
    if (is_open_table && event.is<observed::Removal>() && !event.has_outcome<observed::Removal>(Fate::Rejoined))
        return unit + " is out of the battle.";
    if (other.empty()) return "";
    if (is_open_table && event.has_outcome<observed::Fire>(observed::Fire::Fired))
        return fmt::format("{} fires on {}.", unit, other);
    if (is_contact(event) && is_met(view, event))
        return unit < other ? fmt::format("{} and {} charge each other{}.", unit, other,
                                          near_landmark(view, event.to.value()))
                            : "";
    if (is_contact(event))
        return fmt::format("{} charges {}{}.", unit, other, near_landmark(view, event.to.value()));
    if (event.has_outcome<observed::Melee>(MeleeResult::Beaten))
        return fmt::format("{} is beaten hand to hand by {}.", unit, other);
    if (event.has_outcome<observed::Melee>(MeleeResult::Routed))
        return fmt::format("{} is broken hand to hand by {}.", unit, other);
    if (event.has_outcome<observed::Melee>(MeleeResult::Drawn))
        return fmt::format("{} and {} fight hand to hand, and neither gives way.", std::min(unit, other),
                           std::max(unit, other));
    return "";
}

// A side knows of each shot that it fires, and of each that is fired at it, even by troops that it cannot see.
std::string volleys_in(const View& view) {
    PerSide<int> volleys;
    for (const ObservedEvent& event : view.events) {
        if (event.has_outcome<observed::Fire>(observed::Fire::Fired) && event.as<observed::Fire>()->place.empty())
            ++volleys[event.unit.unit ? view.side.value() : enemy_of(view.side.value())];
    }
    if (volleys.first + volleys.second == 0) return "";
    return fmt::format("Volleys and salvoes fired: {} {}, {} {}.", view.setting->sides.first, volleys.first,
                       view.setting->sides.second, volleys.second);
}

// Both sides know of a battle or a skirmish that they have fought, and how it went.
void add_battles_of_day(const View& view, std::set<StoryLine>& lines) {
    for (const KnownBattle& battle : view.map->battles) {
        if (battle.day != view.turn || battle.outcome == BattleOutcome::Unknown) continue;
        lines.insert({.words = fmt::format(
                          "There has been a {} at {}, {}.", battle.is_skirmish ? "skirmish" : "battle",
                          view.setting->map->places()[battle.place].name,
                          battle.winner ? "won by " + view.setting->sides[*battle.winner] : "which was drawn")});
    }
}

std::set<StoryLine> story_in(const View& view) {
    std::set<StoryLine> lines;
    if (view.map) {
        add_battles_of_day(view, lines);
        return lines;
    }
    const Strings& phases = view.rules().phases;
    for (const ObservedEvent& event : view.events) {
        const std::string words = words_for(view, event);
        const auto phase = static_cast<std::size_t>(std::ranges::find(phases, event.phase) - phases.begin());
        if (!words.empty())
            lines.insert({phase, event.kind.index(),
                          (phase < phases.size() ? "Phase " + event.phase + ": " : "") + words,
                          event.is<observed::Move>() ? event.to : std::nullopt});
    }
    if (const std::string volleys = volleys_in(view); !volleys.empty())
        lines.insert({phases.size() + 1, 0, volleys});
    return lines;
}

}  // namespace

// Each side's view should give the same lines. Only those that both do give are told, in case one ever does not.
void add_common_story(View& spectators, const View& first, const View& second) {
    std::vector<StoryLine> lines;
    std::ranges::set_intersection(story_in(first), story_in(second), std::back_inserter(lines));
    for (const StoryLine& line : lines) {
        if (line.at)
            spectators.events.push_back({.phase = line.phase < spectators.rules().phases.size()
                                                      ? spectators.rules().phases[line.phase]
                                                      : std::string(turn_end),
                                         .kind = observed::Move{Verb::Charge, MoveResult::Contact},
                                         .to = line.at});
        spectators.notices.push_back(
            line.at ? fmt::format("{} ({} on the map).", without_full_stop(line.words), spectators.events.size())
                    : line.words);
    }
}

}  // namespace galloper::report
