#include "mechanics/skirmishers.hpp"

#include "drill/shot.hpp"
#include "drill/stands.hpp"
#include "mechanics/room.hpp"

namespace galloper {

void send_out_skirmishers(Battle& battle, UnitId id) {
    Unit& unit = battle.unit(id);
    const std::optional<std::vector<int>> rest = on_table(unit) ? stands_without_skirmishers(unit) : std::nullopt;
    if (!rest) return;
    const UnitId own = std::ranges::max(battle.world().units.ids(), {}, [&](UnitId other) {
        return !battle.enemies(id, other) && battle.unit(other).parent == unit.name;
    });
    Unit& light = battle.unit(own);
    const Formation& formation = *light.type->formations.front();
    const Size size = size_of(*light.type, formation, light.type->strength, 1);
    const Pose pose{step(unit.pose.at, unit.pose.facing, size.depth), unit.pose.facing};
    const bool fits = !unit.status.has(Status::InMelee) && has_room(battle, own, {pose, size}, std::nullopt);
    battle.record(id, fits ? Recovery::SentOut : Recovery::NoRoomInFront);
    if (!fits) return;
    unit.stands = *rest;
    light.stands = {light.type->strength};
    light.formation = &formation;
    light.presence = Presence::OnTable;
    light.status = unit.status.has(Status::Wavering) ? Statuses{Status::Wavering} : Statuses();
    battle.place(own, pose);
}

void rejoin_battalion(Battle& battle, UnitId id) {
    Unit& light = battle.unit(id);
    const UnitId parent = find_unit(battle.world(), light.side, light.parent).value();
    Unit whole = battle.unit(parent);
    if (!on_table(light) || !on_table(whole)) return;
    whole.stands = stands_with_ranks(whole, strength(light));
    battle.lift(id);
    if (!is_vacant(battle, parent, footprint_of(whole))) {
        battle.place(id, light.pose);
        return battle.record(id, Recovery::NoRoomToRejoin);
    }
    battle.unit(parent).stands = whole.stands;
    battle.place(parent, whole.pose);
    light.stands.clear();
    battle.remove(id, Fate::Rejoined);
}

bool snipe(Battle& battle, UnitId id, UnitId commander) {
    const Sniping& rules = battle.rules().sniping.value();
    Unit& unit = battle.unit(id);
    if (!on_table(unit) || unit.status.has(Status::InMelee) || !on_table(battle.unit(commander))) return false;
    unit.doings.has_fired = battle.rules().once_a_turn.has(Combat::Fire);
    battle.world().fired.insert(id);
    Sniped shot{id, commander, {battle.next_roll(id, Purpose::Snipe)}};
    if (shot.rolls.front().value >= rules.hits_on) {
        shot.rolls.push_back(battle.next_roll(id, Purpose::Snipe));
        shot.hit = shot.rolls.back().value >= rules.confirmed_on;
    }
    battle.record(shot);
    return shot.hit;
}

}  // namespace galloper
