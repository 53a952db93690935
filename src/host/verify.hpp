#pragma once

#include "host/game.hpp"

namespace galloper {

// An entry that another revision of the adjudicator made, and that this one would make differently.
struct Unreplayed {
    Entry entry;
    int revision = 0;
    int rolls = 0;  // of a turn, which were checked instead
};

struct Verified {
    int sheets = 0;
    int corrections = 0;          // rulings and rewinds
    std::vector<Entry> replayed;  // the turns
    std::vector<Unreplayed> unreplayed;
};

// Replays the whole journal from the scenario, and compares every file that Galloper keeps in every commit.
Checked<Verified> verify(const std::string& folder, const Telling& progress);

std::string verdict_text(const Verified& verified);

}  // namespace galloper
