#pragma once

#include "formats/form.hpp"
#include "view/sheet.hpp"

namespace galloper {

Sheet read_sheet(const Value& value);

// A YAML list, a `|` block or a single line, with what YAML has pulled apart put back together.
std::vector<Phrase> read_lines(const Value& value);

}  // namespace galloper
