#include "mechanics/morale_clock.hpp"

#include "mechanics/commanders.hpp"

namespace galloper {
namespace {

void drop(Battle& battle, Side side, Reckoning why, int by) {
    ArmyState& army = battle.world().armies[side];
    if (by == 0 || army.clock == 0) return;
    army.clock = std::max(army.clock.value() - by, 0);
    if (army.clock == 0) army.spirit = Spirit::Broken;
    battle.record(Reckoned{side, why, *army.clock});
}

}  // namespace

void turn_clocks(Battle& battle) {
    const std::optional<MoraleClock>& rules = battle.rules().clock;
    if (!rules) return;
    PerSide<std::int64_t> losses;
    PerSide<int> units_lost;
    PerSide<bool> headless;
    for (const Unit& unit : battle.world().units) {
        // A rank is a rank. Elsewhere a gun and a man are not alike.
        if (is_troops(unit))
            losses[unit.side] +=
                std::int64_t{unit.doings.losses} * (unit.type->per_stand > 0 ? 1 : unit.type->men_each);
        if (unit.full_stands > 1 && unit.doings.losses > 0 && is_out(unit) && unit.presence != Presence::Exited)
            ++units_lost[unit.side];
        if (is_commander(unit) && unit.doings.losses > 0 && leads_army(battle.world(), unit))
            headless[unit.side] = true;
    }
    for (const Side side : both_sides) {
        battle.world().armies[side].moves_made = 0;
        if (losses[side] > 0 && losses[side] >= losses[enemy_of(side)])
            drop(battle, side, losses.first == losses.second ? Reckoning::DrawsTurn : Reckoning::LosesTurn,
                 rules->turn_lost);
        drop(battle, side, Reckoning::LosesUnits, rules->unit_lost * units_lost[side]);
        if (headless[side]) drop(battle, side, Reckoning::LosesCommander, rules->commander_lost);
    }
}

void derive_morale(World& world) {
    const std::optional<DerivedMorale>& rules = world.rules().derived_morale;
    if (!rules) return;
    for (Unit& unit : world.units) {
        if (!is_troops(unit)) continue;
        const int from_clock = world.armies[unit.side].clock.value_or(0) * rules->from_clock;
        unit.full_morale = 100;
        unit.morale = std::min(
            static_cast<int>(std::int64_t{rules->from_strength} * strength(unit) / unit.full_strength) + from_clock,
            100);
    }
}

}  // namespace galloper
