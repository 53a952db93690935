#pragma once

#include "orders/muster.hpp"

namespace galloper {

// As `check_serials`, for a set-up sheet, which must also keep to the scenario's limits and leave nobody out.
std::vector<SerialPlan> check_set_up(const View& view, const WrittenOrders& written, Diagnostics& diagnostics);

// A serial for each command, with no dummies. Any that the zone has no room for has no place.
std::vector<WrittenSerial> usual_serials(const View& view);

}  // namespace galloper
