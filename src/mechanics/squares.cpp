#include "mechanics/squares.hpp"

#include "mechanics/room.hpp"

namespace galloper {
namespace {

constexpr Length flush = 50_mil;

// Nearest first.
std::vector<UnitId> partners_of(const Battle& battle, UnitId id, Length within) {
    std::vector<UnitId> near = battle.troops().within(within, battle.troops()[id]);
    std::erase_if(near, [&](UnitId other) {
        return other == id || battle.enemies(id, other) || !battle.unit(other).formation->closes ||
               battle.unit(other).command != battle.unit(id).command;
    });
    battle.sort_fairly(near, std::identity(),
                       [&](UnitId other) { return gap(battle.troops()[id], battle.troops()[other]); });
    return near;
}

std::optional<Pose> place_by(const Battle& battle, UnitId id, UnitId partner) {
    const Footprint& own = battle.troops()[id];
    const Footprint& other = battle.troops()[partner];
    const auto leads = [&](UnitId one) { return battle.unit(one).formation->closes == Closing::InFront; };
    const Length aside = (own.size().front + other.size().front) /
                         (offset_from(other.pose(), own.centre()).right < Length{} ? -2 : 2);
    const Offset offset = leads(id)        ? Offset{own.size().depth, {}}
                          : leads(partner) ? Offset{-other.size().depth, {}}
                                           : Offset{{}, aside};
    const Pose pose{point_at(other.pose(), offset), other.pose().facing};
    return has_room(battle, id, own.moved_to(pose), own) ? std::optional(pose) : std::nullopt;
}

}  // namespace

void close_squares(Battle& battle) {
    std::vector<UnitId> squares = battle.world().units.ids();
    std::erase_if(squares,
                  [&](UnitId id) { return !battle.troops().has(id) || !battle.unit(id).formation->closes; });
    // One that is to be in front moves, or else the one further east, so that players know which will.
    battle.sort_fairly(squares, std::identity(), [&](UnitId id) {
        return std::pair(battle.unit(id).formation->closes != Closing::InFront, Point() - battle.unit(id).pose.at);
    });
    for (const UnitId id : squares) {
        const Unit& unit = battle.unit(id);
        const std::vector<UnitId> partners = partners_of(battle, id, unit.type->move);
        if (partners.empty() || !unit.doings.reformed || unit.status.has(Status::InMelee) ||
            !partners_of(battle, id, flush).empty())
            continue;
        const std::optional<Pose> pose = place_by(battle, id, partners.front());
        if (!pose) continue;
        battle.place(id, *pose);
        battle.record(id, Recovery::Closed);
    }
    std::erase_if(squares,
                  [&](UnitId id) { return !partners_of(battle, id, battle.rules().movement.keep_off).empty(); });
    for (const UnitId id : squares) {
        Unit& unit = battle.unit(id);
        unit.formation = unit.formation->from;
        battle.place(id, unit.pose);
        battle.record(id, Recovery::Unpaired);
    }
}

}  // namespace galloper
