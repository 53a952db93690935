#pragma once

#include "drill/body.hpp"

namespace galloper {

// A handful of dice, under the `hit dice` mechanic.
struct Pool {
    int dice = 0;
    int needs = 0;
    Adjustments adjustments;
};

// The best face always hits, and the worst always misses.
Pool pool_for(const HitDice& hit_dice, const PoolRules& rules, int dice, int needs, const Traits& own,
              const Traits& enemy, int enemies = 1);

// Before any modifier.
int usual_dice(const Body& body);

// The victim's best save, if it has one: its name, and the score that saves.
std::optional<Adjustment> save_for(const PoolRules& rules, const Traits& victim, const Traits& enemy);

// The losses to expect, in hundredths of a point.
std::int64_t expected_of(const HitDice& hit_dice, const Pool& pool, const std::optional<Adjustment>& save);

}  // namespace galloper
