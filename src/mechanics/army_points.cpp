#include "mechanics/army_points.hpp"

#include "drill/stands.hpp"
#include "mechanics/commanders.hpp"
#include "world/knowledge.hpp"

namespace galloper {
namespace {

bool counts_for(const Unit& unit, Side side) {
    return unit.side == side && is_troops(unit) && unit.parent.empty();
}

int worth_of(const ArmyPoints& rules, const Unit& unit) {
    return unit.full_stands > 1 ? rules.several_stands : rules.one_stand;
}

int cost_of(const ArmyPoints& rules, const Unit& unit) {
    if (is_out(unit) && unit.presence != Presence::Exited) return worth_of(rules, unit);
    const bool halved = unit.full_stands > 1 && count_stands(unit) * 2 <= unit.full_stands;
    return (halved ? rules.half_strength : 0) + (unit.status.has(Status::Routing) ? rules.routing : 0);
}

void count_points(const World& world, const std::vector<const Unit*>& units, const Knowledge& known,
                  ArmyState& army) {
    const ArmyPoints& rules = world.rules().army_points.value();
    const Side side = army.side;
    int lost = 0;
    army.points = 0;
    for (const Unit* unit : units) {
        if (!counts_for(*unit, side)) continue;
        army.points += worth_of(rules, *unit);
        lost += cost_of(rules, *unit);
    }
    for (std::size_t i = 0; i < known.holders.size(); ++i) {
        const Objective& objective = world.setting->objectives[i];
        lost += objective.owner == side && known.holders[i] == enemy_of(side) ? objective.army_points : 0;
    }
    for (const Trophy& guns : known.trophies)
        lost -= guns.captured && guns.side != side ? guns.models * rules.captured_gun : 0;
    army.lost = std::max(lost, 0);
}

// At most one for and one against.
Adjustments temper_of(const Battle& battle, const ArmyPoints& rules, Side side) {
    std::set<int> chiefs;
    int units = 0;
    int seasoned = 0;
    int raw = 0;
    for (const Unit& unit : battle.world().units) {
        if (unit.side == side && unit.rating && !is_out(unit) && leads_army(battle.world(), unit))
            chiefs.insert(*unit.rating);
        if (!counts_for(unit, side) || !on_table(unit)) continue;
        const Traits traits = traits_of(battle.field(), body_of(unit));
        ++units;
        seasoned += names_these(rules.seasoned, traits) ? 1 : 0;
        raw += names_these(rules.raw, traits) ? 1 : 0;
    }
    Adjustments temper;
    const bool exceptional = chiefs.contains(best_rating);
    const bool poor = chiefs == std::set{0};
    if (exceptional || seasoned * 2 > units)
        temper.push_back({exceptional ? "an exceptional commander-in-chief" : "mostly seasoned troops", 1});
    if (poor || raw * 2 > units) temper.push_back({poor ? "a poor commander-in-chief" : "mostly raw troops", -1});
    return temper;
}

// The count is that player's own, or with no player the whole army's.
void mark_thresholds(Battle& battle, ArmyState& army, std::optional<PlayerId> player) {
    const ArmyPoints& rules = battle.rules().army_points.value();
    if (army.points == 0 || army.spirit == Spirit::Broken) return;
    army.must_test = army.must_test || army.lost >= share_of(army, rules.tests_at);
    if (army.spirit != Spirit::Unaffected || army.lost < share_of(army, rules.wavers_at)) return;
    army.spirit = Spirit::Wavering;
    for (Unit& unit : battle.world().units) {
        if (is_troops(unit) && &army_of(battle.world(), player_of(battle.world(), unit)) == &army)
            unit.status.add(Status::Wavering);
    }
    battle.record(
        Reckoned{.side = army.side, .reckoning = Reckoning::Wavers, .number = army.lost, .player = player});
}

}  // namespace

void count_army_points(World& world) {
    if (!world.rules().army_points) return;
    std::vector<const Unit*> all;
    for (const Unit& unit : world.units) all.push_back(&unit);
    for (const Side side : both_sides)
        count_points(world, all, world.players[chief_of(*world.setting, side)].knowledge, world.armies[side]);
    for (const PlayerId player : world.players.ids()) {
        Knowledge& knowledge = world.players[player].knowledge;
        if (!knowledge.army) continue;
        std::vector<const Unit*> known;
        for (const UnitId id : friends_of(world, player)) known.push_back(&as_known(world, player, id));
        count_points(world, known, knowledge, *knowledge.army);
    }
}

void test_armies(Battle& battle) {
    const std::optional<ArmyPoints>& rules = battle.rules().army_points;
    if (!rules) return;
    count_army_points(battle.world());
    for (const PlayerId player : battle.world().players.ids()) {
        if (std::optional<ArmyState>& own = battle.world().players[player].knowledge.army)
            mark_thresholds(battle, *own, player);
    }
    for (const Side side : both_sides) {
        ArmyState& army = battle.world().armies[side];
        const auto remains = [&](const Unit& unit) { return counts_for(unit, side) && !is_out(unit); };
        if (army.points > 0 && std::ranges::none_of(battle.world().units, remains)) army.spirit = Spirit::Broken;
        mark_thresholds(battle, army, std::nullopt);
        if (army.points == 0 || army.spirit == Spirit::Broken || !army.must_test) continue;
        Adjustments temper = temper_of(battle, *rules, side);
        const Roll roll =
            battle.roll_for(battle.roller_of(side), battle.world().setting->sides[side], Purpose::Army);
        const int needs = rules->needs - total(temper);
        const bool holds = roll.value >= needs;
        if (!holds) army.spirit = Spirit::Broken;
        battle.record(Reckoned{side, holds ? Reckoning::Holds : Reckoning::Breaks, army.lost,
                               Handthrow{{roll}, needs, holds ? 1 : 0}, std::move(temper)});
    }
}

}  // namespace galloper
