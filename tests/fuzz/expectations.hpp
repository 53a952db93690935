// What the targets expect of a reader's refusal, and of whatever a reader has accepted.
#pragma once

#include "game/intake.hpp"

namespace galloper::fuzz {

void expect_readable(const Diagnostics& refusal);

// The world must come back from its stored files just as it was.
void expect_storable(const battle::World& world);

// Does the same, and then plays the next turn from the pre-filled sheets, unless the game is over.
void expect_playable(const battle::World& world);

// Plays a turn or a day. The pre-filled sheet is played for each player after those who have a submission.
battle::World played_with(const battle::World& world, battle::Submissions submissions);

}  // namespace galloper::fuzz
