#pragma once

#include "orders/orders.hpp"

namespace galloper {

// Gives the written orders their meaning. They may be played only if this adds no error.
Orders check_orders(const View& view, const WrittenOrders& written, Diagnostics& diagnostics);

}  // namespace galloper
