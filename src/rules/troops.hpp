#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/flags.hpp"
#include "core/length.hpp"
#include "core/text.hpp"
#include "core/words.hpp"

namespace galloper {

enum class Arm : std::uint8_t { Infantry, Cavalry, Artillery, Commander };

template <>
struct Words<Arm> {
    static constexpr std::array list{"infantry", "cavalry", "artillery", "commander"};
};

enum class Status : std::uint8_t {
    Down,
    Disordered,
    Routing,
    InMelee,
    Stationary,
    BreakingThrough,
    Garrison,
    Anchored,

    PermanentlyDisordered,
    OutOfCommand,
    Exhausted,
    Wavering
};

template <>
struct Words<Status> {
    static constexpr std::array list{"down",           "disordered", "routing",
                                     "in melee",       "stationary", "breaking through",
                                     "garrison",       "anchored",   "permanently disordered",
                                     "out of command", "exhausted",  "wavering"};
};

using Statuses = Flags<Status>;

// Whether an enemy can tell.
constexpr bool is_visible(Status status) {
    return status <= Status::Anchored;
}

// What a type or a formation may be unable to do.
enum class Ability : std::uint8_t {
    Move,
    Fire,
    Charge,
    LieDown,
    Flee,
    Retreat,
    BeFlanked,
    Reform,
    LeaveRoads,
    AttackThatTurn,
    Rally,
    BeSlowed,
    DeploySkirmishers
};

template <>
struct Words<Ability> {
    static constexpr std::array list{"move",
                                     "fire",
                                     "charge",
                                     "lie down",
                                     "flee",
                                     "retreat",
                                     "be flanked",
                                     "change formation",
                                     "leave roads",
                                     "attack that turn",
                                     "rally",
                                     "be slowed",
                                     "deploy skirmishers"};
};

// So many inches, or a share of the type's base, or if it has none, of the front that the unit would have in line.
struct Extent {
    Length fixed;
    int percent = 0;

    bool operator==(const Extent&) const = default;
};

// Where a unit stands, to the one that it shares a formation with.
enum class Closing : std::uint8_t { Beside, InFront };

template <>
struct Words<Closing> {
    static constexpr std::array list{"beside", "in front"};
};

struct Formation {
    std::string name;
    Extent front;
    Extent depth;
    int arc = 0;
    Length bonus;
    Length road_bonus;  // a formation that has one also ignores the going beside the road
    Flags<Ability> cannot;
    int pace = 100;                   // percent of the type's move
    int road_pace = 0;                // the same, for a unit that has been in it and on a road since the turn began
    Names not_formed_in;              // kinds of terrain
    int files = 0;                    // stands abreast; with none, all of them
    bool rebuilds = false;            // lost stands come back, and the strength is shared among them
    const Formation* from = nullptr;  // it is formed only from that one, and counts as it too
    std::optional<Closing> closes;    // on another unit of its command

    // A column, limbered guns or the like: what troops march in.
    [[nodiscard]] bool is_for_roads() const { return road_bonus > Length{}; }
};

struct RangeBand {
    Length limit;
    int hits = 0;  // men hit for each thousand who fire; with hit dice, the score that hits
    int dice = 1;  // for each that the firer has
};

struct Weapon {
    std::string name;
    std::vector<RangeBand> nearest_first;

    [[nodiscard]] Length range() const { return nearest_first.back().limit; }
};

struct Handful {
    int count = 0;
    bool for_each_point = false;
    bool for_each_stand = false;  // of the front rank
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
    std::string one;                                // man
    std::string many;                               // men
    std::optional<std::pair<Length, Length>> base;  // front and depth, whatever its strength
    Handful dice;
    Handful stationary_dice;
    bool is_block = false;
    std::map<const Formation*, std::pair<Length, Length>> bases;  // where a formation has one of its own
    Names counts_as;                                              // further words that modifiers can test
    std::string badge;                                            // a letter or two, drawn on its stands
    int weight = 0;
    Length prolong;  // its move in a formation that has none
    std::optional<int> most_strength;
    std::optional<int> most_morale;
    const Formation* should_start = nullptr;
    bool charges_out_of_command = false;

    int per_stand = 0;  // where it has one, `base` is the size of one stand, and each stand shows
    const Weapon* elite_weapon = nullptr;    // of its first stand, for as long as that lasts
    const TroopType* skirmishers = nullptr;  // that it can send out
    bool is_detachment = false;              // it is some other type's skirmishers
    bool snipes = false;
    Length hauls;                                    // its move with guns that have no crew
    std::map<std::string, std::string> for_nations;  // the type that stands in for it
};

// 1 gun, or 1,200 men.
inline std::string strength_text(const TroopType& type, int strength) {
    return counted(strength, type.one, type.many);
}

// A rule set's row for the type by name, or else for its arm.
template <class Table>
const typename Table::mapped_type* entry_for_type(const Table& table, const TroopType& type) {
    auto found = table.find(type.name);
    if (found == table.end()) found = table.find(word(type.arm));
    return found == table.end() ? nullptr : &found->second;
}

}  // namespace galloper
