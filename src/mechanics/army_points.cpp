#include "mechanics/army_points.hpp"

#include "drill/stands.hpp"
#include "mechanics/commanders.hpp"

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

int lost_by(const World& world, const ArmyPoints& rules, Side side) {
    const Knowledge& known = world.players[chief_of(*world.setting, side)].knowledge;
    int lost = 0;
    for (const Unit& unit : world.units) lost += counts_for(unit, side) ? cost_of(rules, unit) : 0;
    for (std::size_t i = 0; i < known.holders.size(); ++i) {
        const Objective& objective = world.setting->objectives[i];
        lost += objective.owner == side && known.holders[i] == enemy_of(side) ? objective.army_points : 0;
    }
    for (const Trophy& guns : known.trophies)
        lost -= guns.captured && guns.side != side ? guns.models * rules.captured_gun : 0;
    return std::max(lost, 0);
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

void waver(Battle& battle, ArmyState& army) {
    army.spirit = Spirit::Wavering;
    for (Unit& unit : battle.world().units) {
        if (unit.side == army.side && is_troops(unit)) unit.status.add(Status::Wavering);
    }
    battle.record(Reckoned{army.side, Reckoning::Wavers, army.lost});
}

}  // namespace

void count_army_points(World& world) {
    const std::optional<ArmyPoints>& rules = world.rules().army_points;
    if (!rules) return;
    for (const Side side : both_sides) {
        ArmyState& army = world.armies[side];
        army.points = 0;
        for (const Unit& unit : world.units) army.points += counts_for(unit, side) ? worth_of(*rules, unit) : 0;
        army.lost = lost_by(world, *rules, side);
    }
}

void test_armies(Battle& battle) {
    const std::optional<ArmyPoints>& rules = battle.rules().army_points;
    if (!rules) return;
    count_army_points(battle.world());
    for (const Side side : both_sides) {
        ArmyState& army = battle.world().armies[side];
        const auto remains = [&](const Unit& unit) { return counts_for(unit, side) && !is_out(unit); };
        if (army.points > 0 && std::ranges::none_of(battle.world().units, remains)) army.spirit = Spirit::Broken;
        if (army.points == 0 || army.spirit == Spirit::Broken) continue;
        if (army.spirit == Spirit::Unaffected && army.lost >= share_of(army, rules->wavers_at)) waver(battle, army);
        army.must_test = army.must_test || army.lost >= share_of(army, rules->tests_at);
        if (!army.must_test) continue;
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
