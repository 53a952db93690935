#pragma once

#include "orders/prefill.hpp"
#include "view/view.hpp"

namespace galloper {

// A player with nothing to order in the open turn.
bool is_idle(const View& view);

// Whether the report has a sheet. A commander-in-chief, or a player who is away, may want one with no troops to
// order.
bool writes_sheet(const View& view);

// All that the page's sheet builder knows, as JSON: `Desk` in templates/script/types.js.
std::string desk_json(const View& view, Draft prefilled);

}  // namespace galloper
