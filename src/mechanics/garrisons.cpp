#include "mechanics/garrisons.hpp"

#include "drill/strongpoints.hpp"

namespace galloper {
namespace {

constexpr Length stride = 250_mil;

void set(Unit& unit, Status status, bool holds) {
    holds ? unit.status.add(status) : unit.status.remove(status);
}

bool enters(const March& march, const Footprint& end, const Feature& ground) {
    if (encloses(ground, march.start.centre())) return false;
    for (Length gone = stride; gone < march.travelled; gone += stride) {
        if (encloses(ground, end.moved_to(march.course.pose_at(gone)).centre())) return true;
    }
    return encloses(ground, end.centre());
}

}  // namespace

void mark_strongpoints(Battle& battle) {
    if (!is_played(battle.rules(), Status::Garrison) && !is_played(battle.rules(), Status::Anchored)) return;
    std::vector<std::pair<UnitId, FeatureId>> claims;
    for (const UnitId id : battle.world().units.ids()) {
        Unit& unit = battle.unit(id);
        const bool is_formed = battle.troops().has(id) && !unit.status.has(Status::Routing);
        set(unit, Status::Garrison, is_formed && town_held_from(battle.field(), battle.body(id)));
        const auto hamlet = is_formed ? anchor_beside(battle.field(), battle.body(id)) : std::nullopt;
        hamlet ? static_cast<void>(claims.emplace_back(id, *hamlet)) : unit.status.remove(Status::Anchored);
    }
    battle.sort_fairly(claims, &std::pair<UnitId, FeatureId>::first,
                       [&](const auto& claim) { return !battle.unit(claim.first).status.has(Status::Anchored); });
    std::map<FeatureId, Side> holders;
    for (const auto& [id, hamlet] : claims)
        set(battle.unit(id), Status::Anchored,
            holders.try_emplace(hamlet, battle.unit(id).side).first->second == battle.unit(id).side);
}

void disorder_by_ground(Battle& battle, const std::vector<March>& marches) {
    const Field& field = battle.field();
    for (const March& march : marches) {
        Unit& unit = battle.unit(march.unit);
        if (!battle.troops().has(march.unit) || unit.status.has(Status::Disordered) || march.travelled == Length{})
            continue;
        // It is fighting at the edge, wherever its base has had to be put.
        if (march.progress == Progress::Contact &&
            battle.unit(march.onset.value().target).status.has(Status::Garrison))
            continue;
        const Body body = battle.body(march.unit);
        const auto disorders = [&](FeatureId id) {
            return !field.kind(id).disorders.empty() && passes(field.kind(id).disorders, traits_of(field, body)) &&
                   enters(march, body.footprint, field.feature(id));
        };
        if (std::ranges::none_of(field.ground().around(march.start.box().grown(march.travelled)), disorders))
            continue;
        disorder(unit);
        battle.record(march.unit, Recovery::Tangled);
    }
}

std::vector<UnitId> garrison_with(const Battle& battle, Side side, const Body& defender) {
    const std::optional<FeatureId> town =
        defender.status.has(Status::Garrison) ? town_held_from(battle.field(), defender) : std::nullopt;
    if (!town) return {};
    std::vector<UnitId> garrison =
        battle.by_lot(battle.troops().around(box_of(battle.field().feature(*town).points)));
    std::erase_if(garrison, [&](UnitId id) {
        return battle.unit(id).side != side || battle.unit(id).status.has(Status::Routing) ||
               town_held_from(battle.field(), battle.body(id)) != town;
    });
    return garrison;
}

void call_out_garrisons(Battle& battle) {
    std::vector<Melee>& melees = battle.world().melees;
    for (const Melee& melee : std::vector<Melee>(melees)) {
        for (const UnitId id :
             garrison_with(battle, battle.unit(melee.defender).side, battle.body(melee.defender))) {
            const auto is_this_fight = [&](const Melee& other) {
                return std::minmax(other.attacker, other.defender) == std::minmax(melee.attacker, id);
            };
            if (std::ranges::any_of(melees, is_this_fight)) continue;
            melees.push_back({melee.attacker, id});
            battle.unit(id).status.add(Status::InMelee);
        }
    }
}

}  // namespace galloper
