#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/flags.hpp"
#include "core/length.hpp"
#include "core/words.hpp"

namespace galloper {

enum class Arm : std::uint8_t { Infantry, Cavalry, Artillery, Commander };

template <>
struct Words<Arm> {
    static constexpr std::array list{"infantry", "cavalry", "artillery", "commander"};
};

enum class Status : std::uint8_t { Down, Disordered, Routing, InMelee };

template <>
struct Words<Status> {
    static constexpr std::array list{"down", "disordered", "routing", "in melee"};
};

using Statuses = Flags<Status>;

// What a type or a formation may be unable to do.
enum class Ability : std::uint8_t { Move, Fire, Charge, LieDown, Flee, Retreat, BeFlanked };

template <>
struct Words<Ability> {
    static constexpr std::array list{"move", "fire", "charge", "lie down", "flee", "retreat", "be flanked"};
};

// So many inches, or a share of the front that the unit would have in line.
struct Extent {
    Length fixed;
    int percent = 0;
};

struct Formation {
    std::string name;
    Extent front;
    Extent depth;
    int arc = 0;
    Length bonus;
    Length road_bonus;  // a formation that has one also ignores the going beside the road
    Flags<Ability> cannot;
};

struct RangeBand {
    Length limit;
    int hits = 0;  // men hit for each thousand who fire
};

struct Weapon {
    std::string name;
    std::vector<RangeBand> nearest_first;
};

struct TroopType {
    std::string name;
    Arm arm = Arm::Infantry;
    std::vector<const Formation*> formations;  // the first is the usual one
    const Formation* marches_in = nullptr;
    const Weapon* weapon = nullptr;
    Flags<Ability> cannot;
    Length move;
    int strength = 0;
    int stands = 1;
    int morale = 0;
    int men_each = 1;  // men to a point of strength: a gun has a crew
    int per_inch = 1;  // strength to an inch of front
    int seen_to_nearest = 1;
    std::string one;   // man
    std::string many;  // men
};

}  // namespace galloper
