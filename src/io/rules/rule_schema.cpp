#include "io/rules/rule_schema.hpp"

#include <fmt/core.h>

#include "io/files/embedded_files.hpp"
#include "io/json/json.hpp"
#include "io/rules/load_rules.hpp"

namespace galloper::io {
namespace {

constexpr const char* rule_book_text = "x-rule-book";

const Json& rules_schema() {
    static const Json schema = Json::parse(find_asset("schemas/rules.schema.json").value());
    return schema;
}

// A table that a house rule can remove is described as `anyOf` the table itself and `none`.
const Json& properties_of(const Json& schema) {
    static const Json none = Json::object();
    const Json& form = schema.contains("anyOf") ? schema["anyOf"].front() : schema;
    return form.contains("properties") ? form["properties"] : none;
}

Strings property_names(const Json& schema) {
    Strings keys;
    for (const auto& property : properties_of(schema).items()) keys.push_back(property.key());
    return keys;
}

// The keys that a game has stored were checked when it began. So most commands never parse the schema, which is
// large.
Strings keys_allowed(const YamlValue& value, const char* group, std::string_view name) {
    const auto is_stored = [](const YamlNode& key) { return key.origin.file == stored_rules; };
    if (!value || !value.node()->is(YamlNode::Kind::Map) || !std::ranges::all_of(value.node()->keys, is_stored))
        return property_names(rules_schema().at(group).at(std::string(name)));
    Strings keys;
    for (const YamlNode& key : value.node()->keys) keys.push_back(key.text);
    return keys;
}

void add_glosses(const Json& schema, RuleChapter& chapter) {
    for (const auto& property : properties_of(schema).items()) {
        if (property.value().contains(rule_book_text))
            chapter.glosses[property.key()] = property.value()[rule_book_text].get<std::string>();
        add_glosses(property.value(), chapter);
    }
}

std::vector<RuleChapter> chapters_in(const Json& schema) {
    std::vector<RuleChapter> all;
    for (const auto& table : schema.at("properties").items()) {
        if (!table.value().contains(rule_book_text)) continue;
        all.push_back({table.key(), table.value()[rule_book_text].get<std::string>()});
        add_glosses(table.value(), all.back());
    }
    return all;
}

}  // namespace

YamlMap read_table(const YamlValue& value, std::string_view table) {
    return {value, fmt::format("`{}`", table), keys_allowed(value, "properties", table)};
}

YamlMap read_row(const YamlValue& value, std::string_view definition, std::string what) {
    return {value, std::move(what), keys_allowed(value, "definitions", definition)};
}

const std::vector<RuleChapter>& rule_chapters() {
    static const std::vector<RuleChapter> chapters = chapters_in(rules_schema());
    return chapters;
}

const std::vector<RuleChapter>& map_rule_chapters() {
    static const std::vector<RuleChapter> chapters =
        chapters_in(Json::parse(find_asset("schemas/map-rules.schema.json").value()));
    return chapters;
}

}  // namespace galloper::io
