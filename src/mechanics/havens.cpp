#include "mechanics/havens.hpp"

#include "drill/strongpoints.hpp"
#include "ground/table_edge.hpp"
#include "mechanics/room.hpp"
#include "mechanics/rout_paths.hpp"
#include "world/knowledge.hpp"

namespace galloper {
namespace {

constexpr Length haven_stride = 250_mil;
constexpr Length furthest_overrun = 6_in;
constexpr Length shortest_retreat = 1_in;
constexpr Length widest_barrier = 24_in;
constexpr int widest_swerve = 120;  // degrees
constexpr int swerve_step = 15;

Bearing way_out(const Footprint& unit, const std::vector<Point>& threats) {
    if (threats.empty()) return unit.pose().facing;
    Point pull;
    for (const Point threat : threats) pull = pull + (towards(unit.centre(), threat, 10_in) - unit.centre());
    const bool ahead = pull == Point{} || aspect_of(unit, unit.centre() + pull) == Aspect::Front;
    return ahead ? unit.pose().facing.reversed() : bearing_to(pull, {});
}

// One way that a unit could go back.
struct Run {
    Polyline path;  // from where it stands, and long enough to overrun its friends
    Bearing facing;
    bool may_straddle = false;  // It may end with its base across a barrier, though it is not at a bridge.
};

struct Landing {
    Run run;
    Length gone;
    Haven haven;
};

class HavenSearch {
public:
    HavenSearch(const Battle& battle, const Withdrawal& withdrawal, Length due)
        : battle_(battle),
          id_(withdrawal.unit),
          body_(battle.body(id_)),
          router_(battle.field().router(body_.type->arm)),
          is_rout_(is_rout(withdrawal.kind)),
          due_(due),
          hand_(battle.lot(id_) % 2 == 0 ? 1 : -1),
          way_(withdrawal.way.value_or(way_out(body_.footprint, withdrawal.threats))) {
        if (is_rout_ && battle.rules().routing.veer > 0) way_ = veered(battle, id_, way_);
    }

    [[nodiscard]] std::optional<Landing> best() const { return is_rout_ ? best_rout() : best_retreat(); }

    // As far along the run as there is room, if that is at least so far.
    [[nodiscard]] std::optional<Landing> part_of(const Run& run, Length most, Length least) const {
        for (Length gone = std::min(most, open_length(run.path)); gone >= least; gone -= haven_stride) {
            if (auto landing = landing_at(run, gone)) return landing;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_hemmed_in_by_friends() const {
        return std::ranges::any_of(
            rout_runs(), [&](const Run& run) { return open_length(run.path) >= due_ && is_crowded(run, due_); });
    }

private:
    [[nodiscard]] Point from() const { return body_.pose().at; }
    [[nodiscard]] Polyline straight(Bearing way) const {
        return {from(), step(from(), way, due_ + furthest_overrun)};
    }

    [[nodiscard]] std::optional<Landing> best_retreat() const {
        for (const int veer : {0, 45, -45, 90, -90}) {
            const Bearing way = way_.turned(veer * hand_);
            const Run run{straight(way), way.reversed()};
            if (auto landing = whole_of(run)) return landing;
            if (auto landing = part_of(run, due_, shortest_retreat)) return landing;
        }
        return std::nullopt;
    }

    // A rout goes its whole distance if any way allows that, and otherwise the longest way that is at least half.
    [[nodiscard]] std::optional<Landing> best_rout() const {
        if (auto landing = whole_of({straight(way_), way_})) return landing;
        std::vector<Run> runs = rout_runs();
        for (const bool may_straddle : {false, true}) {
            std::optional<Landing> longest;
            for (Run& run : runs) {
                run.may_straddle = may_straddle;
                if (auto landing = whole_of(run)) return landing;
            }
            for (const Run& run : runs) {
                if (auto landing = part_of(run, due_, longest ? longest->gone + haven_stride : due_ / 2))
                    longest = landing;
            }
            if (longest) return longest;
        }
        return std::nullopt;
    }

    // Straight on, then over a bridge or round the barrier, and then ever further to either side.
    [[nodiscard]] std::vector<Run> rout_runs() const {
        std::vector<Run> runs{{straight(way_), way_}};
        if (const std::optional<Polyline> path = way_round()) runs.push_back({*path, way_});
        for (int degrees = swerve_step; degrees <= widest_swerve; degrees += swerve_step) {
            std::array ways{way_.turned(degrees * hand_), way_.turned(-degrees * hand_)};
            std::ranges::stable_sort(ways, {}, [&](Bearing way) { return drawbacks_of(way); });
            for (const Bearing way : ways) {
                // Close to a bank it cannot face the way that it runs. It then leans that way, so that it keeps on
                // in the next turn.
                const Bearing leaning = way_.turned(turn_between(way_, way) > 0 ? swerve_step : -swerve_step);
                for (const Bearing facing : {way, leaning, way_}) runs.push_back({straight(way), facing});
            }
        }
        return runs;
    }

    // The better way is the more open, and then the one with more of the table ahead.
    [[nodiscard]] std::pair<Length, Length> drawbacks_of(Bearing way) const {
        const Table& table = battle_.field().table();
        const std::vector<Length> edges =
            crossings({from(), step(from(), way, table.width + table.depth)}, table.edge());
        return {-open_length({from(), step(from(), way, widest_barrier)}),
                edges.empty() ? Length{} : -edges.back()};
    }

    // The shortest way to the ground beyond the barrier that is straight ahead, unless it begins by turning back.
    [[nodiscard]] std::optional<Polyline> way_round() const {
        const std::optional<Length> bank = router_.first_barrier({from(), step(from(), way_, due_ + haven_stride)});
        if (!bank) return std::nullopt;
        Length across = *bank + 1_in;
        while (across < *bank + widest_barrier && router_.barrier_at(step(from(), way_, across))) across += 1_in;
        const Point goal = step(from(), way_, across);
        std::optional<Polyline> path =
            battle_.field().table().holds(goal) ? router_.route(from(), goal) : std::nullopt;
        if (!path || std::abs(turn_between(way_, bearing_to(from(), path->front()))) > widest_swerve)
            return std::nullopt;
        // Once it is past the last corner it has no need to come back to the goal.
        if (path->size() > 1 && !router_.first_barrier({path->end()[-2], step(path->end()[-2], way_, due_)}))
            path->pop_back();
        path->insert(path->begin(), from());
        path->push_back(step(path->back(), way_, due_ + furthest_overrun));
        return path;
    }

    // How far it can go along the path before a barrier or the body of an enemy.
    [[nodiscard]] Length open_length(const Polyline& path) const {
        Length done;
        for (std::size_t i = 1; i < path.size(); ++i) {
            const Segment leg{path[i - 1], path[i]};
            const std::optional<Length> barrier = router_.first_barrier(leg);
            const Length open = std::min(barrier ? *barrier - haven_stride : longest_table, open_of_enemies(leg));
            if (open < longest_table) return done + open;
            done += distance(leg.from, leg.to);
        }
        return done;
    }

    [[nodiscard]] Length open_of_enemies(Segment leg) const {
        // An enemy that it is fighting touches its own front.
        const Segment ahead{leg.from == from() ? towards(leg.from, leg.to, haven_stride) : leg.from, leg.to};
        Length open = longest_table;
        for (const Crowd<UnitId>* crowd : {&battle_.troops(), &battle_.blocks()}) {
            for (const UnitId other : crowd->around(box_of(leg.from, leg.to))) {
                if (battle_.enemies(id_, other) && crosses(ahead, (*crowd)[other]))
                    open = std::min(open, gap((*crowd)[other], leg.from));
            }
        }
        return open;
    }

    // It goes further than it is due to only to get clear of its friends, or of the town that it held.
    [[nodiscard]] std::optional<Landing> whole_of(const Run& run) const {
        const Length open = std::min(open_length(run.path), due_ + furthest_overrun);
        Length gone = due_;
        while (gone <= open && is_crowded(run, gone)) gone += haven_stride;
        return gone <= open ? landing_at(run, gone) : std::nullopt;
    }

    [[nodiscard]] Footprint footprint_on(const Run& run, Length gone) const {
        return pulled_onto(battle_.field().table(),
                           body_.footprint.moved_to({point_along(run.path, gone), run.facing}));
    }

    [[nodiscard]] bool is_crowded(const Run& run, Length gone) const {
        if (!battle_.field().table().holds(point_along(run.path, gone))) return false;
        const Footprint there = footprint_on(run, gone);
        const std::optional<FeatureId> town = town_held_from(battle_.field(), moved_to(body_, there.pose()));
        const bool held_it = body_.status.has(Status::Garrison) && town == town_held_from(battle_.field(), body_);
        if (town && (held_it || !is_vacant(battle_, id_, there))) return true;
        return std::ranges::any_of(
            std::array{&battle_.troops(), &battle_.blocks()}, [&](const Crowd<UnitId>* crowd) {
                return std::ranges::any_of(crowd->around(there.box()), [&](UnitId other) {
                    return other != id_ && !battle_.enemies(id_, other) && overlap(there, (*crowd)[other]);
                });
            });
    }

    [[nodiscard]] bool straddles(const Footprint& there) const {
        return router_.first_barrier({there.corners()[0], there.corners()[2]}) &&
               router_.first_barrier({there.corners()[1], there.corners()[3]}) &&
               roads_by(battle_.field(), there.pose().at, there.size().depth + road_half_width).empty();
    }

    [[nodiscard]] std::optional<Landing> landing_at(const Run& run, Length gone) const {
        const Table& table = battle_.field().table();
        const Point end = point_along(run.path, gone);
        if (is_rout_ && !table.holds(end)) {
            Length inside = gone;
            while (inside > Length{} && !table.holds(point_along(run.path, inside))) inside -= haven_stride;
            const Point edge = table.nearest(point_along(run.path, inside + haven_stride));
            return Landing{run, gone, {{edge, run.facing}, true}};
        }
        const Footprint there = footprint_on(run, gone);
        const Point at = there.pose().at;
        const bool is_pulled_astray =
            at != end && (distance(from(), at) > gone || distance(from(), at) < gone / 2 ||
                          router_.first_barrier({table.nearest(end), at}));
        if (is_pulled_astray || (!run.may_straddle && straddles(there)) ||
            !has_room(battle_, id_, there, std::nullopt))
            return std::nullopt;
        return Landing{run, gone, {there.pose()}};
    }

    const Battle& battle_;
    UnitId id_;
    Body body_;
    const Router& router_;
    bool is_rout_;
    Length due_;
    int hand_;  // the side that it tries first
    Bearing way_;
};

std::vector<UnitId> unseen_enemies_near(const Battle& battle, UnitId id, Length range) {
    const Box near = footprint_of(battle.unit(id)).box().grown(range);
    std::vector<UnitId> unseen = battle.troops().around(near);
    add_all(unseen, battle.blocks().around(near));
    std::erase_if(unseen, [&](UnitId other) {
        return !battle.enemies(id, other) || is_in_sight_of(battle.world(), id, other);
    });
    return unseen;
}

}  // namespace

Escape escape_for(Battle& battle, const Withdrawal& withdrawal, Length due) {
    const HavenSearch search(battle, withdrawal, due);
    const Size size = footprint_of(battle.unit(withdrawal.unit)).size();
    const std::vector<UnitId> unseen =
        unseen_enemies_near(battle, withdrawal.unit, due + widest_barrier + size.front + size.depth);
    for (const UnitId id : unseen) battle.lift(id);
    std::optional<Landing> landing = search.best();
    for (const UnitId id : unseen) battle.place(id, battle.unit(id).pose);
    if (landing && !unseen.empty()) {
        landing = search.part_of(landing->run, landing->gone, haven_stride);
        // An enemy that stops it at once is near enough to be seen.
        if (!landing) landing = search.best();
    }
    return landing ? Escape{landing->haven} : Escape{std::nullopt, !search.is_hemmed_in_by_friends()};
}

}  // namespace galloper
