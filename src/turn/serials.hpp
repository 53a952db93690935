#pragma once

#include "mechanics/battle.hpp"
#include "turn/turn.hpp"

namespace galloper {

// The march blocks' steps in a turn, in the order in which they come. Each does nothing if there are none.

// As the turn begins, serials that have a chance of coming dice for it.
void release_serials(Battle& battle);

// As a phase begins, each column reads its lines, and does whatever is not marching. Gives whether any has.
bool order_serials(Turn& turn, Battle& battle);

// Once the troops have moved.
void march_serials(Turn& turn, Battle& battle);

// After the fighting, Red reveals first, and then Blue.
void detect_serials(Turn& turn, Battle& battle, Side side);

// As the turn ends.
void rest_serials(World& world);

}  // namespace galloper
