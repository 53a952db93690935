#include "report/desk.hpp"

#include <fmt/core.h>

#include "formats/fields.hpp"
#include "orders/orders.hpp"
#include "orders/prefill.hpp"
#include "orders/roll_call.hpp"
#include "orders/vocabulary.hpp"
#include "report/map_troops.hpp"

namespace galloper {

void describe(auto& io, Is<Wording> auto& wording) {
    io("topic", wording.topic);
    io("pattern", wording.pattern);
}

void describe(auto& io, Is<Blank> auto& blank) {
    io("label", blank.label);
    io("pointing", blank.pointing);
    io("choices", blank.choices);
    io("number", blank.number);
}

namespace {

std::string state_of(const Unit& unit) {
    Names words{unit.type->name};
    if (!is_commander(unit)) {
        words.insert(words.end(), {counted(strength(unit), unit.type->one, unit.type->many),
                                   fmt::format("morale {}", unit.morale), unit.formation->name});
    }
    for (const Status status : all_values<Status>()) {
        if (unit.status.has(status)) words.emplace_back(word(status));
    }
    if (!on_table(unit) && unit.enters) words.push_back("due at " + unit.enters->at);
    return join(words, ", ");
}

Json reach_of(const Context& context, const RuleBook& rules, const Unit& unit) {
    const Body body = body_of(unit);
    Json reach = Json::object();
    Writer writer(context, reach);
    writer("at", unit.pose.at);
    writer("facing", unit.pose.facing);
    writer("front", body.footprint.size().front);
    writer("depth", body.footprint.size().depth);
    writer("move", phase_move(body));
    writer("charge", charge_reach(rules, body));
    writer("range", fire_range(body));
    writer("arc", unit.formation->arc);
    return reach;
}

Json units_of(const Context& context, const View& view) {
    Json units = Json::array();
    for (const FriendId id : view.units.ids()) {
        const Unit& unit = view.units[id];
        Json& entry = units.emplace_back(Json{{"tag", tag_of({.unit = id})}, {"name", unit.name}});
        if (!view.orders(unit)) continue;
        entry["orders"] = {{"command", unit.command},
                           {"type", unit.type->name},
                           {"checks", checks_for(view.rules(), unit)},
                           {"state", state_of(unit)},
                           {"reach", on_table(unit) ? reach_of(context, view.rules(), unit) : Json()}};
    }
    return units;
}

Draft with_proper_names(Draft draft, const RollCall& roll) {
    for (WrittenCheck& entry : draft.orders.checkoff) entry.name.text = roll.find(entry.name.text)->name;
    for (WrittenDeclaration& entry : draft.orders.declarations) entry.name.text = roll.find(entry.name.text)->name;
    return draft;
}

Json types_of(const RuleBook& rules, const Vocabulary& vocabulary) {
    Json types = Json::object();
    for (const TroopType& type : rules.types) {
        Json& entry = types[type.name] = {{"actions", Json::array()}, {"doctrine", Json::array()}};
        for (std::size_t i = 0; i < vocabulary.actions.size(); ++i) {
            if (suits(vocabulary.actions[i], type)) entry["actions"].push_back(i);
        }
        for (const Line& line : doctrine_for(rules, type)) entry["doctrine"].push_back(line.text);
    }
    return types;
}

}  // namespace

bool writes_sheet(const View& view) {
    return view.side && !view.result &&
           std::ranges::any_of(view.units, [&](const Unit& unit) { return view.orders(unit); });
}

std::string desk_json(const View& view) {
    const Context context{view.setting.get(), &view};
    const Vocabulary vocabulary = vocabulary_for(view);
    const RollCall roll(view);
    const Draft draft = with_proper_names(prefill(view), roll);
    Json desk = Json::object();
    Writer writer(context, desk);
    writer("game", view.setting->game);
    writer("turn", view.open_turn());
    writer("player", view.player);
    writer("key", view.key);
    writer("commitment", view.dice.front().next);
    writer("phases", view.rules().phases);
    writer("commands", view.commands);
    writer("actions", vocabulary.actions);
    writer("conditions", vocabulary.conditions);
    writer("orders", draft.orders);
    writer("notes", draft.notes);
    for (const auto& [name, blank] : vocabulary.blanks) desk["blanks"][name] = encode(context, blank);
    desk["contacts"] = Json::object();
    for (const ContactId id : view.contacts.ids())
        desk["contacts"][label_of(id)] = contact_text(id, view.contacts[id]);
    desk["places"] = Json::object();
    const Glossary<Place>& places = roll.lexicon().places;
    for (const std::string& name : places.names()) desk["places"][name] = encode(context, places.find(name)->at);
    desk["types"] = types_of(view.rules(), vocabulary);
    desk["units"] = units_of(context, view);
    return desk.dump();
}

}  // namespace galloper
