#include "mechanics/trek.hpp"

namespace galloper {
namespace {

constexpr std::int64_t whole_road = 1'000'000;  // one entry's turn
constexpr int same_way = 60;                    // degrees

std::int64_t share_of_road(const Battle& battle, const Unit& block) {
    return whole_road / battle.rules().blocks.value().class_of(*block.type).road_admits;
}

int count_on(const Walker::Stands& stands) {
    return static_cast<int>(std::ranges::count_if(stands, [](const auto& stand) { return stand.has_value(); }));
}

class Traffic {
public:
    Traffic(Battle& battle, std::vector<Trek>& treks) : battle_(battle), rules_(battle.rules().blocks.value()) {
        for (Trek& trek : treks) walkers_.emplace_back(battle, trek);
        for (const Walker& walker : walkers_) {
            for (const UnitId id : walker.blocks()) battle.lift(id);
        }
    }

    // Every column decides from the same picture, so the order of asking changes nothing.
    void play() {
        for (int tick = 1; tick <= trek_ticks; ++tick) {
            const std::vector<Walker*> queued = those([&](const Walker& walker) { return is_queued(walker); });
            for (Walker& walker : walkers_) propose(walker, tick, Walker::Head::Goes);
            for (Walker* walker : queued) wait(*walker, tick, Progress::Queued);
            for (Walker* walker : those([&](const Walker& each) { return overtakes(each); }))
                wait(*walker, tick, Progress::HeldByFriends);
            std::vector<Length> closing;
            closing.reserve(walkers_.size());
            for (const Walker& walker : walkers_) closing.push_back(closes_to(walker));
            for (std::size_t i = 0; i < walkers_.size(); ++i) advance(walkers_[i], closing[i]);
        }
        for (Walker& walker : walkers_) walker.finish();
    }

private:
    template <class Wanted>
    std::vector<Walker*> those(Wanted wanted) {
        std::vector<Walker*> found;
        for (Walker& walker : walkers_) {
            if (wanted(walker)) found.push_back(&walker);
        }
        return found;
    }

    [[nodiscard]] const Unit& head_of(const Walker& walker) const { return battle_.unit(walker.blocks().front()); }

    void propose(Walker& walker, int tick, Walker::Head head) {
        walker.propose(tick, head, room_at_entry(battle_, walker.entry(), head_of(walker)));
    }

    void wait(Walker& walker, int tick, Progress why) {
        propose(walker, tick, Walker::Head::Waits);
        walker.hold_up(why);
    }

    void advance(Walker& walker, Length closing) {
        const bool is_kept_off = !walker.standing().front() && closing <= rules_.detected_unseen_within;
        if (closing >= battle_.rules().movement.keep_off && !is_kept_off) {
            admit(battle_, walker.entry(), head_of(walker),
                  count_on(walker.proposed()) - count_on(walker.standing()));
            walker.accept();
        }
        if (closing <= rules_.detected_unseen_within) walker.hold_up(Progress::HeldByEnemy);
    }

    [[nodiscard]] bool is_queued(const Walker& walker) const {
        const auto is_ahead = [&](const Walker& other) {
            return other.side() == walker.side() && other.entry() == walker.entry() &&
                   (other.blocks_entry() || (&other < &walker && other.means_to_enter()));
        };
        return walker.means_to_enter() && (room_at_entry(battle_, walker.entry(), head_of(walker)) == 0 ||
                                           std::ranges::any_of(walkers_, is_ahead));
    }

    // Its head would run into a friendly block that is ahead of it and going the same way.
    [[nodiscard]] bool overtakes(const Walker& walker) const {
        const std::optional<Footprint>& head = walker.proposed().front();
        if (!head || !walker.is_in_column()) return false;
        const auto is_in_the_way = [&](UnitId id, const Footprint& other) {
            const int turn = turn_between(head->pose().facing, other.pose().facing);
            if (battle_.unit(id).side != walker.side() || battle_.unit(id).formation != &rules_.column ||
                std::abs(turn) > same_way || !head->box().meets(other.box()) || !overlap(*head, other))
                return false;
            const Length ahead =
                offset_from({head->centre(), head->pose().facing.turned(turn / 2)}, other.centre()).ahead;
            return magnitude(ahead) > threshold ? ahead > Length{}
                                                : battle_.lot(id) < battle_.lot(walker.blocks().front());
        };
        bool found = false;
        for_each_block(walker, head->box(), [&](UnitId id, const Footprint& /*now*/, const Footprint& next) {
            found = found || is_in_the_way(id, next);
        });
        return found;
    }

    // Those of other columns, where they are and where they mean to be.
    template <class Each>
    void for_each_block(const Walker& except, const Box& near, Each each) const {
        for (const UnitId id : battle_.blocks().around(near)) each(id, battle_.blocks()[id], battle_.blocks()[id]);
        for (const Walker& other : walkers_) {
            for (std::size_t i = 0; i < other.blocks().size() && &other != &except; ++i) {
                const std::optional<Footprint>& next = other.proposed()[i];
                if (next && next->box().meets(near.grown(1_in)))
                    each(other.blocks()[i], other.standing()[i].value_or(*next), *next);
            }
        }
    }

    // The least gap to an enemy that any of its blocks would be coming nearer to.
    [[nodiscard]] Length closes_to(const Walker& walker) const {
        Length least = longest_table;
        for (std::size_t i = 0; i < walker.blocks().size(); ++i) {
            const std::optional<Footprint>& now = walker.standing()[i];
            const std::optional<Footprint>& next = walker.proposed()[i];
            if (!next || (now && now->pose() == next->pose())) continue;
            const auto consider = [&](UnitId id, const Footprint& enemy) {
                if (battle_.unit(id).side == walker.side()) return;
                const Length between = gap(*next, enemy);
                if (!now || between < gap(*now, enemy)) least = std::min(least, between);
            };
            const Box near = next->box().grown(rules_.detected_unseen_within);
            for (const UnitId id : battle_.troops().around(near)) consider(id, battle_.troops()[id]);
            for_each_block(walker, near, [&](UnitId id, const Footprint& is, const Footprint& will_be) {
                consider(id, is);
                consider(id, will_be);
            });
        }
        return least;
    }

    Battle& battle_;
    const BlockRules& rules_;
    std::vector<Walker> walkers_;
};

}  // namespace

int room_at_entry(const Battle& battle, Point entry, const Unit& block) {
    return static_cast<int>((whole_road - battle.world().admitted[block.side][entry]) /
                            share_of_road(battle, block));
}

void admit(Battle& battle, Point entry, const Unit& block, int count) {
    battle.world().admitted[block.side][entry] += share_of_road(battle, block) * count;
}

void move_columns(Battle& battle, std::vector<Trek>& treks) {
    if (!treks.empty()) Traffic(battle, treks).play();
}

}  // namespace galloper
