#pragma once

#include "drill/shot.hpp"
#include "mechanics/battle.hpp"

namespace galloper {

// Fire as the Situation Chart has placed it: at the target as it was at that moment.
struct Volley {
    UnitId firer;
    UnitId target;
    Body caught;
    std::optional<Shot> shot;       // none if the chance has gone
    bool target_withdraws = false;  // if it is hit
};

// All at once, from the strengths before it.
void fire_all(Battle& battle, std::vector<Volley> volleys);

}  // namespace galloper
