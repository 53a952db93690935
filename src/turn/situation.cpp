#include "turn/situation.hpp"

#include "drill/strongpoints.hpp"
#include "mechanics/commanders.hpp"

namespace galloper {
namespace {

std::optional<UnitId> first_in_the_way(const Battle& battle, UnitId charger, UnitId target, const Course& course) {
    Point from = course.start.at;
    for (const Leg& leg : course.legs) {
        std::vector<UnitId> met = battle.troops().around(box_of(from, leg.to));
        std::erase_if(met, [&](UnitId id) {
            return id == target || !battle.enemies(charger, id) || !crosses({from, leg.to}, battle.troops()[id]);
        });
        battle.sort_fairly(met, std::identity(), [&](UnitId id) { return gap(battle.troops()[id], from); });
        if (!met.empty()) return met.front();
        from = leg.to;
    }
    return std::nullopt;
}

// Enemy march blocks can be neither charged nor ridden through.
Attack short_of_blocks(const Battle& battle, UnitId id, Attack attack) {
    Point from = attack.course.start.at;
    for (const Leg& leg : attack.course.legs) {
        const auto bars = [&](UnitId block) {
            return battle.enemies(id, block) && crosses({from, leg.to}, battle.blocks()[block]);
        };
        attack.reaches = attack.reaches && std::ranges::none_of(battle.blocks().around(box_of(from, leg.to)), bars);
        from = leg.to;
    }
    return attack;
}

Attack measure_charge(const Battle& battle, UnitId id, UnitId declared) {
    const auto at = [&](UnitId target) {
        const Body charger = battle.body(id);
        const Body enemy = battle.body(target);
        const auto charge =
            charge_at(battle.field(), charger, ground_to_reach(battle.field(), enemy, charger.centre()));
        return charge
                   ? Attack{target, charge->course, charge->reaches && may_charge(battle.field(), charger, enemy)}
                   : Attack{target, standing(battle.unit(id).pose)};
    };
    const Attack attack = at(declared);
    const auto blocker = first_in_the_way(battle, id, declared, attack.course);
    return short_of_blocks(battle, id, blocker ? at(*blocker) : attack);
}

Length reach_of(const Battle& battle, const Attack& attack) {
    return attack.course.length() + (attack.reaches ? Length{} : battle.rules().movement.charge_bonus);
}

bool would_meet(const Battle& battle, const Attack& one, const Attack& other) {
    const bool straight = one.course.legs.size() == 1 && other.course.legs.size() == 1;
    const Length between = gap(battle.troops()[one.target], battle.troops()[other.target]);
    return one.reaches || other.reaches || (straight && reach_of(battle, one) + reach_of(battle, other) >= between);
}

// A unit that charges an enemy who is charging a friend intercepts it, if it is nearer to that enemy than the
// friend is. The nearest does so, and no unit has a part in two interceptions.
void intercept(Battle& battle, std::map<UnitId, Attack>& charges) {
    const auto between = [&](UnitId a, UnitId b) { return gap(battle.troops()[a], battle.troops()[b]); };
    std::vector<UnitId> rescuers;
    for (const auto& [id, attack] : charges) {
        const auto enemy = charges.find(attack.target);
        if (enemy != charges.end() && between(id, attack.target) < between(enemy->second.target, attack.target))
            rescuers.push_back(id);
    }
    battle.sort_fairly(rescuers, std::identity(), [&](UnitId id) { return between(id, charges.at(id).target); });
    std::set<UnitId> engaged;
    for (const UnitId id : rescuers) {
        const UnitId enemy = charges.at(id).target;
        if (engaged.contains(id) || engaged.contains(enemy)) continue;
        const Attack turned = measure_charge(battle, enemy, id);
        if (turned.target != id || !would_meet(battle, charges.at(id), turned)) continue;
        charges.at(enemy) = turned;
        engaged.insert({id, enemy});
        battle.record(Intercepted{id, enemy});
    }
}

// Two that charge each other meet in between, each covering its share of the ground.
void meet_halfway(const Battle& battle, std::map<UnitId, Attack>& charges) {
    for (auto& [id, attack] : charges) {
        const auto other = charges.find(attack.target);
        if (other == charges.end() || other->second.target != id || attack.target < id) continue;
        Attack& counter = other->second;
        const Length between = gap(battle.troops()[id], battle.troops()[attack.target]);
        if (!would_meet(battle, attack, counter)) continue;
        const Length both = reach_of(battle, attack) + reach_of(battle, counter);
        for (Attack* one : {&attack, &counter}) {
            one->course = one->course.cut_to(between * reach_of(battle, *one).mils / std::max(both, 1_mil).mils);
            one->reaches = true;
        }
    }
}

struct Threats {
    std::vector<UnitId> chargers;
    std::vector<UnitId> firers;
};

std::map<UnitId, Threats> threats_in(const Situation& situation) {
    std::map<UnitId, Threats> threats;
    for (const auto& [id, attack] : situation.charges) {
        if (attack.reaches) threats[attack.target].chargers.push_back(id);
    }
    for (const auto& [id, act] : situation.acts) {
        if (act.deed.does(Verb::Fire) && act.target && situation.acts.contains(*act.target))
            threats[*act.target].firers.push_back(id);
    }
    return threats;
}

Stance stance_towards(const Situation& situation, UnitId id, UnitId enemy) {
    const Act* act = situation.act_of(id);
    if (act == nullptr) return Stance::Holds;
    const auto charge = situation.charges.find(id);
    return charge != situation.charges.end() && charge->second.target != enemy ? Stance::Moves : act->deed.stance();
}

// Nobody is caught at cover that is out of every charger's reach.
Outcome as_far_as_reach_allows(const Battle& battle, const Act* act, UnitId id, const Threats& threats,
                               Outcome outcome) {
    if (outcome != Outcome::CaughtAtCover || act == nullptr || !act->deed.course) return outcome;
    const auto reaches = [&](UnitId charger) { return could_reach(battle, charger, id, act->deed.course->end()); };
    return std::ranges::any_of(threats.chargers, reaches) ? outcome : Outcome::Safe;
}

std::optional<Verdict> verdict_on(Battle& battle, const Situation& situation, UnitId id, Threats threats) {
    const Stance threat = threats.chargers.empty() ? Stance::Fires : Stance::Charges;
    std::vector<UnitId>& attackers = threats.chargers.empty() ? threats.firers : threats.chargers;
    battle.sort_fairly(attackers, std::identity(),
                       [&](UnitId other) { return gap(battle.troops()[id], battle.troops()[other]); });
    const Stance stance = stance_towards(situation, id, attackers.front());
    const auto row = battle.rules().chart.find({threat, stance});
    const Unit& unit = battle.unit(id);
    if (row == battle.rules().chart.end() || unit.status.has(Status::Routing)) return std::nullopt;
    const Roll roll = battle.roll(id, Purpose::Situation);
    Nerve nerve = nerve_of(battle.field(), battle.body(id), unit.morale, battle.body(attackers.front()),
                           battle.rules().grades ? leadership(battle, id) : Flags<Circumstance>());
    const Outcome outcome = as_far_as_reach_allows(
        battle, situation.act_of(id), id, threats,
        outcome_for(battle.rules(), battle.body(id), read_row(row->second, roll.value, nerve.percent)));
    battle.record(Charted{id, attackers.front(), stance, roll, unit.morale, outcome, std::move(nerve)});
    return Verdict{outcome, attackers.front()};
}

}  // namespace

std::optional<Outcome> Situation::outcome_for(UnitId id) const {
    const auto found = verdicts.find(id);
    return found == verdicts.end() ? std::nullopt : std::optional(found->second.outcome);
}

const Act* Situation::act_of(UnitId id) const {
    const auto found = acts.find(id);
    return found == acts.end() ? nullptr : &found->second;
}

bool could_reach(const Battle& battle, UnitId charger, UnitId target, Pose pose) {
    const Body body = battle.body(charger);
    const std::optional<Charge> charge = charge_at(
        battle.field(), body, ground_to_reach(battle.field(), moved_to(battle.body(target), pose), body.centre()));
    return charge && charge->reaches;
}

Situation size_up(Battle& battle, Acts acts) {
    Situation situation{std::move(acts), Keyed<UnitId, std::optional<Body>>(battle.world().units.size())};
    for (const auto& [id, act] : situation.acts) {
        Unit& unit = battle.unit(id);
        if (unit.status.has(Status::BreakingThrough)) situation.breaking_through.insert(id);
        unit.status.remove(Status::BreakingThrough);
        unit.doings.holds_fire = unit.doings.holds_fire || act.deed.does(Verb::HoldFire);
        if (!act.deed.keeps_still()) unit.status.remove(Status::Down);
        if (act.deed.does(Verb::Charge))
            situation.charges.emplace(id, measure_charge(battle, id, act.target.value()));
    }
    intercept(battle, situation.charges);
    meet_halfway(battle, situation.charges);
    for (const auto& [id, act] : situation.acts) {
        situation.before[id] = battle.body(id);
        if (act.target) situation.before[*act.target] = battle.body(*act.target);
    }
    for (const auto& [id, attack] : situation.charges) situation.before[attack.target] = battle.body(attack.target);
    return situation;
}

void award_breakthroughs(Battle& battle, const Situation& situation) {
    const auto& tests = battle.rules().breakthrough;
    for (const auto& [id, attack] : situation.charges) {
        Unit& unit = battle.unit(id);
        const Unit& target = battle.unit(attack.target);
        const bool swept_away = target.presence == Presence::Destroyed || target.status.has(Status::Routing);
        const auto has = [&](Status status) { return unit.status.has(status); };
        if (!tests || !attack.reaches || !swept_away || !on_table(unit) ||
            situation.breaking_through.contains(id) ||
            std::ranges::any_of(std::array{Status::Disordered, Status::Routing, Status::InMelee}, has) ||
            !passes(*tests, traits_of(battle.field(), battle.body(id))))
            continue;
        unit.status.add(Status::BreakingThrough);
        unit.doings.fought = false;
        battle.record(id, Recovery::BreaksThrough);
    }
}

void consult_chart(Battle& battle, Situation& situation) {
    for (const auto& [id, threats] : threats_in(situation)) {
        if (const auto verdict = verdict_on(battle, situation, id, threats))
            situation.verdicts.emplace(id, *verdict);
    }
}

}  // namespace galloper
