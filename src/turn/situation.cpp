#include "turn/situation.hpp"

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

Attack measure_charge(const Battle& battle, UnitId id, UnitId declared) {
    const auto at = [&](UnitId target) {
        const auto charge = charge_at(battle.field(), battle.body(id), battle.troops()[target]);
        return charge ? Attack{target, charge->course, charge->reaches}
                      : Attack{target, standing(battle.unit(id).pose)};
    };
    const Attack attack = at(declared);
    const auto blocker = first_in_the_way(battle, id, declared, attack.course);
    return blocker ? at(*blocker) : attack;
}

// Two that charge each other meet in between, each covering its share of the ground.
void meet_halfway(const Battle& battle, std::map<UnitId, Attack>& charges) {
    const Length bonus = battle.rules().movement.charge_bonus;
    for (auto& [id, attack] : charges) {
        const auto other = charges.find(attack.target);
        if (other == charges.end() || other->second.target != id || attack.target < id) continue;
        Attack& counter = other->second;
        const Length between = gap(battle.troops()[id], battle.troops()[attack.target]);
        const auto reach = [&](const Attack& one) {
            return one.course.length() + (one.reaches ? Length{} : bonus);
        };
        const Length both = reach(attack) + reach(counter);
        const bool straight = attack.course.legs.size() == 1 && counter.course.legs.size() == 1;
        if (!attack.reaches && !counter.reaches && (both < between || !straight)) continue;
        for (Attack* one : {&attack, &counter}) {
            one->course = one->course.cut_to(between * reach(*one).mils / std::max(both, 1_mil).mils);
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

std::optional<Verdict> verdict_on(Battle& battle, const Situation& situation, UnitId id, Threats threats) {
    const Stance threat = threats.chargers.empty() ? Stance::Fires : Stance::Charges;
    std::vector<UnitId>& attackers = threats.chargers.empty() ? threats.firers : threats.chargers;
    battle.sort_fairly(attackers, std::identity(),
                       [&](UnitId other) { return gap(battle.troops()[id], battle.troops()[other]); });
    const Stance stance = stance_towards(situation, id, attackers.front());
    const auto row = battle.rules().chart.find({threat, stance});
    const Unit& unit = battle.unit(id);
    if (row == battle.rules().chart.end() || unit.status.has(Status::Routing)) return std::nullopt;
    const Roll roll = battle.roll(id, Purpose::Situation, 100);
    Outcome outcome = read_row(row->second, roll.value, unit.morale);
    if (outcome == Outcome::Flees && !can(battle.body(id), Ability::Flee)) outcome = Outcome::Stands;
    battle.record(Charted{id, attackers.front(), stance, roll, unit.morale, outcome});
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

Situation consult_chart(Battle& battle, Acts acts) {
    Situation situation{std::move(acts), Keyed<UnitId, std::optional<Body>>(battle.world().units.size())};
    for (const auto& [id, act] : situation.acts) {
        if (!act.deed.keeps_still()) battle.unit(id).status.remove(Status::Down);
        if (act.deed.does(Verb::Charge))
            situation.charges.emplace(id, measure_charge(battle, id, act.target.value()));
    }
    meet_halfway(battle, situation.charges);
    for (const auto& [id, act] : situation.acts) {
        situation.before[id] = battle.body(id);
        if (act.target) situation.before[*act.target] = battle.body(*act.target);
    }
    for (const auto& [id, attack] : situation.charges) situation.before[attack.target] = battle.body(attack.target);
    for (const auto& [id, threats] : threats_in(situation)) {
        if (const auto verdict = verdict_on(battle, situation, id, threats))
            situation.verdicts.emplace(id, *verdict);
    }
    return situation;
}

}  // namespace galloper
