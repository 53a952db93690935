#pragma once

#include "drill/body.hpp"

namespace galloper {

// A unit's morale as the Situation Chart takes it.
struct Nerve {
    int percent = 0;
    Adjustments adjustments;  // to its grade, where morale is graded
};

Adjustments morale_adjustments(const RuleBook& rules, const Body& body, const Traits& own, const Traits& enemy);

// A percentage is taken as it is. A grade becomes the chance of passing a test against this enemy.
Nerve nerve_of(const Field& field, const Body& body, int morale, const Body& enemy, Flags<Circumstance> leadership);

// `flees` means whatever failing a morale test means to these troops.
Outcome outcome_for(const RuleBook& rules, const Body& body, Outcome on_the_chart);

}  // namespace galloper
