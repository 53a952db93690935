#pragma once

#include <map>

#include "rules/modifier.hpp"
#include "rules/troops.hpp"

namespace galloper {

// The mechanics that a rule set may have or leave out.

struct PoolRules {
    Modifiers dice;
    Modifiers to_hit;
    Modifiers saves;  // each gives the score that saves, and is read from the victim's side
    Modifiers most;   // each gives the most dice against one enemy
};

// Fire and melee by a handful of dice, each of which may hit.
struct HitDice {
    int die = 0;
    int melee_needs = 0;
    PoolRules fire;
    PoolRules melee;
    Modifiers ties;
    std::vector<TraitTest> helpless;  // they have no dice, and lose any melee
    std::vector<TraitTest> overrun;   // they are destroyed by one
    bool spares_last_point = false;
};

// Morale as a fixed number on a small die, in place of a percentage that wears down.
struct MoraleGrades {
    int die = 0;
    int rout_costs = 0;
    Length rally_within;
    bool upsets_friends = false;
    bool tests_for_stands = false;  // a unit of several tests when it loses one, and not for each point
    int per_stand_lost = 0;
    bool routers_test = false;  // to rally, in place of waiting for a commander
};

enum class Combat : std::uint8_t { Fire, Melee, Morale };

template <>
struct Words<Combat> {
    static constexpr std::array list{"fire", "melee", "morale"};
};

struct CommandControl {
    Length chain;
    std::vector<TraitTest> exempt;
    std::vector<const Formation*> cannot_form;
    bool stays_stationary = false;
};

// In degrees.
struct Handiness {
    int oblique = 0;
    int wheel = 0;  // in a phase; with none, a turn of any size has one price
};

// Troops that are slow to turn.
struct PoorDrill {
    std::vector<TraitTest> unit;
    Handiness usual;
    int costs =
        0;  // percent of a move: for a turn or a second oblique or, with a wheel, an about-turn or any oblique
    std::vector<std::pair<std::vector<TraitTest>, Handiness>> better;
};

// Troops that may give ground under fire, to shed a hit.
struct Evasion {
    std::vector<TraitTest> unit;
    Length distance;
    int saves_on = 0;
};

struct Exhaustion {
    int at = 0;  // percent
    int die = 0;
};

struct StandRules {
    bool last_is_removed = false;
    bool change_within_a_move = false;  // no stand goes further to its new place than it could march
};

// Front stands fight in pairs, each with a die plus its own strength.
struct StandMelee {
    int destroys_at = 0;  // percent of the loser's score
    std::vector<TraitTest> dispersed;
    std::vector<TraitTest> dispersed_by;
    std::vector<TraitTest> guns;
    Length guns_within;
};

struct Supports {
    Length within;
};

struct Penetration {
    std::map<const Weapon*, Length> carries;
    std::vector<TraitTest> halved_for;
};

struct Routing {
    int veer = 0;                    // degrees
    std::optional<int> tests_above;  // stands that may pass through a friend unnoticed
};

// A retreat of so many inches as the dice show.
struct Retiring {
    int die = 0;
    int dice = 0;
    Modifiers more;
};

struct Sniping {
    int die = 0;
    int hits_on = 0;
    int confirmed_on = 0;
};

inline constexpr int best_rating = 2;
inline constexpr std::string_view any_other_nation = "any other";

struct Leaders {
    int die = 0;
    int chief_adds = 0;
    std::map<std::string, std::vector<int>, std::less<>> ratings;  // by nation, for each face
};

struct ArmyPoints {
    int several_stands = 0;
    int one_stand = 0;
    int half_strength = 0;
    int routing = 0;
    int captured_gun = 0;
    int wavers_at = 0;  // percent
    int tests_at = 0;
    int die = 0;
    int needs = 0;
    std::vector<TraitTest> seasoned;
    std::vector<TraitTest> raw;
};

inline constexpr int highest_clock = 24;

struct MoraleClock {
    int starts_at = 0;
    int turn_lost = 0;
    int unit_lost = 0;
    int commander_lost = 0;
    Length contact;  // between the units of a group, or a group and its leader
};

// As `clock below 7`, each of those that are true of that time.
Traits clock_traits(int clock);

// Morale that is worked out afresh from strength and the clock, and is never tested.
struct DerivedMorale {
    int from_strength = 0;  // at full strength
    int from_clock = 0;     // for each point
    int recoil_costs = 0;
};

// For a whole turn.
struct MarchRates {
    Length off_road;
    Length road;
};

// Foot or mounted: all that a block shows of what it hides.
struct BlockClass {
    TroopType type;
    MarchRates rates;
    int road_admits = 0;
};

struct BlockRules {
    Length length;
    Length width;
    std::map<std::string, int, std::less<>> halves;  // of a block, that a type or an arm needs
    Names mounted_troops;
    Formation column;
    Formation field;
    BlockClass foot;
    BlockClass mounted;
    int change_of_formation = 0;  // percent of a turn
    Length detected_within;
    Length detected_unseen_within;
    Length bubble;
    Length may_displace_within;
    Length displacement;
    bool all_enter_as_blocks = false;

    [[nodiscard]] const BlockClass& class_of(const TroopType& block) const {
        return &block == &foot.type ? foot : mounted;
    }
};

int halves_for(const BlockRules& rules, const TroopType& type);
bool is_mounted(const BlockRules& rules, const TroopType& type);

}  // namespace galloper
