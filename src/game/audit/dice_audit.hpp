#pragma once

// Checks that the dice shown in a report are the ones that the committed secret gives. `verify` uses it for a
// player's own report, and for turns that only an older release can replay.

#include "game/audit/held_report.hpp"
#include "game/journal/archive.hpp"

namespace galloper::game {

// Checks a report's dice by the scheme in docs/playing/checking-the-dice.md, from nothing but what the player was
// sent and wrote. Returns the number of rolls that were checked.
Checked<int> audit_dice(const HeldReport& report, const std::optional<HeldReport>& previous,
                        const std::optional<std::string>& salt);

// Checks the dice in every report of a stored turn, given the commit before it, and that the secrets were the
// game's own.
Checked<int> audit_turn(const Archive& before, const Archive& after);

}  // namespace galloper::game
