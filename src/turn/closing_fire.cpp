#include "turn/closing_fire.hpp"

#include <bit>

#include "drill/pool.hpp"
#include "drill/strongpoints.hpp"
#include "fog/observe.hpp"
#include "turn/parley.hpp"

namespace galloper {
namespace {

// A garrison fires from each side of its town in turn, for as long as it has dice.
bool has_fire_left(const Field& field, const Body& body) {
    if (!body.status.has(Status::Garrison)) return !body.doings.has_fired;
    const std::optional<HitDice>& rules = field.rules().hit_dice;
    const int dice = usual_dice(body) +
                     (rules ? total(applicable(rules->fire.dice, traits_of(field, body, Cover::Hard), {})) : 0);
    return std::popcount(static_cast<unsigned>(body.doings.sides_fired)) < std::max(dice, 1) &&
           (body.doings.sides_fired != 0 || !body.doings.has_fired);
}

bool is_ready(const Unit& unit) {
    return on_table(unit) && !unit.doings.holds_fire && !unit.doings.fought && !unit.status.has(Status::Routing) &&
           !unit.status.has(Status::InMelee) && !unit.status.has(Status::Down);
}

// The one that would lose most, and then the nearest.
std::optional<ContactId> best_target(const Outlook& outlook, FriendId id, Body firer, const Lot& lot) {
    if (!has_fire_left(outlook.field(), firer)) return std::nullopt;
    firer.doings.has_fired = false;
    std::optional<std::tuple<std::int64_t, Length, std::uint64_t, ContactId>> best;
    for (const ContactId enemy : outlook.seen().within(fire_range(firer), firer.footprint)) {
        const Body& target = outlook.body(enemy);
        const auto range = clear_shot(outlook, id, firer, enemy, target);
        if (!range || (firer.doings.sides_fired & side_facing(outlook.field(), firer, target.centre())) != 0)
            continue;
        const Shot shot = shot_at(outlook.field(), firer, target, *range);
        const std::int64_t effect = effect_of(outlook.field(), firer, target, shot).hundredths;
        const std::tuple rank(-effect, *range, lot(enemy), enemy);
        if (!best || rank < *best) best = rank;
    }
    return best ? std::optional(std::get<ContactId>(*best)) : std::nullopt;
}

}  // namespace

std::vector<Volley> closing_volleys(const Battle& battle) {
    std::vector<Volley> volleys;
    if (!battle.rules().once_a_turn.has(Combat::Fire)) return volleys;
    const World& world = battle.world();

    for (const PlayerId player : world.players.ids()) {
        const Desk desk(world, player);
        for (const UnitId id : world.units.ids()) {
            const Unit& unit = world.units[id];
            if (!desk.view.owns(unit) || !is_ready(unit)) continue;
            const Lot lot = battle.lot_among_contacts(id);
            for (Body firer = battle.body(id);
                 const auto contact = best_target(desk.outlook, desk.places[id].value(), firer, lot);) {
                const Body target = battle.body(desk.identities[*contact]);
                volleys.push_back({id, desk.identities[*contact], target,
                                   shot_at(battle.field(), firer, target, gap(firer.footprint, target.footprint))});
                firer.doings.has_fired = true;
                firer.doings.sides_fired |= side_facing(battle.field(), firer, target.centre());
                if (firer.doings.sides_fired == 0) break;
            }
        }
    }
    return volleys;
}

}  // namespace galloper
