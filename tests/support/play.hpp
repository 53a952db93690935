#pragma once

#include <functional>

#include "host/intake.hpp"

namespace galloper::testing {

// As it is set up, before anyone has looked. Throws if the scenario is refused.
World set_up(const std::string& scenario);

// Writes a player's sheet.
using Author = std::function<std::string(const World&, PlayerId)>;

std::string by_computer(const World& world, PlayerId player);
std::string sheet_with(const World& world, PlayerId player, WrittenOrders orders);

// Every sheet goes through the real reader, as text.
Turn play_turn(World world, const Digest& secret, const Author& author);

}  // namespace galloper::testing
