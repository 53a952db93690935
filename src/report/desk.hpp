#pragma once

#include "view/view.hpp"

namespace galloper {

// Whether the viewer has a sheet to write for the open turn.
bool writes_sheet(const View& view);

// All that the page's sheet builder knows, as JSON: `Desk` in templates/script/types.js.
std::string desk_json(const View& view);

}  // namespace galloper
