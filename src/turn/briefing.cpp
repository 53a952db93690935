#include "turn/briefing.hpp"

#include "fog/observe.hpp"
#include "orders/paces.hpp"
#include "orders/stations.hpp"

namespace galloper {

void brief(World& world, PlayerId player, const Orders& orders) {
    View view = look(world, player);
    assign_stations(view, orders);
    set_paces(view, orders);
    const Keyed<FriendId, UnitId> friends = friends_of(world, player);
    for (const FriendId id : view.units.ids()) {
        if (view.owns(view.units[id])) world.units[friends[id]].memos = std::move(view.units[id].memos);
    }
}

void brief_again(World& world, PlayerId player, const Orders& orders) {
    const Keyed<UnitId, Unit> before = world.units;
    brief(world, player, orders);
    for (const UnitId id : world.units.ids()) {
        for (Memo& memo : world.units[id].memos) {
            if (const Memo* old = find_memo(before[id], memo.line)) memo.pace = old->pace;
        }
    }
}

std::vector<UnitId> call_checks(Battle& battle, const Turn& turn) {
    const World& world = turn.world;
    std::vector<UnitId> checked;
    for (const UnitId id : world.units.ids()) {
        const Unit& unit = world.units[id];
        if (!on_table(unit) || is_block(unit)) continue;
        const bool breaks_through = unit.status.has(Status::BreakingThrough);
        if (!breaks_through && !turn.orders[player_of(world, unit)].checks_of(unit)[turn.phase]) continue;
        if (unit.status.has(Status::Routing) || unit.status.has(Status::InMelee) ||
            (turn.fought.contains(id) && !breaks_through)) {
            battle.record(Ordered{id, Binding::CheckLost});
        } else {
            checked.push_back(id);
        }
    }
    return checked;
}

}  // namespace galloper
