#pragma once

#include "mechanics/battle.hpp"
#include "orders/orders.hpp"

namespace galloper {

// Under `fog: command` a dispatch to an ally sets out from its sender's headquarters. Any other arrives at once.
// The sender's own troops are dated `as_of` in a sketch.
void send_dispatches(World& world, PlayerId sender, const std::vector<Dispatch>& dispatches, int as_of);

// One phase's ride, towards wherever the addressee's headquarters now is.
void ride_couriers(Battle& battle);

// For one that has arrived or been captured, and that the umpire is not holding.
void hand_in(World& world, const Courier& courier);

// As the turn ends, gives each command to its heir if the courier who carried the hand-over is home again.
void hand_over_commands(World& world);

// Those that have been handed in or stopped, and what the players have read.
void forget_dispatches(World& world);

}  // namespace galloper
