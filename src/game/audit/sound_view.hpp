#pragma once

// Checks a view that has been read from outside for what the rest of the program takes for granted: that its names
// and indexes lead somewhere, and that its figures are too small to overflow. `read_held_report` calls it.

#include "model/view/view.hpp"

namespace galloper::game {

bool is_sound(const View& view);

}  // namespace galloper::game
