#pragma once

#include "orders/forecast.hpp"
#include "orders/orders.hpp"

namespace galloper {

// Plays the open turn's movement with the real rules, on a table made from the view alone: allies and the enemies
// in sight stand still, nobody shoots, and every reinforcement that is due comes on.
Forecast rehearse(const View& view, const Orders& orders);

}  // namespace galloper
