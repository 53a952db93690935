#pragma once

#include "world/events.hpp"

namespace galloper {

// How much has changed since the players last looked.
enum class Since : std::uint8_t { NothingMoved, TroopsMoved, GroundClaimed };

// Updates sight, and tells each viewer as much of these events as they could know.
void tell_viewers(World& world, const Events& events, std::string_view phase, Since since);

}  // namespace galloper
