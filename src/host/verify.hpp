#pragma once

#include "host/game.hpp"

// The audit of a whole game, for the `verify` and `export` commands.

namespace galloper {

// An entry that an older release made, and that this one would make differently.
struct Unreplayed {
    Entry entry;
    int rolls = 0;  // of a turn, which were checked instead
};

// The part of a history that an older release made. Only that release can check its pages.
struct OlderPart {
    std::string version;
    Record last;
};

// What was checked, in a game where nothing was found to be false.
struct Verified {
    int sheets = 0;
    int corrections = 0;          // rulings and rewinds
    std::vector<Entry> replayed;  // the turns
    std::vector<Unreplayed> unreplayed;
    std::vector<OlderPart> older;  // oldest first
    bool has_own_templates = false;

    [[nodiscard]] bool is_whole() const { return older.empty(); }

    // Returns the version that made the entry of that number, or nothing if it is this one.
    [[nodiscard]] std::optional<std::string> older_maker_of(int entry) const;
};

// Replays the whole journal from the scenario, and compares every file that Galloper keeps in every commit. The
// folder is where a fault is said to be.
Checked<Verified> verify(const std::string& folder, const Telling& progress);
Checked<Verified> verify(const std::string& folder, const Repository& repository, const Telling& progress);

// verdict.cpp
std::string verdict_text(const Verified& verified);

}  // namespace galloper
