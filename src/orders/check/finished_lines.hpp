#pragma once

// Settles what becomes of lines that troops have finished, or that a new order has overtaken. The checker calls
// this for each sheet, and the pre-filled sheet leaves out the lines that are over.

#include "orders/check/name_index.hpp"

namespace galloper::orders {

// Whether that entry of a sheet has the line, however it is spaced and capitalised.
bool has_line(const WrittenDeclaration& entry, const Line& line);

// Whether every unit that the line was given to has finished it, and it can never apply again.
bool is_over(const Addressee& to, const Line& line);

// Makes finished lines ready again where they should be, and has a new order to a command replace the older marches
// of its parts. A part with a new march of its own is excused from its command's. It does this by adding to the
// orders' new memories, and warns of what a player might not expect.
void renew_lines(const NameIndex& names, CheckedOrders& orders, Diagnostics& diagnostics);

}  // namespace galloper::orders
