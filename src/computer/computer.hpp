#pragma once

#include "view/view.hpp"

namespace galloper {

// The computer player. It knows only the view, and writes what a person could.
WrittenOrders computer_orders(const View& view);

}  // namespace galloper
