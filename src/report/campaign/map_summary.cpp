#include "report/campaign/map_summary.hpp"

#include <fmt/core.h>

#include <set>

#include "orders/map/map_language.hpp"
#include "report/campaign/map_sentences.hpp"

namespace galloper::report {
namespace {

constexpr std::size_t most_sightings_named = 8;
constexpr int low_morale = 75;

bool is_news(const MapEvent& event) {
    constexpr std::array kinds{MapEventKind::Takes,        MapEventKind::FindsBridgeBroken,
                               MapEventKind::BreaksBridge, MapEventKind::MendsBridge,
                               MapEventKind::Retreats,     MapEventKind::Surrenders,
                               MapEventKind::IsDestroyed,  MapEventKind::TakesSurrender,
                               MapEventKind::SupplyCut,    MapEventKind::Starves};
    return contains(kinds, event.kind);
}

// Lists either the enemies that are in sight, or those that were seen in the day and no longer are.
std::string sightings_news(const View& view, ContactState state) {
    const RoadMap& map = *view.setting->map;
    const bool is_in_sight = state == ContactState::InSight;
    Strings seen;
    for (const ContactId id : view.map->contacts.ids()) {
        const Sighting& contact = view.map->contacts[id];
        if (!view.side || contact.state != state || contact.day < view.turn) continue;
        seen.push_back(fmt::format("{} {} {}{}", sighting_text(id, contact), contact.spot.leg ? "near" : "at",
                                   map.place(map.nearest_place(contact.spot)).name,
                                   is_in_sight ? "" : " at " + hour_text(contact.minute)));
    }
    if (seen.empty()) return "";
    return fmt::format(
        "{}: {}.",
        is_in_sight ? "The enemy in sight" : fmt::format("Seen on day {}, and now out of sight", view.turn),
        list_of_at_most(most_sightings_named, seen, "more"));
}

void add_troubles(const MapRules& rules, const Force& force, Strings& lines) {
    if (force.hungry_days > 0)
        lines.push_back(
            fmt::format("{} has had nothing to eat for {}, and is losing men. It must forage, or find a "
                        "road to a depot.",
                        force.name, counted(force.hungry_days, "day", "days")));
    else if (!force.is_supplied && rules.supply)
        lines.push_back(
            fmt::format("{} is out of supply, and has {} left.", force.name, rations_text(rules, force)));
    if (force.today.was_beaten) lines.push_back(force.name + " has been driven back, and needs new orders.");
    if (morale_of(force) < low_morale)
        lines.push_back(
            fmt::format("The morale of {} is down to {}%. Rest will restore it.", force.name, morale_of(force)));
}

// A force that a reaction has sent back is not where its orders would have taken it.
void add_falls_back(const View& view, Strings& lines) {
    std::optional<orders::MapLexicon> names;
    std::set<std::string> told;
    for (const MapEvent& event : view.map->events) {
        if (event.kind != MapEventKind::Follows || !fold(event.line).starts_with("if ")) continue;
        const Force* force = find_named(view.map->forces, event.force);
        if (force == nullptr || force->player != view.player || !force->is_in_field() || force->today.was_beaten ||
            force->today.marched.empty())
            continue;
        if (!names) names.emplace(view);
        const auto line = orders::parse_map_line(event.line, *names);
        if (line && contains(line->steps, orders::MapVerb::FallBack, &orders::MapStep::verb) &&
            told.insert(force->name).second)
            lines.push_back(fmt::format("{} fell back at {}, by the line “{}”. It is now {}.", force->name,
                                        hour_text(event.minute), event.line,
                                        spot_text(*view.setting->map, force->head)));
    }
}

std::string weather_forecast(const View& view) {
    const MapGoing* weather = find_named(view.setting->map->rules().weather, view.map->weather);
    if (weather == nullptr) return "";
    Strings effects;
    if (weather->pace != 100) effects.push_back(fmt::format("march at {}% of their pace", weather->pace));
    if (weather->sight != 100) effects.push_back(fmt::format("see {}% as far as usual", weather->sight));
    return fmt::format("The weather on day {}: {}.{}", view.map->awaits_battles ? view.turn : view.open_turn(),
                       weather->name, effects.empty() ? "" : " Troops " + list_with(effects, "and") + ".");
}

std::string army_muster_text(const View& view, Side side) {
    Muster army;
    for (const Force& force : view.map->forces) {
        if (force.side == side) army.add(muster_of(force));
    }
    if (army.began == 0) return "";
    const std::string whose = !view.side                      ? view.setting->sides[side]
                              : is_split(*view.setting, side) ? "The forces that you are with"
                                                              : "Your side";
    return fmt::format("{}: {}", whose, muster_text(army));
}

std::string points_for_places(const View& view) {
    const Setting& setting = *view.setting;
    PerSide<int> points;
    for (const PlaceId id : setting.map->places().ids()) {
        if (const std::optional<Side> holder = view.map->holders.at(id.index))
            points[*holder] += setting.map->place(id).points;
    }
    if (points.first + points.second == 0) return "";
    return fmt::format("Points for places{}: {} {}, {} {}.",
                       view.side && setting.fog != Fog::Table ? ", as far as you know" : "", setting.sides.first,
                       points.first, setting.sides.second, points.second);
}

std::string way_to_win_campaign(const Setting& setting) {
    const MapRules& rules = setting.map->rules();
    const std::string for_losses =
        rules.men_per_point > 0
            ? fmt::format(", and one for each {} that the enemy loses", counted(rules.men_per_point, "man", "men"))
            : "";
    return fmt::format(
        "To win, have more points after day {}. You have points for the places that you hold{}. An "
        "army that loses {}% of its men breaks, and has lost.",
        setting.turns, for_losses, rules.breaks_at);
}

std::string replacement_text(const View& view, const Replacement& draft) {
    return fmt::format("Replacements{}: {}{}, {}.", view.side ? "" : " (" + view.setting->sides[draft.side] + ")",
                       counted(draft.men, "man", "men"), draft.command.empty() ? "" : " for " + draft.command,
                       draft.day > view.turn ? fmt::format("due on day {}", draft.day)
                                             : "waiting until a force that is in supply needs them");
}

}  // namespace

std::string ruled_text(const Muster& muster) {
    return fmt::format("{} {} by the umpire", with_commas(std::abs(muster.ruled)),
                       muster.ruled > 0 ? "added" : "taken away");
}

bool is_whole(const Muster& muster) {
    return muster.men == muster.began && muster.replaced == 0 && muster.ruled == 0;
}

std::string muster_text(const Muster& muster) {
    if (is_whole(muster)) return counted(muster.men, "man", "men") + ", with none lost.";
    std::string text = counted(muster.began, "man", "men") + " at the start";
    if (muster.replaced > 0) text += ", and " + counted(muster.replaced, "replacement", "replacements");
    if (muster.ruled != 0) text += ", with " + ruled_text(muster);
    Strings fates;
    for (const auto& [men, fate] :
         {std::pair(muster.men, "with the colours"), std::pair(muster.stragglers, "straggling"),
          std::pair(muster.casualties, "killed or wounded"), std::pair(muster.prisoners, "taken prisoner"),
          std::pair(muster.starved, "lost to hunger"), std::pair(muster.disbanded, "disbanded")}) {
        if (men > 0) fates.push_back(with_commas(men) + " " + fate);
    }
    return fmt::format("{}. There are now {}.", text, fates.empty() ? "none" : list_with(fates, "and"));
}

std::string battle_outcome_text(const View& view, const KnownBattle& battle) {
    const Setting& setting = *view.setting;
    if (battle.outcome == BattleOutcome::Unknown)
        return view.map->awaits_battles ? "It has still to be fought." : "You have not heard how it went.";
    Strings losses;
    for (const Side side : both_sides) {
        const auto index = static_cast<std::size_t>(side);
        if (index >= battle.losses.size() || (battle.is_skirmish && battle.losses[index] == 0)) continue;
        const int lost = battle.losses[index];
        const bool is_rough = view.side && !battle.is_skirmish && (side != view.side || is_split(setting, side));
        losses.push_back(fmt::format("{} {}{}", setting.sides[side], is_rough && lost > 0 ? "about " : "",
                                     lost > 0 ? with_commas(lost) : "none"));
    }
    return fmt::format("{}.{}", battle.winner ? "Won by " + setting.sides[*battle.winner] : "Drawn",
                       losses.empty() ? "" : " Men lost: " + join(losses, "; ") + ".");
}

Strings map_news_of(const View& view) {
    Strings news;
    if (view.map->awaits_battles)
        news.push_back(fmt::format(
            "The marches of day {} are over. The day ends once its battles have been fought.", view.turn));
    for (const KnownBattle& battle : view.map->battles) {
        if (battle.day == view.turn)
            news.push_back(fmt::format("{} at {}. {}", battle.is_skirmish ? "A skirmish" : "A battle",
                                       view.setting->map->place(battle.place).name,
                                       battle_outcome_text(view, battle)));
    }
    for (const MapEvent& event : view.map->events) {
        if (is_news(event)) news.push_back(map_sentence(event));
    }
    for (const ContactState state : {ContactState::InSight, ContactState::LastSeen})
        news.push_back(sightings_news(view, state));
    std::erase(news, "");
    return news;
}

Strings attention_of(const View& view) {
    Strings lines;
    if (view.result) return lines;
    for (const Force& force : view.map->forces) {
        if (force.is_in_field() && men_of(force) > 0 && view.side && force.player == view.player)
            add_troubles(view.setting->map->rules(), force, lines);
    }
    if (view.side) add_falls_back(view, lines);
    for (const MapEvent& event : view.map->events) {
        if (event.kind != MapEventKind::CannotObey || !view.side) continue;
        const Force* force = find_named(view.map->forces, event.force);
        if (force != nullptr && force->player == view.player) lines.push_back(map_sentence(event));
    }
    return lines;
}

Strings map_standing_of(const View& view) {
    Strings lines;
    if (!view.result) lines.push_back(weather_forecast(view));
    for (const Side side : both_sides) lines.push_back(army_muster_text(view, side));
    if (!view.result) {
        lines.push_back(points_for_places(view));
        for (const Replacement& draft : view.map->replacements) lines.push_back(replacement_text(view, draft));
        if (view.side) lines.push_back(way_to_win_campaign(*view.setting));
    }
    std::erase(lines, "");
    return lines;
}

}  // namespace galloper::report
