#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "core/words.hpp"

namespace galloper {

// What the moment adds to a unit's own traits: its arm, type, formation, status, quality, cover and ground.
enum class Circumstance : std::uint8_t {
    Charging,
    Flanked,
    TakenInRear,
    Uphill,
    Outnumbered,
    Supported,
    Led,
    Joined,
    PointBlank,
    Heavier,
    Steadier,
    Inspired,
    AblyLed,
    SuperblyLed,
    Penetrating,
    WithGuns
};

template <>
struct Words<Circumstance> {
    static constexpr std::array list{"charging",    "flanked",      "taken in rear", "uphill",
                                     "outnumbered", "supported",    "led",           "joined",
                                     "point-blank", "heavier",      "steadier",      "near the army commander",
                                     "ably led",    "superbly led", "penetrating",   "with guns in support"};
};

using Traits = std::vector<std::string_view>;

// `column or square`, or `not disordered`.
struct TraitTest {
    Names any_of;
    bool negated = false;
};

struct Adjustment {
    std::string name;
    int add = 0;
};

struct Modifier : Adjustment {
    std::vector<TraitTest> unit;
    std::vector<TraitTest> enemy;
};

using Modifiers = std::vector<Modifier>;
using Adjustments = std::vector<Adjustment>;

bool passes(const std::vector<TraitTest>& tests, const Traits& traits);

// For a list that names some troops: an empty one names none.
inline bool names_these(const std::vector<TraitTest>& tests, const Traits& traits) {
    return !tests.empty() && passes(tests, traits);
}

Adjustments applicable(const Modifiers& modifiers, const Traits& unit, const Traits& enemy);

// Modifiers only ever add, so their order cannot change the rounding.
int total(const Adjustments& adjustments);

}  // namespace galloper
