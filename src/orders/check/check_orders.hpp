#pragma once

// Checks all the orders in a sheet against the player's view, and gives them their meaning.

#include "orders/check/name_index.hpp"

namespace galloper::orders {

// Turns an entry for several names, such as `Navarra, Murcia: hold`, into one entry for each.
void split_shared_entries(const NameIndex& names, WrittenOrders& written);

// The result may be played only if this adds no error to the diagnostics.
CheckedOrders check_orders(const NameIndex& names, const WrittenOrders& written, Diagnostics& diagnostics);

}  // namespace galloper::orders
