#pragma once

#include "orders/orders.hpp"

namespace galloper {

// What the player's units will remember as the turn begins. They forget lines that are gone, and under a new
// order to a command each is given its own goal, so that they keep their places or string out along the road.
Keyed<FriendId, std::vector<Memo>> brief_units(const View& view, const Orders& orders);

}  // namespace galloper
