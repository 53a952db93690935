#pragma once

#include <memory>

#include "formats/form.hpp"
#include "rules/rule_book.hpp"
#include "view/sheet.hpp"

namespace galloper {

using Rules = std::shared_ptr<const RuleBook>;

Names built_in_rule_sets();

// A built-in name, or a file in the same folder as the one that names it. Follows `extends`.
Checked<Rules> load_rules(const Phrase& name);

// The rules that a game or a report has stored.
Checked<Rules> thaw_rules(std::string_view frozen);

// From a file that extends nothing, or that has been merged with what it extends.
Checked<Rules> read_rules(const Node& resolved, std::string frozen);

// With changes laid over them, as a file that extends them would be.
Checked<Rules> amend_rules(const RuleBook& rules, const Node& changes);

}  // namespace galloper
