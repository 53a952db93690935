#pragma once

#include "world/world.hpp"

namespace galloper {

enum class Glimpse : std::uint8_t { Hidden, Seen, Recognised };

// How much that player's lookouts can make out of each unit but their own, as things stand.
Keyed<UnitId, Glimpse> glimpses(const World& world, PlayerId player);

// Whether any of them could see something that stood there.
bool sees_ground(const World& world, PlayerId player, const Footprint& ground);

}  // namespace galloper
