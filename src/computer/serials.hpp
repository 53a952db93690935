#pragma once

#include "orders/outlook.hpp"

namespace galloper {

// Marches each of the player's columns on the best objective, by road where one serves, and reveals it there or
// when it meets the enemy.
void add_serial_orders(const Outlook& outlook, WrittenOrders& orders);

}  // namespace galloper
