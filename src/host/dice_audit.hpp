#pragma once

#include "formats/files.hpp"
#include "host/archive.hpp"
#include "view/view.hpp"

namespace galloper {

// A report as a player holds it.
struct HeldReport {
    Document document;
    View view;
};

// Checks a report's dice by the scheme in docs/dice.md, from nothing but what the player was sent and wrote.
// Gives the number of rolls that were checked.
Checked<int> audit_dice(const HeldReport& report, const std::optional<HeldReport>& previous,
                        const std::optional<std::string>& salt);

// The same for every report of a stored turn, given the commit before it, and that the secrets were the game's own.
Checked<int> audit_turn(const Archive& before, const Archive& after);

}  // namespace galloper
