#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <utility>

#include "core/words.hpp"

namespace galloper {

// What a unit is doing, as its enemy and the Situation Chart take it.
enum class Stance : std::uint8_t { Charges, Fires, Forms, TakesCover, FallsBack, Moves, Holds };

template <>
struct Words<Stance> {
    static constexpr std::array list{"charges", "fires", "forms", "takes cover", "falls back", "moves", "holds"};
};

// The outcomes of a charge come first, up to Stands.
enum class Outcome : std::uint8_t {
    PointBlank,
    EarlyVolley,
    Flees,
    Safe,
    Escapes,
    CaughtAtCover,
    CaughtInOpen,
    CaughtIfReached,
    CaughtFromBehind,
    Formed,
    FormedRagged,
    CaughtForming,
    Falters,  // never on the chart: it is what `flees` means to steady troops whose morale is graded
    Stands,
    FullCover,
    CoverOneLess,
    NoCover,
    BetterState,
    Halfway,
    WorseState
};

template <>
struct Words<Outcome> {
    static constexpr std::array list{"point-blank",
                                     "early-volley",
                                     "flees",
                                     "safe",
                                     "escapes",
                                     "caught-at-cover",
                                     "caught-in-open",
                                     "caught-if-reached",
                                     "caught-from-behind",
                                     "formed",
                                     "formed-ragged",
                                     "caught-forming",
                                     "falters",
                                     "stands",
                                     "full-cover",
                                     "cover-one-less",
                                     "no-cover",
                                     "better-state",
                                     "halfway",
                                     "worse-state"};
};

constexpr Stance threat_behind(Outcome outcome) {
    return outcome <= Outcome::Stands ? Stance::Charges : Stance::Fires;
}

// Up to a quarter of morale, up to half, up to all of it, and over.
using ChartRow = std::array<Outcome, 4>;

// By what X does, then what Y does.
using Chart = std::map<std::pair<Stance, Stance>, ChartRow>;

constexpr Outcome read_row(const ChartRow& row, int roll, int morale) {
    if (roll <= morale / 4) return row[0];
    if (roll <= morale / 2) return row[1];
    return roll <= morale ? row[2] : row[3];
}

}  // namespace galloper
