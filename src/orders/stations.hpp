#pragma once

#include "orders/orders.hpp"

namespace galloper {

// Brings the memory of the player's units up to date as a turn begins. They forget lines that are gone. Under a new
// order to a command each is given a goal of its own for every step, clear of the others' and on ground it can use.
void assign_stations(View& view, const Orders& orders);

}  // namespace galloper
