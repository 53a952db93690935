#include "turn/move_limit.hpp"

#include "mechanics/commanders.hpp"
#include "world/knowledge.hpp"

namespace galloper {
namespace {

struct Group {
    std::vector<UnitId> units;
    UnitId nearest;
    Length from_enemy = longest_table;
};

bool needs_leave(const Unit& unit, const Deed& deed) {
    const bool is_free = unit.type->is_detachment && deed.does(Verb::Face);
    return is_troops(unit) && !unit.doings.has_leave && !is_free && (deed.course || deed.forms != nullptr);
}

// Takes one of the movers out of the list, with all that are in contact with it and face the same way.
std::vector<UnitId> take_group(const Battle& battle, std::set<UnitId>& movers, Length contact) {
    std::vector<UnitId> group{movers.extract(movers.begin()).value()};
    for (std::size_t i = 0; i < group.size(); ++i) {
        const UnitId id = group[i];
        for (const UnitId other : battle.troops().within(contact, battle.troops()[id])) {
            const bool is_dressed =
                std::abs(turn_between(battle.unit(id).pose.facing, battle.unit(other).pose.facing)) <= 2;
            if (!battle.enemies(id, other) && is_dressed && movers.erase(other) > 0) group.push_back(other);
        }
    }
    return battle.by_lot(std::move(group));
}

bool is_led(const Battle& battle, UnitId id, Length contact) {
    return std::ranges::any_of(battle.commanders().within(contact, battle.troops()[id]), [&](UnitId commander) {
        return leads(battle, battle.unit(commander), battle.unit(id));
    });
}

// By what the side can see.
Group measured(const Battle& battle, std::vector<UnitId> units) {
    Group group{.nearest = units.front()};
    for (const Contact& contact : knowledge_of(battle.world(), battle.unit(group.nearest)).contacts) {
        for (const UnitId id : units) {
            if (contact.trace == Trace::InSight)
                group.from_enemy =
                    std::min(group.from_enemy, gap(battle.troops()[id], {contact.pose, contact.size}));
        }
    }
    group.units = std::move(units);
    return group;
}

}  // namespace

void limit_moves(Battle& battle, Acts& acts) {
    const std::optional<MoraleClock>& rules = battle.rules().clock;
    if (!rules) return;
    std::set<UnitId> movers;
    for (const auto& [id, act] : acts) {
        if (needs_leave(battle.unit(id), act.deed)) movers.insert(id);
    }
    for (const UnitId id : movers) battle.unit(id).doings.has_leave = true;
    std::vector<Group> leaderless;
    while (!movers.empty()) {
        std::vector<UnitId> units = take_group(battle, movers, rules->contact);
        if (std::ranges::none_of(units, [&](UnitId id) { return is_led(battle, id, rules->contact); }))
            leaderless.push_back(measured(battle, std::move(units)));
    }
    battle.sort_fairly(leaderless, &Group::nearest, [](const Group& group) { return group.from_enemy; });
    for (const Group& group : leaderless) {
        ArmyState& army = army_of(battle.world(), player_of(battle.world(), battle.unit(group.nearest)));
        if (army.moves_made++ < army.clock) continue;
        for (const UnitId id : group.units) {
            Unit& unit = battle.unit(id);
            unit.doings.has_leave = false;
            unit.doings.struck_out = true;
            acts[id] = {{.verbs = {Verb::Hold}}};
            battle.record(id, Recovery::Unled);
        }
    }
}

}  // namespace galloper
