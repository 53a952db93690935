#include "mechanics/trophies.hpp"

namespace galloper {
namespace {

std::vector<UnitId> takers_of(const Battle& battle, const Trophy& guns, Side side) {
    std::vector<UnitId> near = battle.troops().within(1_in, {guns.pose, guns.size});
    std::erase_if(near, [&](UnitId id) {
        const Unit& unit = battle.unit(id);
        return unit.side != side || unit.type->hauls == Length{} || unit.status.has(Status::Routing) ||
               !guns.touches(battle.troops()[id]);
    });
    return battle.by_lot(std::move(near));
}

}  // namespace

void take_guns(Battle& battle) {
    for (Trophy& guns : battle.world().trophies) {
        const std::vector<UnitId> takers = takers_of(battle, guns, enemy_of(guns.holder()));
        if (takers.empty() || !takers_of(battle, guns, guns.holder()).empty()) continue;
        guns.captured = !guns.captured;
        battle.record(GunsTaken{takers.front(), guns.models, !guns.captured});
    }
}

void haul_guns(Battle& battle, UnitId id, const Footprint& start) {
    const Unit& unit = battle.unit(id);
    for (Trophy& guns : battle.world().trophies) {
        if (guns.holder() != unit.side || !guns.touches(start) || unit.pose == start.pose()) continue;
        const Offset held = offset_from(start.pose(), guns.pose.at);
        guns.pose = {battle.field().table().nearest(point_at(unit.pose, held)),
                     guns.pose.facing.turned(turn_between(start.pose().facing, unit.pose.facing))};
    }
}

}  // namespace galloper
