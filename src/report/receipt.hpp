#pragma once

#include "orders/orders.hpp"
#include "report/templates.hpp"

namespace galloper {

// What each unit will do, in plain words, from the player's own view alone.
std::string receipt_for(const View& view, const Orders& orders, const Templates& templates);

}  // namespace galloper
