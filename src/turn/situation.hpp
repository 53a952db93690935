#pragma once

#include "mechanics/battle.hpp"
#include "turn/act.hpp"

namespace galloper {

// A declared charge, measured on the true table to where its target starts.
struct Attack {
    UnitId target;  // an enemy that stands in the way takes the place of the one declared
    Course course;
    bool reaches = false;
};

struct Verdict {
    Outcome outcome;
    UnitId against;
};

// Everything that is settled before anyone moves.
struct Situation {
    Acts acts;
    Keyed<UnitId, std::optional<Body>> before;  // of those who act or are attacked, risen if they rise
    std::map<UnitId, Attack> charges;
    std::map<UnitId, Verdict> verdicts;
    std::set<UnitId> breaking_through;  // from the phase before, and so not again

    [[nodiscard]] std::optional<Outcome> outcome_for(UnitId id) const;
    [[nodiscard]] const Act* act_of(UnitId id) const;
    [[nodiscard]] const Body& body_before(UnitId id) const { return before[id].value(); }
};

// Whether a charge from where the charger stands would reach the target, if that stood at this pose.
bool could_reach(const Battle& battle, UnitId charger, UnitId target, Pose pose);

// Measures the charges, and finds those that are intercepted or that meet.
Situation size_up(Battle& battle, Acts acts);

// Step 6: the Situation Chart, once for each unit that a charge can reach, or that is checked and fired on.
void consult_chart(Battle& battle, Situation& situation);

// A charger in good order whose target has been routed or destroyed may have the next phase as well.
void award_breakthroughs(Battle& battle, const Situation& situation);

}  // namespace galloper
