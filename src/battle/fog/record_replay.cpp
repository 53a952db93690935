#include "battle/fog/record_replay.hpp"

#include "battle/fog/update_allies.hpp"

namespace galloper::battle {
namespace {

Postures umpire_postures(const World& world) {
    Postures postures;
    for (const UnitId id : world.units.ids()) {
        if (const auto posture = posture_of(world.units[id]))
            postures.emplace_hint(postures.end(), Party{.unit = FriendId{id.index}}, *posture);
    }
    return postures;
}

template <class Each>
void for_each_replay(World& world, Each each) {
    each(world.umpire_replay, umpire_postures(world), ObjectivesAndGuns{world.holders, world.abandoned_guns});
    for (const PlayerId id : world.players.ids()) {
        Knowledge& knowledge = world.players[id].knowledge;
        Postures postures;
        const IdVector<FriendId, UnitId> friends = friends_of(world, id);
        for (const FriendId place : friends.ids()) {
            if (const auto posture = posture_of(as_known(world, id, friends[place])))
                postures.emplace_hint(postures.end(), Party{.unit = place}, *posture);
        }
        add_contacts(knowledge.contacts, postures);
        each(knowledge.replay, std::move(postures), holdings_known_to(world, id));
    }
}

std::optional<ObjectivesAndGuns> if_changed(const ObjectivesAndGuns& before, const ObjectivesAndGuns& now) {
    return before == now ? std::nullopt : std::optional(before);
}

}  // namespace

void start_replays(World& world) {
    for_each_replay(world, [](ReplayFrames& replay, Postures now, ObjectivesAndGuns holdings) {
        replay = {std::move(now), std::move(holdings), {}};
    });
}

void add_frames(World& world, std::string_view phase) {
    for_each_replay(world, [&](ReplayFrames& replay, Postures now, ObjectivesAndGuns holdings) {
        replay.frames.push_back({std::string(phase), changes_between(replay.latest, now),
                                 if_changed(replay.latest_holdings, holdings)});
        replay.latest = std::move(now);
        replay.latest_holdings = std::move(holdings);
    });
}

void keep_old_terrain(World& world, const Features& before) {
    if (before == world.field().ground().features()) return;
    for_each_replay(world,
                    [&](ReplayFrames& replay, const Postures& /*now*/, const ObjectivesAndGuns& /*holdings*/) {
                        if (!replay.frames.empty() && !replay.frames.back().terrain)
                            replay.frames.back().terrain = before;
                    });
}

void fit_frames_to_objectives(World& world, const std::vector<Objective>& before) {
    const std::vector<Objective>& objectives = world.setting->objectives;
    for_each_replay(world, [&](ReplayFrames& replay, const Postures& /*now*/, const ObjectivesAndGuns& holdings) {
        for (ReplayFrame& frame : replay.frames) {
            if (!frame.holdings) continue;
            const Holders old = std::exchange(frame.holdings->holders, holdings.holders);
            for (std::size_t i = 0; i < objectives.size(); ++i) {
                if (const Objective* same = find_named(before, objectives[i].name))
                    frame.holdings->holders[i] = old.at(static_cast<std::size_t>(same - before.data()));
            }
        }
    });
}

void amend_frames(World& world) {
    for_each_replay(world, [](ReplayFrames& replay, Postures now, ObjectivesAndGuns holdings) {
        if (!replay.frames.empty()) {
            ReplayFrame& last = replay.frames.back();
            last.changed = changes_between(rewound(replay.latest, last), now);
            last.holdings = if_changed(last.holdings.value_or(replay.latest_holdings), holdings);
        }
        replay.latest = std::move(now);
        replay.latest_holdings = std::move(holdings);
    });
}

}  // namespace galloper::battle
