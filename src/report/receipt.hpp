#pragma once

#include "orders/forecast.hpp"
#include "orders/orders.hpp"
#include "report/templates.hpp"

namespace galloper {

// What each unit will do, where that will take it and what it has to fear, from the player's own view alone.
std::string receipt_for(const View& view, const Orders& orders, const Forecast& forecast,
                        const Diagnostics& warnings, const Templates& templates);

}  // namespace galloper
