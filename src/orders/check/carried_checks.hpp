#pragma once

// A player may leave the check-off out, or leave it as it was pre-filled. Intake calls these to choose the phases
// then.

#include "orders/check/name_index.hpp"

namespace galloper::orders {

// If the sheet has no check-off at all, this checks each unit that has orders, as early as its lists allow. Returns
// whether any entry was added.
bool supply_missing_checks(const NameIndex& names, const CheckedOrders& orders, WrittenOrders& written);

// A pre-filled sheet checks every unit. This removes each entry that is as that sheet had it, and is for troops
// that this sheet gives a new task. A unit keeps its entry if it has a list of its own beside its command's task.
// Returns whether any entry was removed.
bool release_carried_checks(const NameIndex& names, const CheckedOrders& orders, WrittenOrders& written);

}  // namespace galloper::orders
