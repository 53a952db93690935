#pragma once

#include "mechanics/battle.hpp"
#include "orders/orders.hpp"

namespace galloper {

// What one step of a dialogue asks of each player who is in it. It changes nothing.
using Questions = std::map<PlayerId, std::vector<Question>>;
Questions questions_of(Battle& battle, const Keyed<PlayerId, Orders>& orders, std::size_t phase,
                       const std::vector<UnitId>& checked, Call call);

}  // namespace galloper
