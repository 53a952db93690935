#include "mechanics/reinforcements.hpp"

#include "mechanics/room.hpp"

namespace galloper {
namespace {

bool come_on(Battle& battle, UnitId id) {
    Unit& unit = battle.unit(id);
    const Point entry = entry_called(battle.field(), unit.enters.value().at);
    const Bearing facing = way_in(battle.field(), entry);
    const Size size = size_of(unit, *unit.formation);
    // The whole unit is on the table, with its tail at the entry.
    const auto pose = room_anywhere(
        battle, id, {{battle.field().table().nearest(step(entry, facing, size.depth)), facing}, size});
    if (!pose) return false;
    unit.presence = Presence::OnTable;
    battle.place(id, *pose);
    stir(unit);
    return true;
}

}  // namespace

void bring_on_reinforcements(Battle& battle) {
    std::vector<UnitId> due = battle.world().units.ids();
    std::erase_if(due, [&](UnitId id) {
        return battle.unit(id).presence != Presence::Awaited || !takes_part(battle.unit(id), battle.world().turn);
    });
    battle.sort_fairly(due, std::identity(), [&](UnitId id) { return battle.unit(id).type->arm; });
    for (const UnitId id : due) {
        const int chance = battle.unit(id).enters.value().chance;
        Arrived arrived{.unit = id, .entrance = battle.unit(id).enters.value()};
        if (chance < 100) arrived.roll = battle.roll(id, Purpose::Arrival);
        arrived.came = (!arrived.roll || arrived.roll->value <= chance) && come_on(battle, id);
        battle.record(arrived);
    }
    for (Unit& unit : battle.world().units) {
        if (on_table(unit)) unit.doings.began = footprint_of(unit).centre();
    }
}

}  // namespace galloper
