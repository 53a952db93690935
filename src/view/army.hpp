#pragma once

#include <optional>
#include <string>

#include "core/ids.hpp"
#include "ground/footprint.hpp"

namespace galloper {

enum class Spirit : std::uint8_t { Unaffected, Wavering, Broken };

template <>
struct Words<Spirit> {
    static constexpr std::array list{"unaffected", "wavering", "broken"};
};

// How a whole side stands, under army points or a morale clock.
struct ArmyState {
    Side side = Side::First;
    Spirit spirit = Spirit::Unaffected;
    int points = 0;
    int lost = 0;
    bool must_test = false;
    std::optional<int> clock;
    int moves_made = 0;  // against the clock, in this turn; never stored
};

// So many percent of an army's points, rounded up.
inline int share_of(const ArmyState& army, int percent) {
    return (army.points * percent + 99) / 100;
}

// Guns whose crew has gone.
struct Trophy {
    std::string battery;  // known to its own side alone
    Side side = Side::First;
    int models = 0;
    Pose pose;
    Size size;
    bool captured = false;

    bool operator==(const Trophy&) const = default;
    [[nodiscard]] Side holder() const { return captured ? enemy_of(side) : side; }
    [[nodiscard]] bool touches(const Footprint& unit) const { return gap(unit, {pose, size}) <= 250_mil; }
};

}  // namespace galloper
