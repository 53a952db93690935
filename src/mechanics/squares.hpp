#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// Units in a formation that is shared close up on each other. One that is left alone goes back to the formation
// that it came from.
void close_squares(Battle& battle);

}  // namespace galloper
