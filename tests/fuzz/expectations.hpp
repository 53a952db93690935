// What the targets expect of a reader's refusal, and of whatever a reader has accepted.
#pragma once

#include "game/journal/journal.hpp"

namespace galloper::fuzz {

void expect_readable(const Diagnostics& refusal);

// The world must come back from its stored files just as it was.
void expect_storable(const battle::World& world);

// Does the same for the journal's world, and then plays its next turn from the pre-filled sheets, if one is open.
void expect_playable(game::Journal& journal);

}  // namespace galloper::fuzz
