#pragma once

#include "host/game.hpp"

namespace galloper {

struct Verified {
    int turns = 0;
    int sheets = 0;
    int corrections = 0;  // rulings and rewinds
};

// Replays the whole journal from the scenario, and compares every file that Galloper keeps in every commit.
Checked<Verified> verify(const std::string& folder);

}  // namespace galloper
