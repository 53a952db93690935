#include "fog/frames.hpp"

#include "fog/allies.hpp"

namespace galloper {
namespace {

Postures umpire_postures(const World& world) {
    Postures postures;
    for (const UnitId id : world.units.ids()) {
        if (const auto posture = posture_of(world.units[id])) postures[{.unit = FriendId{id.index}}] = *posture;
    }
    return postures;
}

template <class Each>
void for_each_reel(World& world, Each each) {
    each(world.umpire_reel, umpire_postures(world));
    for (const PlayerId id : world.players.ids()) {
        Knowledge& knowledge = world.players[id].knowledge;
        Postures postures;
        const Keyed<FriendId, UnitId> friends = friends_of(world, id);
        for (const FriendId place : friends.ids()) {
            if (const auto posture = posture_of(as_known(world, id, friends[place])))
                postures[{.unit = place}] = *posture;
        }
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

void amend_frames(World& world) {
    for_each_reel(world, [](Reel& reel, Postures now) {
        if (!reel.frames.empty())
            reel.frames.back().changed = changes_between(rewound(reel.latest, reel.frames.back()), now);
        reel.latest = std::move(now);
    });
}

}  // namespace galloper
