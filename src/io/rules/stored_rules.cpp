// The functions of load_rules.hpp that turn rules into the JSON that a game stores, and back.

#include "io/json/json.hpp"
#include "io/rules/load_rules.hpp"

namespace galloper::io {
namespace {

Json to_json(const YamlNode& node) {
    Json json = node.is(YamlNode::Kind::Map)    ? Json::object()
                : node.is(YamlNode::Kind::List) ? Json::array()
                                                : Json();
    if (node.is(YamlNode::Kind::Text)) {
        const Json number = Json::parse(node.text, nullptr, false);
        return number.is_number() && number.dump() == node.text ? number : Json(node.text);
    }
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        if (node.is(YamlNode::Kind::Map)) {
            json[node.keys[i].text] = to_json(node.items[i]);
        } else {
            json.push_back(to_json(node.items[i]));
        }
    }
    return json;
}

YamlNode from_json(const Json& json) {
    YamlNode node{.origin = {std::string(stored_rules)}};
    if (json.is_null()) return node;
    node.kind = json.is_object()  ? YamlNode::Kind::Map
                : json.is_array() ? YamlNode::Kind::List
                                  : YamlNode::Kind::Text;
    if (node.is(YamlNode::Kind::Text)) {
        node.text = json.is_string() ? json.get<std::string>() : json.dump();
        return node;
    }
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        if (json.is_object()) node.keys.push_back(from_json(entry.key()));
        node.items.push_back(from_json(entry.value()));
    }
    return node;
}

}  // namespace

std::string freeze_rules(const YamlNode& resolved) {
    return to_json(resolved).dump();
}

YamlNode thaw_rules(std::string_view frozen) {
    return from_json(Json::parse(frozen));
}

Checked<Rules> read_stored_rules(std::string_view frozen) {
    return read_rules(thaw_rules(frozen), std::string(frozen));
}

}  // namespace galloper::io
