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
};

enum class Combat : std::uint8_t { Fire, Melee };

template <>
struct Words<Combat> {
    static constexpr std::array list{"fire", "melee"};
};

struct CommandControl {
    Length chain;
    std::vector<TraitTest> exempt;
    std::vector<const Formation*> cannot_form;
    bool stays_stationary = false;
};

// Troops that are slow to turn.
struct PoorDrill {
    std::vector<TraitTest> unit;
    int oblique = 0;  // degrees
    int costs = 0;    // percent of a move, for a turn or a second oblique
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
