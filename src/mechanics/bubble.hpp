#pragma once

#include <functional>

#include "mechanics/walker.hpp"

namespace galloper {

// What a unit or a block has been told to do if it is displaced.
using DisplacementOrders = std::function<std::optional<Step>(UnitId)>;

// Clears the enemy out of all these columns' entry bubbles at once, and then puts their waiting blocks down in
// them.
void materialize(Battle& battle, const std::vector<Trek>& arrivals, const DisplacementOrders& orders);

}  // namespace galloper
