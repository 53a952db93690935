#include "mechanics/retreat.hpp"

#include "drill/strongpoints.hpp"
#include "mechanics/casualties.hpp"
#include "mechanics/hit_dice.hpp"
#include "mechanics/room.hpp"
#include "mechanics/rout_paths.hpp"

namespace galloper {
namespace {

constexpr Length stride = 250_mil;
constexpr Length furthest_overrun = 6_in;

bool is_rout(Retreat kind) {
    return kind == Retreat::Flees || kind == Retreat::Routs || kind == Retreat::RunsOn || kind == Retreat::Swept;
}

Length distance_due(const RuleBook& rules, Retreat kind) {
    return is_rout(kind)                ? rules.morale.rout
           : kind == Retreat::Withdraws ? rules.evasion.value().distance
                                        : rules.morale.retreat;
}

Bearing way_out(const Footprint& unit, const std::vector<Point>& threats) {
    if (threats.empty()) return unit.pose().facing;
    Point pull;
    for (const Point threat : threats) pull = pull + (towards(unit.centre(), threat, 10_in) - unit.centre());
    const bool ahead = pull == Point{} || aspect_of(unit, unit.centre() + pull) == Aspect::Front;
    return ahead ? unit.pose().facing.reversed() : bearing_to(pull, {});
}

// How far it can go that way before a barrier or the body of an enemy.
Length open_way(const Battle& battle, UnitId id, Segment way) {
    Length open = battle.field()
                      .router(battle.unit(id).type->arm)
                      .first_barrier(way)
                      .value_or(distance(way.from, way.to) + stride) -
                  stride;
    const Segment beyond_own_front{towards(way.from, way.to, stride), way.to};
    for (const Crowd<UnitId>* crowd : {&battle.troops(), &battle.blocks()}) {
        for (const UnitId other : crowd->around(box_of(way.from, way.to))) {
            if (battle.enemies(id, other) && crosses(beyond_own_front, (*crowd)[other]))
                open = std::min(open, gap((*crowd)[other], way.from));
        }
    }
    return open;
}

struct Haven {
    Pose pose;
    bool off_table = false;
};

// The full distance if it can; else on past its friends; else as far as there is room.
std::optional<Haven> haven_along(const Battle& battle, const Withdrawal& withdrawal, Bearing way, Length due) {
    const Footprint start = footprint_of(battle.unit(withdrawal.unit));
    const Point from = start.pose().at;
    const bool rout = is_rout(withdrawal.kind);
    const Length open = open_way(battle, withdrawal.unit, {from, step(from, way, due + furthest_overrun)});
    const Router& router = battle.field().router(battle.unit(withdrawal.unit).type->arm);
    const auto haven_at = [&](Length gone) -> std::optional<Haven> {
        const Pose pose{step(from, way, gone), rout ? way : way.reversed()};
        if (rout && !battle.field().table().holds(pose.at)) return Haven{pose, true};
        const Footprint there = start.moved_to(pose);
        const bool astride = router.first_barrier({there.corners()[0], there.corners()[2]}) &&
                             router.first_barrier({there.corners()[1], there.corners()[3]});
        if (!astride && has_room(battle, withdrawal.unit, there, std::nullopt)) return Haven{pose};
        return std::nullopt;
    };
    const Body body = battle.body(withdrawal.unit);
    const auto town = body.status.has(Status::Garrison) ? town_held_from(battle.field(), body) : std::nullopt;
    for (Length gone = due; gone <= open; gone += stride) {
        const auto haven = haven_at(gone);
        if (haven && (!town || town_held_from(battle.field(), moved_to(body, haven->pose)) != town)) return haven;
    }
    for (Length gone = std::min(due, open); gone >= 1_in; gone -= stride) {
        if (const auto haven = haven_at(gone)) return haven;
    }
    return std::nullopt;
}

std::optional<Haven> haven_for(const Battle& battle, const Withdrawal& withdrawal, Length due) {
    Bearing way = withdrawal.way.value_or(way_out(footprint_of(battle.unit(withdrawal.unit)), withdrawal.threats));
    if (is_rout(withdrawal.kind) && battle.rules().routing.veer > 0) way = veered(battle, withdrawal.unit, way);
    const int hand = battle.lot(withdrawal.unit) % 2 == 0 ? 1 : -1;
    for (const int veer : {0, 45, -45, 90, -90}) {
        if (const auto haven = haven_along(battle, withdrawal, way.turned(veer * hand), due)) return haven;
    }
    return std::nullopt;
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
    if (remove_if_spent(battle, id, rout ? Fate::Dispersed : Fate::Destroyed)) return;
    std::vector<Roll> rolls = dice_for_distance(battle, withdrawal);
    Length due = rolls.empty() ? distance_due(battle.rules(), withdrawal.kind) : Length{};
    for (const Roll& roll : rolls) due += 1_in * roll.value;
    const Formation* formation = unit.formation;
    if (rooted) unit.formation = unit.type->marches_in;
    const auto haven = haven_for(battle, withdrawal, due);
    if (!haven) unit.formation = formation;
    if (!haven && in_melee) return battle.remove(id, Fate::Surrendered);
    battle.leave_melees(id);
    if (haven) note_friends_passed(battle, withdrawal, haven->pose.at, due);
    battle.record(Retreated{id, withdrawal.kind, from,
                            haven ? battle.field().table().nearest(haven->pose.at) : from, stragglers,
                            std::move(rolls)});
    if (!haven) return battle.place(id, unit.pose);
    haven->off_table ? battle.remove(id, Fate::Fled) : battle.place(id, haven->pose);
}

}  // namespace

void withdraw(Battle& battle, std::vector<Withdrawal> withdrawals) {
    std::set<UnitId> onlookers;
    for (const Withdrawal& withdrawal : withdrawals) {
        if (!is_rout(withdrawal.kind) || withdrawal.kind == Retreat::RunsOn) continue;
        for (const UnitId other :
             battle.troops().within(battle.rules().morale.friend_within, battle.troops()[withdrawal.unit])) {
            if (!battle.enemies(withdrawal.unit, other)) onlookers.insert(other);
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
