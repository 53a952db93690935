#include "report/campaign/map_tables.hpp"

#include <fmt/core.h>

#include "report/campaign/map_sentences.hpp"
#include "report/campaign/map_summary.hpp"
#include "report/campaign/map_tags.hpp"

namespace galloper::report {
namespace {

std::string state_of_force(const View& view, const Force& force) {
    if (!force.is_in_field()) return std::string(word(force.fate));
    Strings state;
    if (force.hungry_days > 0) state.emplace_back("starving");
    if (!force.is_supplied && men_of(force) > 0) state.emplace_back("out of supply");
    if (force.today.was_beaten) state.emplace_back("driven back");
    if (!force.screens.empty()) state.push_back("screening " + force.screens);
    if (force.player != view.player) state.push_back("under " + force.player);
    return join(state, ", ");
}

std::string gains_text(const ForceUnit& unit) {
    Strings gains;
    if (unit.replaced > 0) gains.push_back(counted(unit.replaced, "replacement", "replacements"));
    if (unit.ruled != 0) gains.push_back(ruled_text(unit));
    return join(gains, ", ");
}

TemplateSlots unit_row(const ForceUnit& unit) {
    TemplateSlots row;
    row.text("name", unit.name)
        .text("type", unit.quality.empty() ? unit.type->name : unit.quality + " " + unit.type->name);
    if (!unit.fights()) return std::move(row.rare_flag("gone", unit.men == 0));
    row.rare_text("men", with_commas(unit.men))
        .rare_text("began", with_commas(unit.began))
        .rare_flag("changed", unit.men != unit.began)
        .rare_text("gains", gains_text(unit))
        .rare_text("straggling", unit.stragglers > 0 ? with_commas(unit.stragglers) : "")
        .rare_text("lost", unit.lost() > 0 ? with_commas(unit.lost()) : "")
        .rare_text("spirit", unit.men > 0 ? fmt::format("{}%", unit.morale) : "")
        .rare_flag("gone", unit.men + unit.stragglers == 0);
    return row;
}

// The units are grouped by their own command, in the order in which the commands first appear.
std::vector<TemplateSlots> commands_in(const View& view, const Force& force) {
    Strings commands;
    for (const ForceUnit& unit : force.units) {
        if (!contains(commands, unit.command)) commands.push_back(unit.command);
    }
    std::vector<TemplateSlots> groups;
    for (const std::string& command : commands) {
        std::vector<TemplateSlots> rows;
        for (const ForceUnit& unit : force.units) {
            if (unit.command == command) rows.push_back(unit_row(unit));
        }
        Strings heading = command == force.name ? Strings() : chain_of_command(view.commands, force.side, command);
        heading.erase(std::ranges::find(heading, force.name), heading.end());
        groups.emplace_back()
            .text("heading", heading.empty() && commands.size() > 1 ? command : join(heading, ", "))
            .list("units", std::move(rows));
    }
    return groups;
}

TemplateSlots force_row(const View& view, const Force& force) {
    const RoadMap& map = *view.setting->map;
    const Muster muster = muster_of(force);
    const bool has_troops = force.is_in_field() && muster.men > 0;
    const ForceKind kind = kind_of(map.rules(), force);
    const std::string strength = !force.is_in_field() ? ""
                                 : !has_troops
                                     ? rough_strength_text(0, kind)
                                     : fmt::format("{} {}", with_commas(muster.men),
                                                   kind == ForceKind::AllArms ? "of all arms" : word(kind));
    TemplateSlots row;
    row.text("name", view.side ? force.name : fmt::format("{} ({})", force.name, view.setting->sides[force.side]))
        .text("where", force.is_in_field() ? spot_text(map, force.head) : "")
        .text("strength", strength)
        .text("stragglers", muster.stragglers > 0 ? counted(muster.stragglers, "straggler", "stragglers") : "")
        .text("morale", has_troops ? fmt::format("{}%", morale_of(force)) : "")
        .text("rations", has_troops ? rations_text(map.rules(), force) : "")
        .text("column", has_troops ? column_text(force) : "")
        .text("state", state_of_force(view, force))
        .flag("absent", !force.is_in_field());
    row.text("muster", !is_whole(muster) ? muster_text(muster) : "").list("commands", commands_in(view, force));
    return row;
}

TemplateSlots sighting_row(const View& view, const Sighting& sighting, const std::string& tag,
                           const std::string& name) {
    const bool is_there = sighting.state <= ContactState::LastSeen;
    const bool is_gone = !is_there && sighting.state != ContactState::Stale;
    TemplateSlots row;
    row.text("tag", tag)
        .text("name", name)
        .text("strength", is_gone ? "" : rough_strength_text(sighting.strength, sighting.kind))
        .text("where", is_gone ? "" : sighting_place_text(*view.setting->map, sighting))
        .text("state", sighting_age_text(sighting))
        .flag("absent", sighting.state != ContactState::InSight);
    return row;
}

void add_sightings(const View& view, TemplateSlots& slots) {
    const MapView& known = *view.map;
    std::vector<TemplateSlots> contacts;
    for (const ContactId id : known.contacts.ids()) {
        const Sighting& contact = known.contacts[id];
        contacts.push_back(
            sighting_row(view, contact, label_of(id), view.side ? sighting_text(id, contact) : contact.name));
    }
    std::vector<TemplateSlots> allies;
    allies.reserve(known.allies.size());
    for (std::size_t i = 0; i < known.allies.size(); ++i)
        allies.push_back(sighting_row(view, known.allies[i], ally_tag(i), known.allies[i].name));
    slots.list("sightings", std::move(contacts)).list("allies", std::move(allies));
}

std::vector<TemplateSlots> places_worth_holding(const View& view) {
    const Setting& setting = *view.setting;
    const bool is_kept_back = view.player == spectator && setting.fog != Fog::Table && !view.result;
    std::vector<TemplateSlots> rows;
    for (const PlaceId id : setting.map->places().ids()) {
        const MapPlace& place = setting.map->place(id);
        if (place.points == 0 && !place.depot) continue;
        Strings worth;
        if (place.points > 0) worth.push_back(counted(place.points, "point", "points"));
        if (place.depot) worth.push_back(fmt::format("a depot ({})", setting.sides[*place.depot]));
        const std::optional<Side> holder = view.map->holders.at(id.index);
        rows.emplace_back()
            .text("name", place.name)
            .text("worth", list_with(worth, "and"))
            .text("holder", holder         ? setting.sides[*holder]
                            : is_kept_back ? ""
                                           : "nobody");
    }
    return rows;
}

Strings state_of_country(const View& view) {
    const RoadMap& map = *view.setting->map;
    Strings lines;
    for (const BridgeId bridge : view.map->broken)
        lines.push_back(capitalised(map.bridges()[bridge].name) + " is broken.");
    for (const Foraged& foraged : view.map->foraged) {
        const MapPlace& place = map.place(foraged.place);
        const PlaceKind* kind = find_named(map.rules().places, place.kind);
        const int left = kind == nullptr ? 0 : std::max(kind->food - foraged.food, 0);
        lines.push_back(fmt::format("{} has been foraged, and could still feed {} for a day.", place.name,
                                    counted(left, "man", "men")));
    }
    return lines;
}

}  // namespace

void add_map_tables(const View& view, TemplateSlots& slots) {
    std::vector<TemplateSlots> forces;
    forces.reserve(view.map->forces.size());
    for (std::size_t i = 0; i < view.map->forces.size(); ++i)
        forces.emplace_back(force_row(view, view.map->forces[i])).text("tag", force_tag(i));
    std::vector<TemplateSlots> battles;
    battles.reserve(view.map->battles.size());
    for (const KnownBattle& battle : view.map->battles)
        battles.emplace_back()
            .text("title", battle.title + (battle.is_skirmish ? " (a skirmish)" : ""))
            .text("outcome", battle_outcome_text(view, battle));
    add_sightings(view, slots);
    slots.list("forces", std::move(forces))
        .list("battles", std::move(battles))
        .list("places", places_worth_holding(view))
        .texts("country", state_of_country(view));
}

}  // namespace galloper::report
