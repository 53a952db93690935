#pragma once

#include "world/world.hpp"

namespace galloper {

// The player's own troops are marked as seen in that turn.
Sketch sketch_by(const World& world, PlayerId player, int turn);

// These units as they stand, for a player who is to be shown them.
Sketch sketch_of(const World& world, const std::vector<UnitId>& units, Side side);

// To its maker's side a sketch shows both armies. To an enemy it gives away the troops of its maker's side.
void study(World& world, PlayerId player, const Sketch& sketch, Side maker);

}  // namespace galloper
