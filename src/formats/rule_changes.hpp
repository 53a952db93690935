#pragma once

#include "formats/node.hpp"

namespace galloper {

bool says_none(const Node& node);

// Maps merge key by key, `none` removes an entry, `others: none` removes all that were there, and anything else
// replaces. A table that is changed is ours.
void lay_over(Node& rules, const Node& changes, Diagnostics& diagnostics);

// The place of each value that the file sets, such as `types/infantry/move`, so that the rule book can mark it.
void list_changes(const Node& node, const std::string& path, std::vector<Node>& places);

}  // namespace galloper
