#include "mechanics/retreat.hpp"

#include "drill/strongpoints.hpp"
#include "mechanics/casualties.hpp"
#include "mechanics/havens.hpp"
#include "mechanics/hit_dice.hpp"
#include "mechanics/room.hpp"
#include "mechanics/rout_paths.hpp"
#include "world/knowledge.hpp"

namespace galloper {
namespace {

Length distance_due(const RuleBook& rules, Retreat kind) {
    return is_rout(kind)                ? rules.morale.rout
           : kind == Retreat::Withdraws ? rules.evasion.value().distance
                                        : rules.morale.retreat;
}

std::vector<Roll> dice_for_distance(Battle& battle, const Withdrawal& withdrawal) {
    const std::optional<Retiring>& rules = battle.rules().retiring;
    if (!rules || withdrawal.kind != Retreat::GivesWay) return {};
    const Traits traits = traits_of(battle.field(), battle.body(withdrawal.unit));
    const int dice = std::clamp(rules->dice + total(applicable(rules->more, traits, {})), 1, 20);
    return throw_pool(battle, withdrawal.unit, Purpose::Retreat, dice, 1).rolls;
}

int cost_of(const RuleBook& rules, Retreat kind) {
    if (kind == Retreat::Recoils) return rules.derived_morale.value().recoil_costs;
    return is_rout(kind) && rules.grades ? rules.grades->rout_costs : 0;
}

void note_friends_passed(Battle& battle, const Withdrawal& withdrawal, Point to, Length due) {
    const RuleBook& rules = battle.rules();
    const bool rout = is_rout(withdrawal.kind);
    if (rules.grades && rules.grades->upsets_friends && withdrawal.kind != Retreat::Withdraws)
        note_upsets(battle, withdrawal.unit, to, due / 2, rout);
    if (rout && rules.routing.tests_above) note_tests(battle, withdrawal.unit, to);
}

void carry_out(Battle& battle, const Withdrawal& withdrawal) {
    const UnitId id = withdrawal.unit;
    Unit& unit = battle.unit(id);
    const Point from = unit.pose.at;
    const bool rout = is_rout(withdrawal.kind);
    const bool rooted = !can(battle.body(id), Ability::Retreat);
    const bool in_melee = unit.status.has(Status::InMelee);
    const bool in_order = withdrawal.kind == Retreat::Withdraws;
    if (!in_order) rout ? unit.status.add(Status::Routing) : disorder(unit);
    unit.status.remove(Status::BreakingThrough);
    if (withdrawal.kind == Retreat::Wavers) return battle.record(Retreated{id, withdrawal.kind, from, from});
    unit.status.remove(Status::Down);
    const bool limbers = battle.rules().retiring && !rout && !in_melee;
    if (rooted && unit.type->arm == Arm::Artillery && !limbers) return battle.remove(id, Fate::GunsLost);

    const int stragglers = take_losses(unit, cost_of(battle.rules(), withdrawal.kind));
    if (remove_if_spent(battle, id, rout ? Fate::Dispersed : Fate::Destroyed, stragglers)) return;
    std::vector<Roll> rolls = dice_for_distance(battle, withdrawal);
    Length due = rolls.empty() ? distance_due(battle.rules(), withdrawal.kind) : Length{};
    for (const Roll& roll : rolls) due += 1_in * roll.value;
    const Formation* formation = unit.formation;
    if (rooted) unit.formation = unit.type->marches_in;
    const auto [haven, is_trapped] = escape_for(battle, withdrawal, due);
    if (!haven) unit.formation = formation;
    if (!haven && (in_melee || (rout && is_trapped))) return battle.remove(id, Fate::Surrendered, stragglers);
    battle.leave_melees(id);
    if (haven) note_friends_passed(battle, withdrawal, haven->pose.at, due);
    battle.record(
        Retreated{id, withdrawal.kind, from, haven ? haven->pose.at : from, stragglers, std::move(rolls)});
    battle.place(id, haven ? haven->pose : unit.pose);
    if (haven && haven->off_table) battle.remove(id, Fate::Fled);
}

}  // namespace

bool is_rout(Retreat kind) {
    return kind == Retreat::Flees || kind == Retreat::Routs || kind == Retreat::RunsOn || kind == Retreat::Swept;
}

void withdraw(Battle& battle, std::vector<Withdrawal> withdrawals) {
    std::set<UnitId> onlookers;
    for (const Withdrawal& withdrawal : withdrawals) {
        if (!is_rout(withdrawal.kind) || withdrawal.kind == Retreat::RunsOn) continue;
        for (const UnitId other :
             battle.troops().within(battle.rules().morale.friend_within, battle.troops()[withdrawal.unit])) {
            if (!battle.enemies(withdrawal.unit, other) && is_in_sight_of(battle.world(), other, withdrawal.unit))
                onlookers.insert(other);
        }
    }
    battle.sort_fairly(withdrawals, &Withdrawal::unit, [](const Withdrawal& /*withdrawal*/) { return 0; });
    for (const Withdrawal& withdrawal : withdrawals) carry_out(battle, withdrawal);
    dismay(battle, onlookers, battle.rules().morale.friend_routs);
}

void dismay(Battle& battle, const std::set<UnitId>& units, int by) {
    for (const UnitId id : units) {
        Unit& unit = battle.unit(id);
        if (by == 0 || !on_table(unit) || unit.status.has(Status::Routing)) continue;
        lower_morale(unit, by);
        battle.record(id, Recovery::Dismayed);
    }
}

}  // namespace galloper
