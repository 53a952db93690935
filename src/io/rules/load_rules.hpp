#pragma once

// Makes a RuleBook from a rule file, from a game's stored rules, or from a ruling's changes. Scenarios, saved games
// and reports all get their rules here.

#include <memory>

#include "io/yaml/file_kind.hpp"
#include "io/yaml/yaml_value.hpp"
#include "model/rules/rule_book.hpp"
#include "model/view/written_sheet.hpp"

namespace galloper::io {

using Rules = std::shared_ptr<const RuleBook>;

Strings built_in_rule_sets(FileKind kind = FileKind::Rules);

// The rules of a campaign's map share these two with those of a battle. The first follows any `extends`.
Checked<YamlNode> resolve_rules(const WrittenText& name, FileKind kind);
Checked<YamlNode> with_changes(YamlNode rules, const YamlNode& changes);

// The name is that of a built-in rule set, or of a file beside the one that names it. Any `extends` is followed.
Checked<Rules> load_rules(const WrittenText& name);

// Reads the rules that a game or a report has stored.
Checked<Rules> read_stored_rules(std::string_view frozen);

// A message gives this as the file that a stored rule is in.
inline constexpr std::string_view stored_rules = "the game's stored rules";

// These turn a file that extends nothing into the text that is stored, and back.
std::string freeze_rules(const YamlNode& resolved);
YamlNode thaw_rules(std::string_view frozen);

// Reads a file that extends nothing, or that has been merged with the rules that it extends.
Checked<Rules> read_rules(const YamlNode& resolved, std::string frozen);

// Returns the rules with the changes laid over them, as if the changes were a file that extends them.
Checked<Rules> amend_rules(const RuleBook& rules, const YamlNode& changes);

}  // namespace galloper::io
