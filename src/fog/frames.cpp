#include "fog/frames.hpp"

namespace galloper {
namespace {

// With no side, both sides' units, as the umpire has them.
Postures roster_postures(const World& world, std::optional<Side> side) {
    Postures postures;
    FriendId place;
    for (const Unit& unit : world.units) {
        if (side && unit.side != side) continue;
        if (const auto posture = posture_of(unit)) postures[{.unit = place}] = *posture;
        ++place.index;
    }
    return postures;
}

template <class Each>
void for_each_reel(World& world, Each each) {
    each(world.umpire_reel, roster_postures(world, std::nullopt));
    for (const PlayerId id : world.players.ids()) {
        Knowledge& knowledge = world.players[id].knowledge;
        Postures postures = roster_postures(world, world.setting->players[id].side);
        add_contacts(knowledge.contacts, postures);
        each(knowledge.reel, std::move(postures));
    }
}

}  // namespace

void start_reels(World& world) {
    for_each_reel(world, [](Reel& reel, Postures now) { reel = {std::move(now), {}}; });
}

void add_frames(World& world, std::string_view phase) {
    for_each_reel(world, [&](Reel& reel, Postures now) {
        reel.frames.push_back({std::string(phase), changes_between(reel.latest, now)});
        reel.latest = std::move(now);
    });
}

}  // namespace galloper
