#include "mechanics/room.hpp"

#include "drill/strongpoints.hpp"
#include "ground/spiral.hpp"
#include "ground/table_edge.hpp"

namespace galloper {
namespace {

// Movement is reckoned in small steps, and may stop this much nearer than the rule says.
constexpr Length step_slack = 45_mil;
constexpr Length never_in_contact = 100_mil;

bool stands_on(const Crowd<UnitId>& crowd, UnitId id, const Footprint& footprint) {
    return std::ranges::any_of(crowd.around(footprint.box()),
                               [&](UnitId other) { return other != id && overlap(footprint, crowd[other]); });
}

// It would be one more than the town holds.
bool is_one_too_many(const Battle& battle, UnitId id, const Footprint& footprint) {
    const Field& field = battle.field();
    const Unit& unit = battle.unit(id);
    const auto town = is_played(battle.rules(), Status::Garrison)
                          ? town_held_from(field, {unit.type, unit.formation, footprint})
                          : std::nullopt;
    if (!town) return false;
    const auto holds_it = [&](UnitId other) {
        return other != id && !battle.enemies(id, other) && town_held_from(field, battle.body(other)) == town;
    };
    int held = 0;
    for (const UnitId other : battle.troops().around(box_of(field.feature(*town).points)))
        held += holds_it(other) ? 1 : 0;
    return held >= field.kind(*town).garrison;
}

}  // namespace

bool is_vacant(const Battle& battle, UnitId id, const Footprint& footprint) {
    const Unit& unit = battle.unit(id);
    const Point at = footprint.pose().at;
    if (!is_wholly_on(battle.field().table(), footprint) || stands_on(battle.troops(), id, footprint)) return false;
    const auto is_in_the_way = [&](UnitId block) {
        const Footprint& ground = battle.blocks()[block];
        return battle.enemies(id, block) ? gap(footprint, ground) < never_in_contact
                                         : block != id && overlap(footprint, ground);
    };
    if (std::ranges::any_of(battle.blocks().around(footprint.box().grown(never_in_contact)), is_in_the_way))
        return false;
    if (is_commander(unit) && stands_on(battle.commanders(), id, footprint)) return false;
    return !battle.field().router(unit.type->arm).barrier_at(at) && !is_one_too_many(battle, id, footprint);
}

bool has_room(const Battle& battle, UnitId id, const Footprint& footprint, const std::optional<Footprint>& was) {
    if (!is_vacant(battle, id, footprint)) return false;
    const Length keep_off = battle.rules().movement.keep_off;
    return std::ranges::all_of(std::array{&battle.troops(), &battle.blocks()}, [&](const Crowd<UnitId>* crowd) {
        return std::ranges::none_of(crowd->around(footprint.box().grown(keep_off)), [&](UnitId other) {
            const Footprint& enemy = (*crowd)[other];
            return battle.enemies(id, other) &&
                   gap(footprint, enemy) < (was ? std::min(keep_off, gap(*was, enemy)) : keep_off) - step_slack;
        });
    });
}

std::optional<Pose> room_near(const Battle& battle, UnitId id, const Footprint& wanted, Length radius,
                              const std::optional<Footprint>& was) {
    const Router& router = battle.field().router(battle.unit(id).type->arm);
    return spiral(pulled_onto(battle.field().table(), wanted).pose(), radius, [&](Pose pose) {
        return has_room(battle, id, wanted.moved_to(pose), was) &&
               !router.first_barrier({wanted.pose().at, pose.at});
    });
}

std::optional<Pose> room_anywhere(const Battle& battle, UnitId id, const Footprint& wanted) {
    if (const auto near = room_near(battle, id, wanted, 24_in, std::nullopt)) return near;
    const Table& table = battle.field().table();
    return spiral(wanted.pose(), table.width + table.depth,
                  [&](Pose pose) { return is_vacant(battle, id, wanted.moved_to(pose)); });
}

}  // namespace galloper
