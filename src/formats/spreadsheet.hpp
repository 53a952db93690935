#pragma once

#include "formats/node.hpp"

namespace galloper {

// An order of battle that was saved as CSV, with commas, semicolons or tabs, as the list of units that a scenario
// would have. Each value keeps its place in that file.
Checked<Node> parse_units(const Document& csv, const Names& keys);

}  // namespace galloper
