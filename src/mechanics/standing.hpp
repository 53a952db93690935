#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// The marks that a unit carries into the next turn. Each does nothing unless the rule set has that mechanic.

// A division that has lost enough is exhausted, and one that was so already and has lost more may collapse.
void test_exhaustion(Battle& battle);

// Out of command, unless near a commander in its own chain, or beside a unit of its command that is in command.
void mark_command(Battle& battle);

// Troops and blocks that have not moved all turn.
void mark_stationary(Battle& battle);

}  // namespace galloper
