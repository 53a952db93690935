#include "mechanics/approach.hpp"

namespace galloper {
namespace {

// The longest move takes less than a twentieth of an inch in one tick.
constexpr int ticks = 300;
constexpr Length grazing = 5_mil;

// Where a unit is at each tick. One with no march stands still.
struct Track {
    UnitId unit;
    Footprint start;
    March* march = nullptr;

    [[nodiscard]] Length length() const { return march != nullptr ? march->course.length() : Length{}; }
    [[nodiscard]] Length gone(int tick) const {
        return std::min(length() * tick / ticks, march != nullptr ? march->allowed : Length{});
    }

    // A turn at the very end is left to be checked when the unit is put down.
    [[nodiscard]] Footprint after(Length gone) const {
        return gone == Length{} ? start : start.moved_to(march->course.pose_at(std::min(gone, length() - 1_mil)));
    }
    [[nodiscard]] Footprint at(int tick) const { return after(gone(tick)); }

    [[nodiscard]] int next_turning(int tick) const {
        if (length() == Length{}) return ticks;
        for (const Leg& leg : march->course.legs) {
            const auto ends = static_cast<int>(leg.ends_at.mils * ticks / length().mils);
            if (ends + 1 >= tick) return ends;
        }
        return ticks;
    }

    [[nodiscard]] Box swept() const {
        if (length() == Length{}) return start.box();
        Box box = box_of(start.pose().at);
        for (const Leg& leg : march->course.legs) box = box.with(leg.to);
        return box.grown(start.size().front / 2 + start.size().depth);
    }
};

struct Watch {
    const Track* mover;
    const Track* enemy;
};

std::vector<Track> tracks_of(const Battle& battle, std::vector<March>& marches) {
    Keyed<UnitId, March*> by_unit(battle.world().units.size());
    for (March& march : marches) by_unit[march.unit] = &march;
    std::vector<Track> tracks;
    for (const UnitId id : by_unit.ids()) {
        if (on_table(battle.unit(id))) tracks.push_back({id, footprint_of(battle.unit(id)), by_unit[id]});
    }
    return tracks;
}

std::vector<Watch> watches_among(const Battle& battle, const std::vector<Track>& tracks) {
    std::vector<BoxTree::Entry> boxes;
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        if (!battle.commanders().has(tracks[i].unit)) boxes.emplace_back(tracks[i].swept(), i);
    }
    const BoxTree tree(boxes);
    std::vector<Watch> watches;
    for (const Track& mover : tracks) {
        if (mover.length() == Length{} || mover.march->onset) continue;
        for (const std::size_t index : tree.meeting(mover.swept().grown(battle.rules().movement.keep_off))) {
            const Track& other = tracks[index];
            const bool its_charger =
                other.march != nullptr && other.march->onset && other.march->onset->target == mover.unit;
            if (battle.enemies(mover.unit, other.unit) && !its_charger) watches.push_back({&mover, &other});
        }
    }
    return watches;
}

// Turning about may swing a unit's rear towards the enemy. Only travel counts as closing.
bool is_closing(const Track& mover, const Footprint& enemy, int tick) {
    const Footprint now = mover.at(tick);
    const Footprint before = now.moved_to({mover.at(tick - 1).pose().at, now.pose().facing});
    const Length between = gap(now, enemy);
    return between > Length{} ? between < gap(before, enemy)
                              : gap(enemy, now.pose().at) <= gap(enemy, before.pose().at);
}

// Against an enemy that stands still, the halt is found to the thousandth of an inch.
Length halt_for(const Watch& watch, int tick, Length keep_off) {
    Length clear = watch.mover->gone(tick - 1);
    Length too_near = watch.mover->gone(tick);
    while (watch.enemy->length() == Length{} && too_near - clear > 1_mil) {
        const Length middle = (clear + too_near) / 2;
        (gap(watch.mover->after(middle), watch.enemy->start) >= keep_off ? clear : too_near) = middle;
    }
    return clear;
}

int next_look(const Watch& watch, int tick, Length spare) {
    const Length closing_per_tick = (watch.mover->length() + watch.enemy->length()) / ticks + 2_mil;
    const auto safe_until =
        static_cast<int>(std::min<std::int64_t>(tick + spare.mils / closing_per_tick.mils, ticks));
    return std::max(tick + 1,
                    std::min({safe_until, watch.mover->next_turning(tick), watch.enemy->next_turning(tick)}));
}

}  // namespace

void halt_short_of_enemies(const Battle& battle, std::vector<March>& marches) {
    const Length keep_off = battle.rules().movement.keep_off;
    const std::vector<Track> tracks = tracks_of(battle, marches);
    std::vector<std::vector<Watch>> due(ticks + 2);
    due[1] = watches_among(battle, tracks);
    for (int tick = 1; tick <= ticks; ++tick) {
        // Halts take effect together at the end of the tick, so the order of looking changes nothing.
        std::vector<std::pair<March*, Length>> halts;
        for (const Watch& watch : due[static_cast<std::size_t>(tick)]) {
            if (watch.mover->march->progress == Progress::HeldByEnemy) continue;
            const Footprint enemy = watch.enemy->at(tick);
            const Length spare = gap(watch.mover->at(tick), enemy) - keep_off;
            if (spare < -grazing && is_closing(*watch.mover, enemy, tick)) {
                halts.emplace_back(watch.mover->march, halt_for(watch, tick, keep_off));
            } else {
                due[static_cast<std::size_t>(next_look(watch, tick, spare))].push_back(watch);
            }
        }
        for (const auto& [march, allowed] : halts) {
            march->allowed = std::min(march->allowed, allowed);
            march->progress = Progress::HeldByEnemy;
        }
    }
}

}  // namespace galloper
