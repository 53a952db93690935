#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "core/dice.hpp"
#include "rules/chart.hpp"
#include "rules/line.hpp"
#include "rules/modifier.hpp"
#include "rules/options.hpp"
#include "rules/terrain_kind.hpp"
#include "rules/troops.hpp"

namespace galloper {

inline constexpr std::size_t most_phases = 8;

// Two steps that may share a phase. A move that follows is cut to a share of the usual.
struct Chain {
    const Formation* forms = nullptr;  // with none, the first step is `rally`
    Stance then = Stance::Fires;
    int move = 100;
};

struct MovementRules {
    Length charge_bonus;
    Length keep_off;
    int fall_back = 0;  // percent of a move
    std::vector<Chain> chains;
    std::vector<const Formation*> ordre_mixte;  // the end units take the first of these that they have
};

struct SightRules {
    Length range;
    Length names;
    Length in_screen;
    Length lying_down;
};

struct FireRules {
    std::vector<int> die;  // percent of the usual effect, for each face
    int least = 0;         // modifiers leave at least this percent
    Modifiers modifiers;
};

enum class MeleeResult : std::uint8_t { Won, Drawn, Beaten, Routed };

template <>
struct Words<MeleeResult> {
    static constexpr std::array list{"won", "drawn", "beaten", "routed"};
};

struct MeleeRules {
    int die = 0;
    int morale_per_point = 0;
    int beaten_by = 0;
    int routed_by = 0;
    int outnumbered_at = 200;           // percent
    std::map<MeleeResult, int> losses;  // percent of the men that the unit faces
    int beaten_morale = 0;
    Flags<Arm> breaks_off;
    Modifiers modifiers;
};

struct MoraleRules {
    int per_tenth_lost = 0;
    int shaken_below = 0;
    int routs_by = 0;
    int rally = 0;
    int led_rally = 0;
    int friend_routs = 0;
    Length friend_within;
    Length retreat;
    Length rout;
    Length no_rally_within;
    Modifiers modifiers;
};

struct CommandRules {
    Length radius;
    int hit = 0;      // percent, when the unit that he has joined takes losses
    int caught = 0;   // percent, when the enemy rides over him alone
    int mourned = 0;  // morale lost by those he was leading
    Length inspires;  // how near the army's commander must be
};

struct VictoryRules {
    Length objective_within;
    int breaks_at = 0;  // percent of the army's men
    int men_per_point = 0;
    int abandoned = 0;  // percent of a battery that counts as lost when its gunners get away
};

// Built once and never changed. Its parts point at each other, so it is neither copied nor moved.
struct RuleBook {
    RuleBook() = default;
    RuleBook(const RuleBook&) = delete;
    RuleBook& operator=(const RuleBook&) = delete;
    ~RuleBook() = default;

    std::string name;
    std::string frozen;  // the resolved file as JSON, which is what a game stores
    Names phases;
    int minutes = 0;
    int yards = 0;
    std::map<std::string, int, std::less<>> checks;  // by quality, formation, type or arm
    Names qualities;
    Names nations;
    std::deque<Formation> formations;
    std::deque<Weapon> weapons;
    std::deque<TroopType> types;
    std::deque<TerrainKind> terrain;
    MovementRules movement;
    SightRules sight;
    Chart chart;
    FireRules fire;
    MeleeRules melee;
    MoraleRules morale;
    CommandRules command;
    VictoryRules victory;
    std::optional<HitDice> hit_dice;     // in place of `fire` and `melee`
    std::optional<MoraleGrades> grades;  // in place of most of `morale`
    Flags<Combat> once_a_turn;
    std::optional<std::vector<TraitTest>> stationary;
    std::optional<std::vector<TraitTest>> breakthrough;
    std::optional<CommandControl> control;
    std::optional<Exhaustion> exhaustion;
    std::optional<PoorDrill> drill;
    std::optional<Evasion> evasion;
    bool stationary_must_be_seen = false;
    StandRules stands;
    std::optional<StandMelee> stand_melee;  // in place of any other melee
    std::optional<Supports> supports;
    std::optional<Penetration> penetration;
    Routing routing;
    std::optional<Retiring> retiring;
    bool guns_can_be_taken = false;
    std::optional<Sniping> sniping;
    std::optional<Leaders> leaders;
    std::optional<ArmyPoints> army_points;
    std::optional<MoraleClock> clock;
    std::optional<DerivedMorale> derived_morale;  // in place of `morale`

    std::optional<BlockRules> blocks;
    std::map<std::string, std::vector<Line>, std::less<>> doctrine;  // by type or arm
};

const std::vector<Line>& doctrine_for(const RuleBook& rules, const TroopType& type);

// How many phases may be checked. The quality decides, or else the formation, the type, the arm.
int checks_for(const RuleBook& rules, const TroopType& type, const Formation& formation, std::string_view quality);

int highest_morale(const RuleBook& rules, const TroopType& type);
int faces_for(const RuleBook& rules, Purpose purpose);

// Whether any unit could come to have it, under these rules.
bool is_played(const RuleBook& rules, Status status);

// As `nation french`, each that a modifier tests for and that `nations` does not list.
Names nations_in(const RuleBook& rules);

bool can_form(const TroopType& type, const Formation* formation);

// On a front, where it may be at one end of an ordre mixte.
const Formation& deployed_in(const RuleBook& rules, const TroopType& type, bool at_an_end);

Names formations_of(const TroopType& type);

template <class Rows>
const typename Rows::value_type* find_named(const Rows& rows, std::string_view name) {
    if (const auto exact = std::ranges::find(rows, name, &Rows::value_type::name); exact != rows.end())
        return &*exact;
    const std::string wanted = fold(name);
    const auto found = std::ranges::find_if(rows, [&](const auto& row) { return fold(row.name) == wanted; });
    return found == rows.end() ? nullptr : &*found;
}

template <class Rows>
Names names_of(const Rows& rows) {
    Names names;
    for (const auto& row : rows) names.push_back(row.name);
    return names;
}

}  // namespace galloper
