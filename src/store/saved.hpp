#pragma once

#include <map>

#include "world/world.hpp"

namespace galloper {

// What no turn changes: the setting, the frozen rules, the players and the secret.
std::string save_game(const World& world, const Digest& secret);

// What each turn changes.
std::string save_state(const World& world);

struct Saved {
    World world;
    Digest secret{};
    int format = 0;  // of the state that was read; 0 for a game that has never been stored
};

Saved load_game(std::string_view game, std::string_view state);

}  // namespace galloper
