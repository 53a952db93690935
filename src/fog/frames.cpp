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
    each(world.umpire_reel, umpire_postures(world), Prizes{world.holders, world.trophies});
    for (const PlayerId id : world.players.ids()) {
        Knowledge& knowledge = world.players[id].knowledge;
        Postures postures;
        const Keyed<FriendId, UnitId> friends = friends_of(world, id);
        for (const FriendId place : friends.ids()) {
            if (const auto posture = posture_of(as_known(world, id, friends[place])))
                postures[{.unit = place}] = *posture;
        }
        add_contacts(knowledge.contacts, postures);
        each(knowledge.reel, std::move(postures), prizes_known_to(world, id));
    }
}

std::optional<Prizes> if_changed(const Prizes& before, const Prizes& now) {
    return before == now ? std::nullopt : std::optional(before);
}

}  // namespace

void start_reels(World& world) {
    for_each_reel(world, [](Reel& reel, Postures now, Prizes prizes) {
        reel = {std::move(now), std::move(prizes), {}};
    });
}

void add_frames(World& world, std::string_view phase) {
    for_each_reel(world, [&](Reel& reel, Postures now, Prizes prizes) {
        reel.frames.push_back(
            {std::string(phase), changes_between(reel.latest, now), if_changed(reel.latest_prizes, prizes)});
        reel.latest = std::move(now);
        reel.latest_prizes = std::move(prizes);
    });
}

void keep_old_terrain(World& world, const Features& before) {
    if (before == world.field().ground().features()) return;
    for_each_reel(world, [&](Reel& reel, const Postures& /*now*/, const Prizes& /*prizes*/) {
        if (!reel.frames.empty() && !reel.frames.back().terrain) reel.frames.back().terrain = before;
    });
}

void amend_frames(World& world) {
    for_each_reel(world, [](Reel& reel, Postures now, Prizes prizes) {
        if (!reel.frames.empty()) {
            Frame& last = reel.frames.back();
            last.changed = changes_between(rewound(reel.latest, last), now);
            last.prizes = if_changed(last.prizes.value_or(reel.latest_prizes), prizes);
        }
        reel.latest = std::move(now);
        reel.latest_prizes = std::move(prizes);
    });
}

}  // namespace galloper
