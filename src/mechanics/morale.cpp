#include "mechanics/morale.hpp"

#include "drill/shot.hpp"
#include "drill/strongpoints.hpp"
#include "mechanics/casualties.hpp"
#include "mechanics/commanders.hpp"
#include "mechanics/retreat.hpp"
#include "mechanics/room.hpp"
#include "world/knowledge.hpp"

namespace galloper {
namespace {

// The worst side that it was attacked from, and whether it is above them all.
Flags<Circumstance> circumstances_under(const Field& field, const Body& body, const std::vector<Point>& threats) {
    Aspect worst = Aspect::Front;
    bool uphill = !threats.empty();
    for (const Point threat : threats) {
        worst = std::max(worst, aspect_to(field, body, threat, std::nullopt));
        uphill = uphill && field.ground().is_above(body.centre(), threat);
    }
    Flags<Circumstance> circumstances = exposure(worst);
    if (uphill) circumstances.add(Circumstance::Uphill);
    return circumstances;
}

Trial morale_trial(Battle& battle, UnitId id, Purpose purpose, const Ordeal& ordeal = {}) {
    const Body body = battle.body(id);
    Traits traits = traits_of(battle.field(), body, cover_to_front(battle.field(), body.footprint));
    add_circumstances(traits, leadership(battle, id));
    add_circumstances(traits, circumstances_under(battle.field(), body, ordeal.threats));
    const std::optional<Body> enemy = ordeal.attacker ? std::optional(battle.body(*ordeal.attacker)) : std::nullopt;
    return {battle.next_roll(id, purpose), battle.unit(id).morale,
            morale_adjustments(battle.rules(), body, traits,
                               enemy ? traits_of(battle.field(), *enemy,
                                                 cover_from(battle.field(), enemy->footprint, body.centre()))
                                     : Traits())};
}

// Unless it has had its one test of the turn.
bool fails_test(Battle& battle, UnitId id, const Ordeal& ordeal) {
    if (std::exchange(battle.unit(id).doings.tested, true) && battle.rules().once_a_turn.has(Combat::Morale))
        return false;
    const Trial trial = morale_trial(battle, id, Purpose::Morale, ordeal);
    battle.record(Tested{id, trial, ordeal.losses == 0});
    return !trial.passed();
}

// A second disorder is a rout.
Retreat price_of_failure(const Battle& battle, UnitId id) {
    if (battle.unit(id).status.has(Status::Disordered)) return Retreat::Routs;
    return battle.rules().retiring ? Retreat::GivesWay : Retreat::Wavers;
}

// A melee is its own test. Otherwise a loss is one.
std::optional<Retreat> reaction_by_grade(Battle& battle, UnitId id, const Ordeal& ordeal) {
    const bool rooted = !can(battle.body(id), Ability::Retreat);
    if (ordeal.melee >= MeleeResult::Beaten)
        return ordeal.melee == MeleeResult::Routed || rooted ? Retreat::Routs : Retreat::GivesWay;
    const bool by_stands = battle.rules().grades.value().tests_for_stands && battle.unit(id).full_stands > 1;
    if (ordeal.melee || ordeal.losses == 0 || ordeal.spared || (by_stands && !ordeal.lost_a_stand) ||
        !fails_test(battle, id, ordeal))
        return std::nullopt;
    return price_of_failure(battle, id);
}

std::optional<Retreat> reaction_to(Battle& battle, UnitId id, const Ordeal& ordeal) {
    if (battle.rules().grades) return reaction_by_grade(battle, id, ordeal);
    if (battle.rules().derived_morale) return ordeal.breaks_off ? std::optional(Retreat::BreaksOff) : std::nullopt;
    const MoraleRules& rules = battle.rules().morale;
    Unit& unit = battle.unit(id);
    const bool beaten = ordeal.melee >= MeleeResult::Beaten;
    const bool rooted = !can(battle.body(id), Ability::Retreat);
    if (beaten) lower_morale(unit, battle.rules().melee.beaten_morale);
    if (ordeal.melee == MeleeResult::Routed || (beaten && rooted)) return Retreat::Routs;
    if (unit.morale < rules.shaken_below && (ordeal.losses > 0 || beaten) && ordeal.melee != MeleeResult::Won) {
        const Trial trial = morale_trial(battle, id, Purpose::Morale, ordeal);
        battle.record(Tested{id, trial});
        const bool breaks =
            beaten || unit.status.has(Status::Disordered) || trial.roll.value >= trial.needed() + rules.routs_by;
        if (!trial.passed()) return breaks ? Retreat::Routs : rooted ? Retreat::Wavers : Retreat::GivesWay;
    }
    if (beaten) return Retreat::GivesWay;
    return ordeal.breaks_off ? std::optional(Retreat::BreaksOff) : std::nullopt;
}

void recover(const Battle& battle, UnitId id) {
    const MoraleRules& rules = battle.rules().morale;
    Unit& unit = battle.unit(id);
    const int gain = leadership(battle, id).has(Circumstance::Led) ? rules.led_rally : rules.rally;
    unit.morale = std::max(unit.morale, std::min(unit.morale + gain, best_morale(unit)));
}

// Only those that its player can see, or their effect on it would give them away.
std::vector<Point> enemies_near(const Battle& battle, UnitId id, Length range) {
    std::vector<Point> near;
    for (const UnitId other : battle.troops().within(range, battle.troops()[id])) {
        if (battle.enemies(id, other) && !battle.unit(other).status.has(Status::Routing) &&
            is_in_sight_of(battle.world(), id, other))
            near.push_back(battle.troops()[other].centre());
    }
    return near;
}

void halt(Battle& battle, UnitId id, const std::optional<Trial>& trial) {
    Unit& unit = battle.unit(id);
    unit.status.remove(Status::Routing);
    disorder(unit);
    if (const auto& grades = battle.rules().grades; grades && !grades->routers_test)
        unit.status.add(Status::PermanentlyDisordered);
    recover(battle, id);
    const Footprint about = footprint_of(unit).moved_to(
        {point_at(unit.pose, {-footprint_of(unit).size().depth, {}}), unit.pose.facing.reversed()});
    if (is_vacant(battle, id, about)) battle.place(id, about.pose());
    battle.record(Rallied{id, Recovery::Halted, trial, unit.morale});
}

// Where morale is graded a routed unit waits where it is, until a commander of its own reaches it.
void rally_by_commanders(Battle& battle, const std::set<UnitId>& routers, Length within) {
    for (const UnitId id : battle.by_lot({routers.begin(), routers.end()})) {
        if (!battle.troops().has(id) || battle.unit(id).status.has(Status::InMelee)) continue;
        const auto is_its_own = [&](UnitId commander) {
            return leads(battle, battle.unit(commander), battle.unit(id));
        };
        if (std::ranges::any_of(battle.commanders().within(within, battle.troops()[id]), is_its_own))
            halt(battle, id, std::nullopt);
    }
}

}  // namespace

void test_morale(Battle& battle) {
    std::vector<Withdrawal> withdrawals;
    std::vector<UnitId> cut_down;
    for (const auto& [id, ordeal] : battle.ordeals()) {
        if (!on_table(battle.unit(id))) continue;
        if (battle.unit(id).status.has(Status::Routing)) {
            if (ordeal.melee) cut_down.push_back(id);
        } else if (const auto retreat = reaction_to(battle, id, ordeal)) {
            withdrawals.push_back({id, *retreat, ordeal.threats});
        }
    }
    for (const UnitId id : cut_down) battle.remove(id, Fate::CutDown);
    withdraw(battle, std::move(withdrawals));
    upset_friends(battle);
}

void upset_friends(Battle& battle) {
    for (std::size_t i = 0; i < battle.upsets().size(); ++i) {
        const auto [id, way, by_rout, tests] = battle.upsets()[i];
        Unit& unit = battle.unit(id);
        if (!on_table(unit) || unit.status.has(Status::Routing) || unit.status.has(Status::InMelee) ||
            std::exchange(battle.ordeals()[id].upset, true))
            continue;
        if (tests) {
            if (fails_test(battle, id, {})) withdraw(battle, {{id, price_of_failure(battle, id), {}, way}});
        } else if (unit.status.has(Status::Disordered)) {
            withdraw(battle, {{id, by_rout ? Retreat::Swept : Retreat::Carried, {}, way}});
        } else {
            disorder(unit);
            battle.record(id, Recovery::Jostled);
        }
    }
    battle.upsets().clear();
}

void rally(Battle& battle, UnitId id) {
    Unit& unit = battle.unit(id);
    if (!on_table(unit) || unit.status.has(Status::Routing)) return;
    const auto ordeal = battle.ordeals().find(id);
    const bool disturbed = ordeal != battle.ordeals().end() && (ordeal->second.losses > 0 || ordeal->second.melee);
    if (!disturbed) {
        if (!unit.status.has(Status::PermanentlyDisordered)) unit.status.remove(Status::Disordered);
        recover(battle, id);
    }
    battle.record(id, disturbed ? Recovery::UnderFire : Recovery::Steadied);
}

void rally_or_run(Battle& battle, const std::set<UnitId>& routers) {
    if (const auto& grades = battle.rules().grades; grades && !grades->routers_test)
        return rally_by_commanders(battle, routers, grades->rally_within);
    std::vector<Withdrawal> runners;
    std::vector<Tested> halted;
    for (const UnitId id : routers) {
        if (!battle.troops().has(id)) continue;
        std::vector<Point> threats = enemies_near(battle, id, battle.rules().morale.no_rally_within);
        if (threats.empty()) {
            const Trial trial = morale_trial(battle, id, Purpose::Rally);
            if (trial.passed()) {
                halted.push_back({id, trial});
                continue;
            }
            battle.record(Rallied{id, Recovery::StillRouting, trial, trial.base});
        }
        runners.push_back({id, Retreat::RunsOn, std::move(threats)});
    }
    for (const Tested& passed : halted) halt(battle, passed.unit, passed.trial);
    withdraw(battle, std::move(runners));
    upset_friends(battle);
}

}  // namespace galloper
