#pragma once

#include <optional>

#include "drill/body.hpp"

namespace galloper {

// The range, if the target is within it, within the arc, and not hidden by the ground.
std::optional<Length> range_to(const Field& field, const Body& firer, const Body& target);

struct Shot {
    Length range;
    Cover cover = Cover::Open;
    Flags<Circumstance> circumstances;  // the firer's
};

// The shot as the two stand.
Shot shot_at(const Field& field, const Body& firer, const Body& target, Length range);

struct FireEffect {
    Adjustments adjustments;
    std::int64_t hundredths = 0;  // of a man, before the die

    // With hit dice.
    int dice = 0;
    int needs = 0;
    std::optional<Adjustment> save;
};

FireEffect effect_of(const Field& field, const Body& firer, const Body& target, const Shot& shot);

void add_circumstances(Traits& traits, Flags<Circumstance> circumstances);
Flags<Circumstance> exposure(Aspect aspect);

}  // namespace galloper
