#pragma once

#include "core/text.hpp"

namespace galloper {

// Starts this program again with those arguments, at the lowest priority, and does not wait for it.
void start_in_background(Names arguments);

}  // namespace galloper
