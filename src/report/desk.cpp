#include "report/desk.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "formats/fields.hpp"
#include "orders/block_checks.hpp"
#include "orders/dialogue.hpp"
#include "orders/orders.hpp"
#include "orders/prefill.hpp"
#include "orders/roll_call.hpp"
#include "orders/vocabulary.hpp"
#include "report/blocks_text.hpp"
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
        words.insert(words.end(), {strength_text(*unit.type, strength(unit)), fmt::format("morale {}", unit.morale),
                                   is_hidden(unit) ? "hidden in " + unit.serial : unit.formation->name});
    }
    add_all(words, words_for(unit.status));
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
    writer("arc", arc_of(body_of(unit)));
    return reach;
}

// To the builder a column is a unit with no check-off, which any of its blocks selects.
Json column_of(const Context& context, const View& view, const Serial& serial, const Column& column) {
    Names tags;
    for (const File& file : column.files)
        tags.push_back(tag_of({.unit = FriendId{static_cast<std::size_t>(
                                   std::ranges::find(view.units, file.block, &Unit::name) - view.units.begin())}}));
    Json entry{{"tag", tags.empty() ? "" : tags.front()}, {"name", column.name}};
    if (tags.empty() || serial.player != view.player) return entry;
    Unit head = *find_named(view.units, column.files.front().block);
    if (!on_table(head)) head.pose.at = column.trail.front();
    Json reach = reach_of(context, view.rules(), head);
    reach["move"] = encode(context, serial.rates.off_road / std::ssize(view.rules().phases));
    reach["detection"] = encode(context, view.rules().blocks.value().detected_within);
    Names state = state_of(view, serial, column);
    state.insert(state.begin(), {size_text(view, column), head.formation->name});
    entry["orders"] = {
        {"command", ""},  {"type", head.type->name}, {"checks", 0},           {"state", join(state, ", ")},
        {"reach", reach}, {"blocks", tags},          {"hides", serial.troops}};
    return entry;
}

Json units_of(const Context& context, const View& view) {
    Json units = Json::array();
    for (const Serial& serial : view.serials) {
        for (const Column& column : serial.columns) units.push_back(column_of(context, view, serial, column));
    }
    for (const FriendId id : view.units.ids()) {
        const Unit& unit = view.units[id];
        if (is_block(unit)) continue;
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

template <class Wanted>
Json actions_where(const Vocabulary& vocabulary, Wanted wanted) {
    Json indices = Json::array();
    for (std::size_t i = 0; i < vocabulary.actions.size(); ++i) {
        if (wanted(vocabulary.actions[i])) indices.push_back(i);
    }
    return indices;
}

Json types_of(const RuleBook& rules, const Vocabulary& vocabulary) {
    Json types = Json::object();
    const auto add = [&](const TroopType& type, const Names& doctrine) {
        types[type.name] = {
            {"actions", actions_where(vocabulary, [&](const Wording& action) { return suits(action, type); })},
            {"doctrine", doctrine}};
    };
    for (const TroopType& type : rules.types) {
        Names doctrine;
        for (const Line& line : doctrine_for(rules, type)) doctrine.push_back(line.text);
        add(type, doctrine);
    }
    if (rules.blocks) add(rules.blocks->foot.type, {"enter"});
    if (rules.blocks) add(rules.blocks->mounted.type, {"enter"});
    return types;
}

// The enemy may have blocks that this player knows nothing of, so any unit may want a list for displacement.
Json occasions_of(const RuleBook& rules, const Vocabulary& vocabulary) {
    Json occasions = Json::object();
    for (const Occasion occasion : all_values<Occasion>()) {
        if (!is_played(rules, occasion)) continue;

        const auto wanted = [&](const Wording& action) {
            return suits(occasion, action.verb.value()) && action.formation == nullptr &&
                   !action.pattern.starts_with("rally") &&
                   (occasion != Occasion::BeingHit || action.pattern.find("PLACE") == nowhere);
        };
        occasions[word(occasion)] = {{"actions", actions_where(vocabulary, wanted)},
                                     {"serials_only", occasion == Occasion::Detection}};
    }
    return occasions;
}

Json pause_of(const View& view, const Context& context, const Pause& pause) {
    Json questions = Json::array();
    for (const Question& question : pause.questions) {
        Json foes = Json::array();
        Json options = Json::array();
        for (const Party& foe : question.foes) foes.push_back(tag_of(foe));
        for (const Offer& option : question.options) {
            options.push_back(encode(context, option));
            if (pause.call == Call::Answers) options.back()["cue"] = cue_for(question, option);
            Json& would = options.back()["would"] = Json::array();
            for (const Answer& answer : option.answers) would.push_back(answer_text(view, answer));
        }
        questions.push_back(
            {{"unit", view.units[question.unit.unit.value()].name}, {"enemies", foes}, {"options", options}});
    }
    return {{"phase", pause.phase},
            {"step", word(pause.call)},
            {"checkoff", encode(context, pause.checks)},
            {"questions", questions},
            {"priorities", priorities_text(view)}};
}

Json staff_of(const View& view) {
    const Setting& setting = *view.setting;
    Json staff{{"allies", Json::array()},
               {"enemies", Json::array()},
               {"chief", setting.players[chief_of(setting, view.side.value())].name},
               {"rides", setting.fog == Fog::Command},
               {"pauses", setting.pace != Pace::Turn}};
    for (const Seat& seat : setting.players) {
        if (seat.name != view.player) staff[seat.side == view.side ? "allies" : "enemies"].push_back(seat.name);
    }
    return staff;
}

}  // namespace

bool writes_sheet(const View& view) {
    if (!view.side || view.result) return false;
    const Setting& setting = *view.setting;
    const bool leads_allies = setting.players[chief_of(setting, *view.side)].name == view.player &&
                              std::ranges::count(setting.players, view.side, &Seat::side) > 1;
    const bool is_away = !view.standing.deputy.text.empty() && view.standing.stand_in(view.open_turn());
    return !is_idle(view) || (view.turn >= 0 && (leads_allies || is_away));
}

bool is_idle(const View& view) {
    return view.side && !view.result && !view.pause &&
           std::ranges::none_of(view.units, [&](const Unit& unit) { return view.orders(unit); });
}

std::string desk_json(const View& view, Draft prefilled) {
    const Context context{view.setting.get(), &view};
    const Vocabulary vocabulary = vocabulary_for(view);
    const RollCall roll(view);
    const Draft draft = with_proper_names(std::move(prefilled), roll);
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
    // Looking a key up would go through all the others.
    Json::object_t::Container& contacts = (desk["contacts"] = Json::object()).get_ref<Json::object_t&>();
    for (const ContactId id : view.contacts.ids())
        contacts.emplace_back(label_of(id), contact_text(id, view.contacts[id]));
    desk["places"] = Json::object();
    const Glossary<Place>& places = roll.lexicon().places;
    for (const std::string& name : places.names()) desk["places"][name] = encode(context, places.find(name)->at);
    desk["types"] = types_of(view.rules(), vocabulary);
    desk["occasions"] = occasions_of(view.rules(), vocabulary);
    desk["units"] = units_of(context, view);
    desk["staff"] = staff_of(view);
    if (view.pause) desk["pause"] = pause_of(view, context, *view.pause);
    if (!view.setting->campaign.empty()) desk["battle"] = view.setting->battle;
    return on_one_line(desk);
}

}  // namespace galloper
