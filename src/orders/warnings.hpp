#pragma once

#include "orders/roll_call.hpp"

namespace galloper {

// What is legal in sound orders, but is probably not what the player meant.
void warn_of_slips(const RollCall& roll, const Orders& orders, Diagnostics& diagnostics);

}  // namespace galloper
