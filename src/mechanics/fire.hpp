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
    bool carried_through = false;   // from another target
};

// Those who are hit dice for a shot that has carried through, so that its rolls find nobody out.
inline std::pair<UnitId, Purpose> dicer_for(const Volley& volley) {
    return volley.carried_through ? std::pair(volley.target, Purpose::Penetration)
                                  : std::pair(volley.firer, Purpose::Fire);
}

// All at once, from the strengths before it.
void fire_all(Battle& battle, std::vector<Volley> volleys);

}  // namespace galloper
