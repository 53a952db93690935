#pragma once

#include "formats/files.hpp"
#include "view/view.hpp"

namespace galloper {

// The view in a report, whether that is a page or JSON.
Checked<View> read_report(const Document& report);

// The numbers in each line of rolls that a page prints for one turn. JSON prints none.
std::vector<Names> rolls_printed_in(std::string_view page, int turn);

}  // namespace galloper
