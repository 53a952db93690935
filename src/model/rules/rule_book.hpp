#pragma once

// The rule book holds every table that a game is played by. io/rules builds it, and every other layer reads it.

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/dice/dice.hpp"
#include "model/rules/combat_models.hpp"
#include "model/rules/modifier.hpp"
#include "model/rules/optional_rules.hpp"
#include "model/rules/order_line.hpp"
#include "model/rules/situation_chart.hpp"
#include "model/rules/terrain_kind.hpp"
#include "model/rules/troop_types.hpp"

namespace galloper::inline model {

inline constexpr std::size_t most_phases = 8;

// A chain is two steps that may share a phase. If the second is a move, it is cut to a percentage of the usual one.
struct Chain {
    const Formation* forms = nullptr;  // If this is null, the first step is `rally`.
    Stance then = Stance::Fires;
    int move = 100;
};

struct MovementRules {
    Length charge_bonus;
    Length keep_off;
    int fall_back = 0;  // This is a percentage of a move.
    std::vector<Chain> chains;
    std::vector<const Formation*> ordre_mixte;  // The end units take the first of these that they can form.
    int about_turn = 0;  // The percentage of a move that it costs formed troops to turn about.
};

struct SightRules {
    Length range;
    Length names;
    Length in_screen;
    Length lying_down;
};

// A kind of weather, or of failing light. Modifiers can test its name.
struct Weather {
    std::string name;
    int sight = 100;  // This is a percentage of the usual range of sight.
    bool is_light = false;
};

// What a quality does to a unit, besides whatever the modifiers say.
struct QualityEffects {
    int morale = 0;  // This is added to the morale of the unit's type.
    std::optional<int> about_turn;
    bool is_slow_to_form = false;  // A change of formation takes the whole phase, even where a chain is allowed.
};

// In the last turns, horse and guns need this many men to take an objective from an army that has foot.
struct LateRaids {
    int last_turns = 0;
    int men = 0;
};

// The percentage of the men that each side has lost who are killed, wounded or taken. The rest are stragglers.
struct CasualtyShares {
    int winner = 100;
    int loser = 100;
};

enum class MeleeResult : std::uint8_t { Won, Drawn, Beaten, Routed };

constexpr auto spellings(MeleeResult /*value*/) {
    return std::array{"won", "drawn", "beaten", "routed"};
}

struct CommandRules {
    Length radius;
    int hit = 0;      // The percent chance that he falls when the unit that he has joined takes losses.
    int caught = 0;   // The percent chance that he is taken when the enemy rides over him alone.
    int mourned = 0;  // The morale that the units he was leading lose when he is lost.
    Length inspires;  // The army's commander inspires the units within this distance.
};

struct VictoryRules {
    Length objective_within;
    int breaks_at = 0;  // An army breaks when this percentage of its men is lost or routing.
    int men_per_point = 0;
    int abandoned = 0;  // The percentage of a battery that counts as lost when its gunners get away.
    LateRaids late_raids;
    std::optional<CasualtyShares> casualties;
};

// A rule book is built once and never changed. Its parts point at each other, so it is neither copied nor moved.
struct RuleBook {
    RuleBook() = default;
    RuleBook(const RuleBook&) = delete;
    RuleBook& operator=(const RuleBook&) = delete;
    ~RuleBook() = default;

    std::string name;
    std::string frozen;  // The whole rule set as JSON, which is what a game stores.
    Strings phases;
    int minutes = 0;
    int yards = 0;
    std::map<std::string, int, std::less<>> checks;  // The key is a quality, formation, type or arm.
    Strings qualities;
    std::map<std::string, QualityEffects, std::less<>> quality_effects;
    Strings nations;
    // Each of these words stands for a type, a quality, a formation or a kind of terrain.
    std::map<std::string, std::string> other_names;
    std::deque<Formation> formations;
    std::deque<Weapon> weapons;
    std::deque<TroopType> types;
    std::deque<TerrainKind> terrain;
    MovementRules movement;
    SightRules sight;
    std::vector<Weather> weather;
    Chart chart;
    std::unique_ptr<FireModel> fire;
    std::unique_ptr<MeleeModel> melee;
    std::unique_ptr<MoraleModel> morale;
    CommandRules command;
    VictoryRules victory;
    Flags<Combat> once_a_turn;
    std::optional<std::vector<TraitTest>> stationary;
    std::optional<std::vector<TraitTest>> breakthrough;
    std::optional<CommandControl> control;
    std::optional<Exhaustion> exhaustion;
    std::optional<PoorDrill> drill;
    std::optional<Evasion> evasion;
    bool stationary_must_be_seen = false;
    StandRules stands;
    std::optional<Supports> supports;
    std::optional<Penetration> penetration;
    std::optional<Length> beaten_zone;  // Guns can shell a place only if this is set.
    RoutRules routing;
    std::optional<RetreatDice> retreat_dice;
    bool guns_can_be_taken = false;
    std::optional<Sniping> sniping;
    std::optional<Leaders> leaders;
    std::optional<ArmyPoints> army_points;
    std::optional<MoraleClock> clock;
    std::optional<BlockRules> blocks;
    std::map<std::string, std::vector<Line>, std::less<>> doctrine;  // The key is a type or an arm.

    // These follow from the rest, and are asked for very often. `work_out_reaches` fills them in.
    Length longest_reach;  // No two units can reach each other across this distance, in a phase or in a turn.
    // The type of each arm that reaches furthest in each formation, which is what to expect of an unknown enemy.
    std::map<std::pair<Arm, const Formation*>, const TroopType*> worst_types;
};

const std::vector<Line>& doctrine_for(const RuleBook& rules, const TroopType& type);

// Returns how many phases a unit may check. Its quality decides, or else its formation, its type or its arm.
int checks_for(const RuleBook& rules, const TroopType& type, const Formation& formation, std::string_view quality);

int highest_morale(const RuleBook& rules, const TroopType& type);
QualityEffects effects_of_quality(const RuleBook& rules, std::string_view quality);
int faces_for(const RuleBook& rules, RollPurpose purpose);

// Whether any unit could come to have that status under these rules.
bool is_played(const RuleBook& rules, Status status);

// Returns each trait such as `nation french` that a modifier tests and that `nations` does not list.
Strings nations_in(const RuleBook& rules);

bool can_form(const TroopType& type, const Formation* formation);

// Returns the formation that a type takes on a deployed front. It may differ at the ends of an ordre mixte.
const Formation& deployed_in(const RuleBook& rules, const TroopType& type, bool at_an_end);

Strings formations_of(const TroopType& type);

template <class Rows>
const typename Rows::value_type* find_named(const Rows& rows, std::string_view name) {
    if (const auto exact = std::ranges::find(rows, name, &Rows::value_type::name); exact != rows.end())
        return &*exact;
    const std::string wanted = fold(name);
    const auto found = std::ranges::find_if(rows, [&](const auto& row) { return fold(row.name) == wanted; });
    return found == rows.end() ? nullptr : &*found;
}

template <class Rows>
Strings names_of(const Rows& rows) {
    Strings names;
    for (const auto& row : rows) names.push_back(row.name);
    return names;
}

}  // namespace galloper::inline model
