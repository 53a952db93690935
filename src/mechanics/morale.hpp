#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// Tests the units that this phase has shaken, and sends back those that fail or were beaten.
void test_morale(Battle& battle);

// Where the rules have it, those that retreats have gone through test, or are disordered, carried back or routed.
// It waits until the phase's movement is over, since they may have had moves of their own to make.
void upset_friends(Battle& battle);

// A unit that has spent its phase rallying recovers, unless it was hit meanwhile.
void rally(Battle& battle, UnitId id);

// At the end of a turn, each of these routing units halts or runs on.
void rally_or_run(Battle& battle, const std::set<UnitId>& routers);

}  // namespace galloper
