#pragma once

// Reads schemas/rules.schema.json, which is the one place that lists the keys of each table and says what the table
// means. The readers of rule sets take their keys from here, and the printed rule book takes its chapters.

#include <map>

#include "base/core/text.hpp"
#include "io/yaml/yaml_value.hpp"

namespace galloper::io {

// Reads a table such as `melee`.
YamlMap read_table(const YamlValue& value, std::string_view table);

// Reads a row by one of the schema's definitions, such as `formation`. `what` is what an error message calls it.
YamlMap read_row(const YamlValue& value, std::string_view definition, std::string what);

// A table and its keys have these texts in the schema, as `x-rule-book`.
struct RuleChapter {
    std::string table;
    std::string meaning;
    std::map<std::string, std::string> glosses;  // Only a key whose name does not explain it has a gloss.
};

// Returns every table that a rule set can have, in the schema's order, which is the order to read them in.
const std::vector<RuleChapter>& rule_chapters();
const std::vector<RuleChapter>& map_rule_chapters();  // These are from map-rules.schema.json.

}  // namespace galloper::io
