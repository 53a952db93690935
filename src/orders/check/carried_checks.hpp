#pragma once

// A pre-filled sheet checks every unit, so a player who adds a task to it has not chosen those phases. Intake calls
// this to hand them over to the task.

#include "orders/check/name_index.hpp"

namespace galloper::orders {

// Removes each entry of the check-off that is as the pre-filled sheet had it, and is for troops that this sheet
// gives a new task. A unit keeps its entry if it has a list of its own beside its command's task. Returns whether
// any entry was removed.
bool release_carried_checks(const NameIndex& names, const CheckedOrders& orders, WrittenOrders& written);

}  // namespace galloper::orders
