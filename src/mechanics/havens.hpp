#pragma once

#include "mechanics/retreat.hpp"

// Finds where a retreat or a rout ends. `withdraw` calls it for each unit that goes back.

namespace galloper {

struct Haven {
    Pose pose;
    bool off_table = false;  // The pose is then where it crossed the edge.
};

struct Escape {
    std::optional<Haven> haven;
    bool is_trapped = false;  // It has no haven, and it is not friends that are in its way.
};

// The unit chooses its way by the enemies that its player can see, and stops short if it runs into another.
Escape escape_for(Battle& battle, const Withdrawal& withdrawal, Length due);

}  // namespace galloper
