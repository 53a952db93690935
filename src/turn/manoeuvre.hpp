#pragma once

#include "turn/situation.hpp"

namespace galloper {

// Step 7: those who flee, flee, and everyone else moves as far as the chart's outcomes allow.
void manoeuvre(Battle& battle, const Situation& situation);

}  // namespace galloper
