#pragma once

#include "world/world.hpp"

namespace galloper {

enum class Glimpse : std::uint8_t { Hidden, Seen, Recognised };

// How much the enemy's side can make out of each unit, as things stand.
Keyed<UnitId, Glimpse> glimpses(const World& world);

// Whether any of its troops could see something that stood there.
bool sees_ground(const World& world, Side side, const Footprint& ground);

}  // namespace galloper
