#pragma once

// The seeded tests ask this how many battles or games to play.

#include <cstdlib>

namespace galloper::testing {

// Returns `full` if GALLOPER_FULL_TESTS is set and not empty, and otherwise `usual`.
inline int sample_size(int usual, int full) {
    const char* setting = std::getenv("GALLOPER_FULL_TESTS");
    return setting != nullptr && *setting != '\0' ? full : usual;
}

}  // namespace galloper::testing
