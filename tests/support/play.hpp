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

// What a player writes at a pause, unless they miss it.
using Speaker = std::function<std::optional<WrittenOrders>(const View&)>;

// Every sheet goes through the real reader, as text. With no speaker the turn does not pause.
Turn play_turn(World world, const Digest& secret, const Author& author, const Speaker& speaker = {},
               std::vector<LoadedDice> loaded = {});

}  // namespace galloper::testing
