#include "mechanics/commanders.hpp"

#include "core/lists.hpp"
#include "ground/table_edge.hpp"
#include "mechanics/retreat.hpp"
#include "mechanics/room.hpp"
#include "orders/moves.hpp"

namespace galloper {
namespace {

std::vector<UnitId> all_commanders(const Battle& battle) {
    std::vector<UnitId> ids = battle.world().units.ids();
    std::erase_if(ids, [&](UnitId id) { return !battle.commanders().has(id); });
    return battle.by_lot(std::move(ids));
}

std::optional<UnitId> escort_of(const Battle& battle, UnitId id) {
    const Unit& commander = battle.unit(id);
    return commander.joined.empty() ? std::nullopt : find_unit(battle.world(), commander.side, commander.joined);
}

bool is_overrun(const Battle& battle, UnitId id) {
    const auto near = battle.troops().within(battle.rules().movement.keep_off / 2, battle.commanders()[id]);
    const auto hostile = [&](UnitId other) {
        return battle.enemies(id, other) && !battle.unit(other).status.has(Status::Routing);
    };
    const auto friendly = [&](UnitId other) { return !battle.enemies(id, other); };
    return std::ranges::any_of(near, hostile) && std::ranges::none_of(near, friendly);
}

std::optional<Peril> peril_of(Battle& battle, UnitId id) {
    const auto escort = escort_of(battle, id);
    if (!escort) return is_overrun(battle, id) ? std::optional(Peril::Capture) : std::nullopt;
    const auto ordeal = battle.ordeals().find(*escort);
    return ordeal != battle.ordeals().end() && ordeal->second.losses > 0 ? std::optional(Peril::Fire)
                                                                         : std::nullopt;
}

}  // namespace

bool leads(const Battle& battle, const Unit& commander, const Unit& unit) {
    if (commander.side != unit.side) return false;
    return commander.command.empty() ||
           contains(chain_of_command(battle.world().commands, unit.side, unit.command), commander.command);
}

bool leads_army(const World& world, const Unit& commander) {
    const auto is_over_all = [&](const Unit& unit) {
        return unit.side == commander.side && is_commander(unit) && unit.command.empty();
    };
    if (std::ranges::any_of(world.units, is_over_all)) return commander.command.empty();
    return std::ranges::all_of(world.commands, [&](const Command& command) {
        return command.side != commander.side || command.under.empty() == (command.name == commander.command);
    });
}

Flags<Circumstance> leadership(const Battle& battle, UnitId id) {
    const Unit& unit = battle.unit(id);
    Flags<Circumstance> found;
    int rating = 0;
    for (const UnitId other : battle.commanders().within(battle.rules().command.radius, footprint_of(unit))) {
        const Unit& commander = battle.unit(other);
        if (!leads(battle, commander, unit)) continue;
        found.add(Circumstance::Led);
        if (commander.joined == unit.name) found.add(Circumstance::Joined);
        rating = std::max(rating, commander.rating.value_or(0));
    }
    if (rating > 0) found.add(rating == best_rating ? Circumstance::SuperblyLed : Circumstance::AblyLed);
    const Length inspires = battle.rules().command.inspires;
    const auto is_ours = [&](UnitId other) {
        return !battle.enemies(id, other) && leads_army(battle.world(), battle.unit(other));
    };
    if (inspires > Length{} &&
        std::ranges::any_of(battle.commanders().within(inspires, footprint_of(unit)), is_ours))
        found.add(Circumstance::Inspired);

    return found;
}

void rate_commanders(Battle& battle) {
    const std::optional<Leaders>& rules = battle.rules().leaders;
    for (const UnitId id : battle.world().units.ids()) {
        Unit& commander = battle.unit(id);
        if (!rules || !is_commander(commander) || commander.rating) continue;
        const auto own = rules->ratings.find(fold(commander.nation));
        const std::vector<int>& faces =
            (own != rules->ratings.end() ? own : rules->ratings.find(any_other_nation))->second;
        Rated rated{id, battle.roll(id, Purpose::Leader)};
        if (leads_army(battle.world(), commander) && rules->chief_adds != 0)
            rated.adjustments.push_back({"commander-in-chief", rules->chief_adds});
        rated.rating = faces.at(
            static_cast<std::size_t>(std::clamp(rated.roll.value + total(rated.adjustments), 1, rules->die) - 1));
        commander.rating = rated.rating;
        battle.record(std::move(rated));
    }
}

void risk_commanders(Battle& battle) {
    const CommandRules& rules = battle.rules().command;
    std::set<UnitId> mourners;
    for (const UnitId id : all_commanders(battle)) {
        const auto peril = peril_of(battle, id);
        if (!peril) continue;
        const Trial trial{battle.roll(id, Purpose::Commander), *peril == Peril::Fire ? rules.hit : rules.caught};
        battle.record(Risked{id, *peril, trial});
        if (!trial.passed()) continue;
        for (const UnitId other : battle.troops().within(rules.radius, battle.commanders()[id])) {
            if (leads(battle, battle.unit(id), battle.unit(other))) mourners.insert(other);
        }
        battle.remove(id, *peril == Peril::Fire ? Fate::Fell : Fate::Captured);
    }
    dismay(battle, mourners, rules.mourned);
}

void keep_commanders_with_escorts(Battle& battle) {
    for (const UnitId id : all_commanders(battle)) {
        const auto escort = escort_of(battle, id);
        if (!escort || !battle.troops().has(*escort)) continue;
        const Pose post = post_behind(battle.field(), battle.troops()[*escort]);
        battle.place(id, pulled_onto(battle.field().table(), battle.commanders()[id].moved_to(post)).pose());
    }
}

void post_commanders(Battle& battle) {
    keep_commanders_with_escorts(battle);
    for (const UnitId id : all_commanders(battle)) {
        const auto escort = escort_of(battle, id);
        if (escort && !battle.troops().has(*escort)) battle.unit(id).joined.clear();
        const Footprint here = battle.commanders()[id];
        if (!is_vacant(battle, id, here) || is_overrun(battle, id))
            battle.place(id, room_anywhere(battle, id, here).value_or(here.pose()));
    }
}

}  // namespace galloper
