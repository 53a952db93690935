#pragma once

#include "world/events.hpp"
#include "world/world.hpp"

namespace galloper {

enum class Glimpse : std::uint8_t { Hidden, Seen, Recognised };

// How much that player's lookouts can make out of each unit but their own, as things stand.
Keyed<UnitId, Glimpse> glimpses(const World& world, PlayerId player);

// Those of the units that these events have taken off the table whose end the player's troops could not see.
std::set<UnitId> unseen_ends(const World& world, PlayerId player, const Events& events);

// Whether any of them could see something that stood there.
bool sees_ground(const World& world, PlayerId player, const Footprint& ground);

}  // namespace galloper
