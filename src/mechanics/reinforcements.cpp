#include "mechanics/reinforcements.hpp"

#include "mechanics/room.hpp"

namespace galloper {
namespace {

Bearing in_from_edge(const Table& table, Point entry) {
    const std::array<std::int64_t, 4> from_edges{entry.y, entry.x, table.depth.mils - entry.y,
                                                 table.width.mils - entry.x};
    return Bearing(90 * static_cast<int>(std::ranges::min_element(from_edges) - from_edges.begin()));
}

// Along the road that the entry is on, or else straight in from the nearest edge.
Bearing way_in(const Field& field, Point entry) {
    const Bearing inwards = in_from_edge(field.table(), entry);
    for (const FeatureId id : field.ground().around(box_of(entry).grown(road_half_width))) {
        const Milestone road = nearest_on(field.feature(id).points, entry);
        if (!field.kind(id).effects.has(Effect::Road) || distance(road.at, entry) > road_half_width) continue;
        return std::abs(turn_between(road.heading, inwards)) <= 90 ? road.heading : road.heading.reversed();
    }
    return inwards;
}

bool come_on(Battle& battle, UnitId id) {
    Unit& unit = battle.unit(id);
    const Point entry = find_named(battle.field().ground().features(), unit.enters.value().at)->points.front();
    const Bearing facing = way_in(battle.field(), entry);
    const Size size = size_of(*unit.type, *unit.formation, strength(unit));
    // The whole unit is on the table, with its tail at the entry.
    const auto pose = room_anywhere(
        battle, id, {{battle.field().table().nearest(step(entry, facing, size.depth)), facing}, size});
    if (!pose) return false;
    unit.presence = Presence::OnTable;
    battle.place(id, *pose);
    return true;
}

}  // namespace

void bring_on_reinforcements(Battle& battle) {
    std::vector<UnitId> due = battle.world().units.ids();
    std::erase_if(due, [&](UnitId id) {
        return on_table(battle.unit(id)) || !takes_part(battle.unit(id), battle.world().turn);
    });
    battle.sort_fairly(due, std::identity(), [&](UnitId id) { return battle.unit(id).type->arm; });
    for (const UnitId id : due) {
        const int chance = battle.unit(id).enters.value().chance;
        Arrived arrived{id};
        if (chance < 100) arrived.roll = battle.roll(id, Purpose::Arrival, 100);
        arrived.came = (!arrived.roll || arrived.roll->value <= chance) && come_on(battle, id);
        battle.record(arrived);
    }
}

}  // namespace galloper
