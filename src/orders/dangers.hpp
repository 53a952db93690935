#pragma once

#include "orders/forecast.hpp"
#include "orders/orders.hpp"
#include "orders/outlook.hpp"

namespace galloper {

// What the enemies in sight could do to a unit in the open turn, and its odds on the Situation Chart, in sentences.
// The outlook is of the turn as it begins.
Names dangers_to(const Outlook& outlook, const Orders& orders, FriendId id, const Prospect& prospect);

}  // namespace galloper
