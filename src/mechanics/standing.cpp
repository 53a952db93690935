#include "mechanics/standing.hpp"

#include "mechanics/commanders.hpp"
#include "mechanics/morale.hpp"
#include "mechanics/retreat.hpp"

namespace galloper {
namespace {

bool fits(const Battle& battle, UnitId id, const std::vector<TraitTest>& tests) {
    return passes(tests, traits_of(battle.field(), battle.body(id)));
}

struct Division {
    std::vector<UnitId> units;  // in order of name, so that the first can speak for it
    int full = 0;
    int lost = 0;
    int lost_this_turn = 0;
    bool exhausted = false;
};

Division muster(const World& world, const Command& command) {
    Division division;
    for (const UnitId id : world.units.ids()) {
        const Unit& unit = world.units[id];
        if (unit.side != command.side || unit.command != command.name || is_commander(unit)) continue;
        division.units.push_back(id);
        division.full += strength_on_the_rolls(unit);
        division.lost += strength_on_the_rolls(unit) - (unit.presence == Presence::Fled ? 0 : strength(unit));
        division.lost_this_turn += unit.doings.losses;
        division.exhausted = division.exhausted || unit.status.has(Status::Exhausted);
    }
    std::ranges::sort(division.units, {}, [&](UnitId id) { return world.units[id].name; });
    return division;
}

// Its disordered units rout, straight to their rear, and the rest are disordered for good.
void collapse(Battle& battle, const Division& division, std::vector<Withdrawal>& routs) {
    for (const UnitId id : division.units) {
        Unit& unit = battle.unit(id);
        if (is_out(unit) || unit.status.has(Status::Routing)) continue;
        if (on_table(unit) && unit.status.has(Status::Disordered))
            routs.push_back({id, Retreat::Routs, {step(unit.pose.at, unit.pose.facing, 10_in)}});
        disorder(unit);
        unit.status.add(Status::PermanentlyDisordered);
    }
}

// A unit whose chain never had a commander has nobody to be out of touch with.
bool needs_commander(const Battle& battle, UnitId id, const std::vector<const Unit*>& commanders) {
    const std::vector<TraitTest>& exempt = battle.rules().control.value().exempt;
    return (exempt.empty() || !fits(battle, id, exempt)) &&
           std::ranges::any_of(commanders,
                               [&](const Unit* commander) { return leads(battle, *commander, battle.unit(id)); });
}

}  // namespace

void test_exhaustion(Battle& battle) {
    const std::optional<Exhaustion>& rules = battle.rules().exhaustion;
    if (!rules) return;
    std::vector<Withdrawal> routs;
    for (const Command& command : battle.world().commands) {
        const Division division = muster(battle.world(), command);
        if (division.lost == 0 ||
            division.lost < command.exhaustion.value_or((division.full * rules->at + 99) / 100))
            continue;
        if (!division.exhausted) {
            for (const UnitId id : division.units) {
                battle.unit(id).status.add(Status::Exhausted);
                battle.unit(id).status.remove(Status::Stationary);
            }
            battle.record(Spent{division.units.front()});
        } else if (division.lost_this_turn > 0) {
            const Trial trial{
                battle.roll_for(battle.roller_of(division.units.front()), command.name, Purpose::Collapse),
                division.lost_this_turn};
            battle.record(Spent{division.units.front(), trial});
            if (trial.passed()) collapse(battle, division, routs);
        }
    }
    withdraw(battle, std::move(routs));
    upset_friends(battle);
}

void mark_command(Battle& battle) {
    const std::optional<CommandControl>& rules = battle.rules().control;
    if (!rules) return;
    std::vector<const Unit*> commanders;
    for (const Unit& unit : battle.world().units) {
        if (is_commander(unit)) commanders.push_back(&unit);
    }
    std::vector<UnitId> links;
    for (const UnitId id : battle.world().units.ids()) {
        battle.unit(id).status.remove(Status::OutOfCommand);
        if (!battle.troops().has(id) || !needs_commander(battle, id, commanders)) continue;
        if (leadership(battle, id).has(Circumstance::Led)) {
            links.push_back(id);
        } else {
            battle.unit(id).status.add(Status::OutOfCommand);
        }
    }
    for (std::size_t i = 0; i < links.size(); ++i) {
        const UnitId link = links[i];
        if (battle.unit(link).status.has(Status::Routing)) continue;

        for (const UnitId id : battle.troops().within(rules->chain, battle.troops()[link])) {
            Unit& unit = battle.unit(id);
            if (battle.enemies(id, link) || unit.command != battle.unit(link).command ||
                !unit.status.has(Status::OutOfCommand))
                continue;
            unit.status.remove(Status::OutOfCommand);
            links.push_back(id);
        }
    }
}

void mark_stationary(Battle& battle) {
    const auto& tests = battle.rules().stationary;
    for (const UnitId id : tests ? battle.world().units.ids() : std::vector<UnitId>()) {
        Unit& unit = battle.unit(id);
        const auto has = [&](Status status) { return unit.status.has(status); };
        const bool lacks_orders = has(Status::OutOfCommand) &&
                                  !(has(Status::Stationary) && battle.rules().control.value().stays_stationary);
        const bool unfit =
            lacks_orders ||
            std::ranges::any_of(std::array{Status::Disordered, Status::Routing, Status::Exhausted}, has);
        unit.status.remove(Status::Stationary);
        if (on_table(unit) && !unit.doings.moved && !unfit && (is_block(unit) || fits(battle, id, tests.value())))
            unit.status.add(Status::Stationary);
    }
}

}  // namespace galloper
