#include "turn/briefing.hpp"

#include "fog/observe.hpp"
#include "orders/paces.hpp"
#include "orders/stations.hpp"

namespace galloper {

void brief(World& world, PlayerId player, const Orders& orders) {
    View view = look(world, player);
    assign_stations(view, orders);
    set_paces(view, orders);
    const Keyed<UnitId, FriendId> places = roster_places(world);
    for (const UnitId id : world.units.ids()) {
        if (view.owns(world.units[id])) world.units[id].memos = std::move(view.units[places[id]].memos);
    }
}

std::vector<UnitId> call_checks(Battle& battle, const Turn& turn) {
    const World& world = turn.world;
    std::vector<UnitId> checked;
    for (const UnitId id : world.units.ids()) {
        const Unit& unit = world.units[id];
        if (!on_table(unit) || is_block(unit)) continue;
        const bool breaks_through = unit.status.has(Status::BreakingThrough);
        if (!breaks_through &&
            !turn.orders[find_player(*world.setting, unit.player).value()].checks_of(unit)[turn.phase])
            continue;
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
