#include "formats/codec.hpp"

#include <cmath>

namespace galloper {

void not_understood(const Json& json) {
    throw MachineFailure("a stored file holds " + json.dump() + ", which is not understood");
}

void append(const Context& /*context*/, Length length, std::string& text) {
    text += exact_inches(length);
}

void decode(const Context& /*context*/, const Json& json, Length& length) {
    length.mils = std::llround(json.get<double>() * 1000);
}

void append(const Context& /*context*/, Point point, std::string& text) {
    text.append("[").append(exact_inches({point.x})).append(",").append(exact_inches({point.y})) += ']';
}

void decode(const Context& context, const Json& json, Point& point) {
    Length x;
    Length y;
    decode(context, json.at(0), x);
    decode(context, json.at(1), y);
    point = {x.mils, y.mils};
}

void append(const Context& /*context*/, Bearing bearing, std::string& text) {
    text += std::to_string(bearing.degrees());
}

void decode(const Context& /*context*/, const Json& json, Bearing& bearing) {
    bearing = Bearing(json.get<int>());
}

void append(const Context& /*context*/, Instant instant, std::string& text) {
    append_quoted(iso_text(instant), text);
}

void decode(const Context& /*context*/, const Json& json, Instant& instant) {
    const auto parsed = parse_instant(json.get<std::string>());
    if (!parsed) not_understood(json);
    instant = *parsed;
}

void append(const Context& context, Side side, std::string& text) {
    append_quoted(context.setting->sides[side], text);
}

void decode(const Context& context, const Json& json, Side& side) {
    const auto& name = json.get_ref<const std::string&>();
    side = name == context.setting->sides.first ? Side::First : Side::Second;
    if (name != context.setting->sides[side]) not_understood(json);
}

void append(const Context& context, Statuses statuses, std::string& text) {
    std::vector<Status> list;
    for (const Status status : all_values<Status>()) {
        if (statuses.has(status)) list.push_back(status);
    }
    append(context, list, text);
}

void decode(const Context& context, const Json& json, Statuses& statuses) {
    std::vector<Status> list;
    decode(context, json, list);
    for (const Status status : list) statuses.add(status);
}

void append(const Context& /*context*/, const TroopType* type, std::string& text) {
    append_quoted(type->name, text);
}

void decode(const Context& context, const Json& json, const TroopType*& type) {
    const RuleBook& rules = context.setting->rules();
    type = find_named(rules.types, json.get_ref<const std::string&>());
    if (rules.blocks && json == rules.blocks->foot.type.name) type = &rules.blocks->foot.type;
    if (rules.blocks && json == rules.blocks->mounted.type.name) type = &rules.blocks->mounted.type;
    if (type == nullptr) not_understood(json);
}

void append(const Context& /*context*/, const Formation* formation, std::string& text) {
    append_quoted(formation->name, text);
}

void decode(const Context& context, const Json& json, const Formation*& formation) {
    const RuleBook& rules = context.setting->rules();
    formation = find_named(rules.formations, json.get_ref<const std::string&>());
    if (rules.blocks && json == rules.blocks->column.name) formation = &rules.blocks->column;
    if (rules.blocks && json == rules.blocks->field.name) formation = &rules.blocks->field;
    if (formation == nullptr) not_understood(json);
}

void append(const Context& /*context*/, const Phrase& phrase, std::string& text) {
    append_quoted(phrase.text, text);
}

void decode(const Context& /*context*/, const Json& json, Phrase& phrase) {
    json.get_to(phrase.text);
}

void append(const Context& context, const Party& party, std::string& text) {
    text += '{';
    LineWriter writer(context, text);
    if (party.contact) writer("contact", label_of(*party.contact));
    if (party.unit) {
        writer("side", context.view->units[*party.unit].side);
        writer("name", context.view->units[*party.unit].name);
    }
    text += '}';
}

void decode(const Context& context, const Json& json, Party& party) {
    const View& view = *context.view;
    if (json.contains("contact")) {
        const int number = parse_whole(json["contact"].get<std::string>().substr(1)).value_or(0);
        if (number < 1 || number > std::ssize(view.contacts)) not_understood(json);
        party.contact = ContactId{static_cast<std::size_t>(number - 1)};
    }
    if (!json.contains("name")) return;
    for (FriendId id{context.roster.size()}; id.index < view.units.size(); ++id.index)
        context.roster[{view.units[id].side, view.units[id].name}] = id;
    Side side{};
    decode(context, json.at("side"), side);
    const auto found = context.roster.find({side, json["name"].get<std::string>()});
    if (found == context.roster.end()) not_understood(json);
    party.unit = found->second;
}

}  // namespace galloper
