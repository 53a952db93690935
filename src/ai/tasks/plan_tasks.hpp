#pragma once

// The tactical planner. It finds which task each unit has in the open turn, and turns that task into an ordinary
// check-off and ordinary lines, from the player's view alone. Intake calls it for each sheet that has been checked,
// so the adjudicator needs no rule for tasks.

#include "orders/check/name_index.hpp"

namespace galloper::ai {

// Fills in the orders' task lines and task plans, the phases that the player has left open, and what the units are
// to remember of the plan.
void plan_tasks(const orders::NameIndex& names, orders::CheckedOrders& orders);

}  // namespace galloper::ai
