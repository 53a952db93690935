#pragma once

#include "orders/orders.hpp"

namespace galloper {

// Whether the sheet is this player's, for this game and the open turn.
void check_heading(const View& view, const Sheet& sheet, Diagnostics& diagnostics);

// Gives the written orders their meaning. They may be played only if this adds no error.
Orders check_orders(const View& view, const WrittenOrders& written, Diagnostics& diagnostics);

}  // namespace galloper
