#pragma once

#include "orders/orders.hpp"

namespace galloper {

// The parts of a sheet that are about players, and not troops: `messages`, `hand over`, `deputy` and `waive`.
void check_staff_work(const View& view, const WrittenOrders& written, Orders& orders, Diagnostics& diagnostics);

}  // namespace galloper
