#include "model/units/movement_course.hpp"

namespace galloper::inline model {
namespace {

constexpr Length short_of_obstacle = 100_mil;
constexpr Length short_of_defile = 500_mil;
constexpr Length sample = 250_mil;
constexpr Length too_short_to_turn_for = 50_mil;

// Part of a leg over which the going is the same, with any wall or stream at its start.
struct Stretch {
    Length to;
    Length move;  // A whole move would go this far here.
    Length crossing_cost;
    bool off_road = false;
};

class Marcher {
public:
    Marcher(const Battlefield& field, const Body& body, Gait gait)
        : field_(field), body_(body), gait_(gait), steering_(field, body, gait, spent_) {}

    [[nodiscard]] bool has_left_road() const { return left_road_; }

    [[nodiscard]] int thousandths_left() const {
        return static_cast<int>(std::max<std::int64_t>(whole_move - spent_, 0) * 1000 / whole_move);
    }

    Steering& steering() { return steering_; }

    // Returns how much of the leg is covered with the effort that is left.
    Length cover(Segment leg) {
        Length done;
        for (const Stretch& stretch : survey(leg)) {
            if (stretch.move == Length{}) return done;

            const std::int64_t crossing_cost = stretch.crossing_cost.mils * whole_move / gait_.move.mils;
            // A unit that starts its move at an obstacle always gets across.
            const bool fresh = spent_ < whole_move / 8;
            if (spent_ + crossing_cost >= whole_move && crossing_cost > 0 && !fresh)
                return std::max(done - short_of_obstacle, Length{});
            spent_ += fresh ? std::min(crossing_cost, whole_move * 3 / 4) : crossing_cost;
            const Length possible{divide_rounded((whole_move - spent_) * stretch.move.mils, whole_move)};
            left_road_ = left_road_ || (stretch.off_road && possible > Length{});
            if (possible < stretch.to - done) return done + possible;
            spent_ += (stretch.to - done).mils * whole_move / stretch.move.mils;
            done = stretch.to;
        }
        return done;
    }

private:
    [[nodiscard]] bool in_streets(Point point, const std::vector<FeatureId>& near) const {
        return std::ranges::any_of(near, [&](FeatureId id) {
            return field_.has(id, TerrainEffect::Streets) && encloses(field_.feature(id), point);
        });
    }

    [[nodiscard]] bool uses_roads() const { return gait_.roads == Roads::Help && body_.formation->is_for_roads(); }

    // Crossing a road is not following it.
    [[nodiscard]] bool follows_road(Point point, Bearing heading, const std::vector<FeatureId>& near) const {
        return std::ranges::any_of(near, [&](FeatureId id) {
            const std::vector<Point>& line = field_.feature(id).points;
            if (!field_.has(id, TerrainEffect::Road) || distance_to(line, point) > road_half_width) return false;
            const int across = std::abs(turn_between(nearest_on(line, point).heading, heading));
            return across <= 20 || across >= 160;
        });
    }

    // Returns how far a whole move would go on the ground at that point, or zero if the unit may not go there.
    [[nodiscard]] Length move_at(Point point, Bearing heading, const std::vector<FeatureId>& near,
                                 bool has_strayed) const {
        if (uses_roads() && (follows_road(point, heading, near) || in_streets(point, near))) {
            const Length gain = has_strayed && body_.formation->road_pace > 0 ? Length{} : road_gain(body_);
            return gait_.move + gain * gait_.move.mils / std::max(phase_move(body_), gait_.move).mils;
        }
        const auto bars = [&](FeatureId id) {
            return !field_.kind(id).bars.empty() && encloses(field_.feature(id), point) && !body_.type->is_block &&
                   passes(field_.kind(id).bars, traits_of(field_, body_));
        };
        if ((!can(body_, Ability::LeaveRoads) || std::ranges::any_of(near, bars)) && !on_road(field_, point))
            return {};
        int percent = 100;
        for (const FeatureId id : near) {
            const auto& speeds = field_.kind(id).speed;
            const auto speed = speeds.find(body_.type->arm);
            if (speed != speeds.end() && can(body_, Ability::BeSlowed) && encloses(field_.feature(id), point))
                percent = std::min(percent, speed->second);
        }
        return std::max(percent_of(gait_.move, percent), 1_mil);
    }

    [[nodiscard]] std::vector<Stretch> survey(Segment leg) const {
        const Length length = distance(leg.from, leg.to);
        const std::vector<FeatureId> near = field_.ground().around(box_of(leg.from, leg.to).grown(road_half_width));
        // Most legs are in open country.
        if (near.empty() && length > Length{} && body_.formation->road_pace == 0)
            return {{length, move_at(towards(leg.from, leg.to, length / 2), {}, near, left_road_)}};
        std::map<Length, Length> crossing_costs{{Length{}, Length{}}, {length, Length{}}};
        bool road_near = false;
        for (const FeatureId id : near) {
            const TerrainKind& kind = field_.kind(id);
            road_near = road_near || kind.effects.has(TerrainEffect::Road);
            for (const Length along : crossings(leg, field_.feature(id).points)) {
                const bool pays = kind.costs > Length{} && can(body_, Ability::BeSlowed) &&
                                  !on_road(field_, towards(leg.from, leg.to, along));
                crossing_costs[along] += pays ? kind.costs : Length{};
            }
        }
        for (Length along = sample; road_near && uses_roads() && along < length; along += sample)
            crossing_costs.try_emplace(along);
        std::vector<Stretch> stretches;
        stretches.reserve(crossing_costs.size());
        bool has_strayed = left_road_;

        const Bearing heading = bearing_to(leg.from, leg.to);
        for (auto from = crossing_costs.begin(), to = std::next(from); to != crossing_costs.end(); from = to++) {
            const Point middle = towards(leg.from, leg.to, (from->first + to->first) / 2);
            const bool off_road =
                body_.formation->road_pace > 0 && !on_road(field_, middle) && !in_streets(middle, near);
            has_strayed = has_strayed || off_road;
            stretches.push_back({to->first, move_at(middle, heading, near, has_strayed), from->second, off_road});
        }
        return stretches;
    }

    const Battlefield& field_;
    const Body& body_;
    Gait gait_;

    std::int64_t spent_ = 0;
    Steering steering_;
    bool left_road_ = false;
};

// Returns the end of the part of the leg that is within `furthest`, on the table and short of any barrier.
Point open_end(const Battlefield& field, const Body& body, Segment leg, Length furthest) {
    Length length = std::min(distance(leg.from, leg.to), furthest);
    Point end = length == distance(leg.from, leg.to) ? leg.to : towards(leg.from, leg.to, length);
    if (!field.table().holds(end)) {
        const std::vector<Length> edges = crossings({leg.from, end}, field.table().edge());
        length = edges.empty() ? Length{} : edges.back();
        end = field.table().nearest(towards(leg.from, end, length));
    }
    const auto barrier = field.router(body.type->arm).first_barrier({leg.from, end});
    return barrier ? towards(leg.from, end, std::max(*barrier - short_of_obstacle, Length{})) : end;
}

}  // namespace

Pose Course::pose_at(Length travelled) const {
    Pose pose = start;
    Length done;
    for (const Leg& leg : legs) {
        if (travelled <= done) return pose;
        if (travelled < leg.ends_at) return {towards(pose.at, leg.to, travelled - done), leg.facing};
        pose = {leg.to, leg.facing};
        done = leg.ends_at;
    }
    return {pose.at, last_facing.value_or(pose.facing)};
}

Course Course::cut_to(Length travelled) const {
    if (travelled >= length()) return *this;
    Course part{.start = start, .arrives = false, .leaves_road = leaves_road};
    for (const Leg& leg : legs) {
        if (leg.ends_at < travelled) part.legs.push_back(leg);
    }
    const Pose end = pose_at(travelled);
    if (travelled > Length{}) part.legs.push_back({end.at, end.facing, travelled});
    return part;
}

Course standing(Pose pose) {
    return {.start = pose};
}

Course turning(Pose pose, Bearing facing) {
    return {.start = pose, .last_facing = facing};
}

std::optional<Length> first_defile(const Battlefield& field, const Body& body, Segment leg) {
    std::optional<Length> first;
    if (body.formation == body.type->marches_in || body.type->is_block || leg.from == leg.to) return first;
    for (const FeatureId id : field.ground().around(box_of(leg.from, leg.to))) {
        const std::vector<TraitTest>& troops = field.kind(id).defile_for;
        if (troops.empty() || encloses(field.feature(id), leg.from)) continue;
        const std::vector<Length> banks = crossings(leg, field.feature(id).points);
        if (!banks.empty() && passes(troops, traits_of(field, body)))
            first = std::min(first.value_or(banks.front()), banks.front());
    }
    return first;
}

Course march(const Battlefield& field, const Body& body, const Polyline& way, Gait gait,
             std::optional<Bearing> last_facing) {
    Course course{.start = body.pose(), .arrives = gait.move > Length{}};
    Marcher marcher(field, body, gait);
    Pose here = body.pose();
    for (const Point next : way) {
        if (!course.arrives) break;
        if (next == here.at) continue;
        const Bearing heading =
            distance(here.at, next) < too_short_to_turn_for ? here.facing : bearing_to(here.at, next);
        const std::optional<Bearing> facing = marcher.steering().steer(here.facing, heading);
        Point open = open_end(field, body, {here.at, next}, gait.move + road_gain(body) + 1_in);
        const std::optional<Length> defile = first_defile(field, body, {here.at, open});
        if (defile) open = towards(here.at, open, std::max(*defile - short_of_defile, Length{}));
        const Length covered = facing ? marcher.cover({here.at, open}) : Length{};
        const Point end = covered == distance(here.at, open) ? open : towards(here.at, open, covered);
        course.arrives = end == next;
        course.halts_at_defile = defile && end == open;
        // A turn that has been paid for is made, though no move is left.
        if (end == here.at && facing && is_poorly_drilled(field, body)) course.last_facing = facing;
        if (end == here.at) continue;
        here = {end, facing.value()};
        course.legs.push_back({here.at, here.facing, course.length() + covered});
    }
    if (course.arrives && last_facing) course.arrives = marcher.steering().turn(here.facing, *last_facing);
    if (course.arrives) course.last_facing = last_facing;
    if (marcher.steering().part_way()) course.last_facing = marcher.steering().part_way();
    course.leaves_road = marcher.has_left_road();
    course.thousandths_left = course.arrives ? marcher.thousandths_left() : 0;
    return body.turn_flags.move_left ? course.cut_to(*body.turn_flags.move_left) : course;
}

Polyline way_beyond(Point from, Polyline way, Length covered) {
    way.insert(way.begin(), from);
    const Polyline rest = stretch_of(way, covered, length_of(way));
    return {rest.begin() + 1, rest.end()};
}

std::optional<Charge> charge_at(const Battlefield& field, const Body& charger, const Footprint& target) {
    const Point from = charger.pose().at;
    const Point goal = field.table().nearest(nearest_point(target, from));
    const auto way = field.router(charger.type->arm).route(from, goal);
    if (!way) return std::nullopt;
    // The middle of the front has further to go than the nearest edge, and is not charged for the difference.
    const Length spare = std::max(distance(from, goal) - gap(charger.footprint, target), Length{});
    const Course far = march(field, charger, *way, {charge_reach(field.rules(), charger), Roads::Ignored});
    Polyline whole = *way;
    whole.insert(whole.begin(), from);
    if (far.arrives || far.length() + spare + 2_mil >= length_of(whole)) return Charge{far, true};
    return Charge{march(field, charger, *way, {phase_move(charger), Roads::Ignored}), false};
}

}  // namespace galloper::inline model
