#include "mechanics/walker.hpp"

#include <numeric>

#include "ground/table_edge.hpp"
#include "world/serials.hpp"

namespace galloper {
namespace {

constexpr Length back_off_step = 250_mil;
constexpr Length rounding = 10_mil;

// Side by side along the front, in the order in which they stand, and facing away from where they came.
std::vector<Pose> stations_for(const Step& order, const Walker::Stands& stands, Length width) {
    const Point from = order.place.value().at;
    const Point to = order.far_end.value().at;
    const Pose front{from, bearing_to(from, to)};
    const bool from_the_right = offset_from(front, stands.front().value().centre()).right > Length{};
    const Bearing facing = order.facing.value_or(front.facing.turned(from_the_right ? -90 : 90));
    std::vector<std::size_t> order_across(stands.size());
    std::iota(order_across.begin(), order_across.end(), 0);
    std::ranges::stable_sort(order_across, {},
                             [&](std::size_t i) { return offset_from(front, stands[i].value().centre()).ahead; });
    const Length spacing = std::max(distance(from, to) / std::ssize(stands), width);
    std::vector<Pose> stations(stands.size());
    for (std::int64_t place = 0; const std::size_t i : order_across)
        stations[i] = {step(midpoint(from, to), front.facing, spacing * (2 * place++ + 1 - std::ssize(stands)) / 2),
                       facing};
    return stations;
}

Polyline shifted(Polyline way, Point from, Point to) {
    for (Point& point : way) point = to + (point - from);
    return way;
}

}  // namespace

Walker::Walker(Battle& battle, Trek& trek)
    : battle_(&battle),
      trek_(&trek),
      serial_(&battle.world().serials.at(trek.serial)),
      column_(&column_called(*serial_, trek.column)),
      ids_(blocks_of(battle.world(), *serial_, *column_)),
      trail_(column_->trail) {
    for (std::size_t i = 0; i < ids_.size(); ++i) {
        start_.stands.push_back(battle.blocks().has(ids_[i]) ? std::optional(battle.blocks()[ids_[i]])
                                                             : std::nullopt);
        start_.along.push_back(length_of(trail_) - column_->files[i].behind);
    }
    now_ = next_ = start_;
    battle.unit(ids_.front()).formation == &battle.rules().blocks.value().field ? plan_field() : plan_column();
}

// At the serial's own rates, for as much of the phase as it has left. Only single file has the use of a road.
Course Walker::course_for(std::size_t block, Pose from, const Polyline& way) const {
    const std::int64_t phases = std::ssize(battle_->rules().phases);
    Body body = moved_to(battle_->body(ids_[block]), from);
    TroopType type = *body.type;
    Formation formation = *body.formation;
    type.move = serial_->rates.off_road / phases;
    if (formation.is_for_roads())
        formation.road_bonus = column_->doubled ? Length{} : serial_->rates.road / phases - type.move;
    body.type = &type;
    body.formation = &formation;
    return march(battle_->field(), body, way, {percent_of(type.move, column_->time)});
}

void Walker::plan_column() {
    const Pose head{trail_.back(), battle_->unit(ids_.front()).pose.facing};
    Course course = trek_->deed.journey ? course_for(0, head, trek_->deed.journey->way) : galloper::standing(head);
    arrives_ = course.arrives;
    // A column passes through its friends, but its head does not end its march on top of them.
    const Footprint shape = footprint_of(battle_->unit(ids_.front()));
    const auto is_on_friends = [&](const Footprint& end) {
        return std::ranges::any_of(battle_->troops().around(end.box()), [&](UnitId id) {
            return !battle_->enemies(id, ids_.front()) && overlap(end, battle_->troops()[id]);
        });
    };
    for (; arrives_ && course.length() > Length{} && is_on_friends(shape.moved_to(course.end()));
         progress_ = Progress::HeldByFriends)
        course = course.cut_to(course.length() - back_off_step);
    const Length before = length_of(trail_);
    for (const Leg& leg : course.legs) trail_.push_back(leg.to);
    lead_ = length_of(trail_) - before;
    const bool by_road = !column_->doubled && on_road(battle_->field(), trail_.front());
    const Length beyond_the_edge =
        percent_of((by_road ? serial_->rates.road : serial_->rates.off_road) / std::ssize(battle_->rules().phases),
                   column_->time);
    for (std::size_t i = 0; i < ids_.size(); ++i) {
        const Polyline way = stretch_of(trail_, start_.along[i], length_of(trail_));
        const Length march = start_.stands[i] ? course_for(i, {way.front(), {}}, way).length() : beyond_the_edge;
        capacity_.push_back((trek_->stands_fast ? Length{} : rounding + march) + doubling(i));
    }
}

// How far a block has still to close up, two abreast. That costs it nothing.
Length Walker::doubling(std::size_t block) const {
    if (!column_->doubled || !start_.stands[block]) return {};
    const Length place = battle_->rules().blocks.value().length * static_cast<std::int64_t>(block / 2);
    return std::max(column_->files[block].behind - place, Length{});
}

Polyline Walker::way_through(std::size_t block, const Polyline& goals) const {
    const Field& field = battle_->field();
    const Point start = start_.stands[block].value().pose().at;
    Polyline way;
    for (const Point goal : goals) {
        std::ranges::copy(field.router(battle_->unit(ids_[block]).type->arm)
                              .route(way.empty() ? start : way.back(), field.table().nearest(goal))
                              .value_or(Polyline()),
                          std::back_inserter(way));
    }
    return way;
}

// The blocks keep their pattern and go at the pace of the slowest, unless they are deploying.
void Walker::plan_field() {
    const Step& order = trek_->step;
    const Deed& deed = trek_->deed;
    const Point head = start_.stands.front().value().pose().at;
    const Polyline head_way = deed.journey ? deed.journey->way : Polyline{head};
    const std::vector<Pose> stations =
        order.verb == Verb::Deploy ? stations_for(order, start_.stands, battle_->rules().blocks.value().width)
                                   : std::vector<Pose>();
    const std::optional<Bearing> turns_to = deed.course && !deed.journey ? deed.course->last_facing : order.facing;
    Length pace = longest_table;
    for (std::size_t i = 0; i < ids_.size(); ++i) {
        const Pose from = start_.stands[i].value().pose();
        const Polyline way =
            way_through(i, stations.empty() ? shifted(head_way, head, from.at) : Polyline{stations[i].at});
        Course& course = courses_.emplace_back(course_for(i, from, way));
        for (Leg& leg : course.legs) leg.facing = stations.empty() ? from.facing : leg.facing;
        if (course.arrives) course.last_facing = stations.empty() ? turns_to : stations[i].facing;
        if (!course.arrives && stations.empty()) pace = std::min(pace, course.length());
        arrives_ = arrives_ && course.arrives;
    }
    for (Course& course : courses_) course = course.cut_to(pace);
    lead_ = courses_.front().length();
}

Footprint Walker::stand_at(std::size_t block, Length along) const {
    const Footprint shape = footprint_of(battle_->unit(ids_[block]));
    const Pose pose = pose_on(trail_, along, shape.size().depth, shape.pose().facing);
    const Pose abreast{point_at(pose, {{}, shape.size().front}), pose.facing};
    const bool doubles = column_->doubled && block % 2 == 1 && battle_->field().table().holds(abreast.at) &&
                         !battle_->field().router(battle_->unit(ids_[block]).type->arm).barrier_at(abreast.at);
    const Footprint stand = shape.moved_to(doubles ? abreast : pose);
    // Only a block that is still coming on has its tail off the table.
    return along + threshold < shape.size().depth ? stand : kept_on_table(block, stand);
}

Footprint Walker::kept_on_table(std::size_t block, const Footprint& stand) const {
    const Footprint pulled = pulled_onto(battle_->field().table(), stand);
    const Router& router = battle_->field().router(battle_->unit(ids_[block]).type->arm);
    return pulled.pose() != stand.pose() && router.barrier_at(pulled.pose().at) ? stand : pulled;
}

void Walker::propose(int tick, Head head, int admitted) {
    next_ = now_;
    if (halted_) return;
    next_.head_ticks += head == Head::Goes ? 1 : 0;
    for (std::size_t i = 0; i < courses_.size(); ++i) {
        const Length gone = courses_[i].length() * next_.head_ticks / trek_ticks;
        next_.stands[i] = kept_on_table(i, start_.stands[i].value().moved_to(courses_[i].pose_at(gone)));
    }
    const Length length = battle_->rules().blocks.value().length;
    for (std::size_t i = 0; i < capacity_.size(); ++i) {
        const Length along =
            i == 0 ? start_.along[0] + lead_ * next_.head_ticks / trek_ticks
                   : std::min(next_.along[i - 1] - (column_->doubled && i % 2 == 1 ? Length{} : length),
                              start_.along[i] + capacity_[i] * tick / trek_ticks);
        if (along <= now_.along[i] + (now_.along[i] == start_.along[i] && i > 0 ? rounding : Length{})) continue;
        const bool comes_on = !now_.stands[i] && along > threshold;
        next_.along[i] = comes_on && --admitted < 0 ? Length{} : along;
        if (now_.stands[i] || next_.along[i] > threshold) next_.stands[i] = stand_at(i, along);
    }
    if (!next_.stands.front() && admitted < 0) next_.head_ticks = now_.head_ticks;
}

void Walker::accept() {
    now_ = next_;
}

void Walker::hold_up(Progress why) {
    if (!halted_ && (lead_ > Length{} || why == Progress::HeldByEnemy)) progress_ = why;
    halted_ = halted_ || why == Progress::HeldByEnemy;
}

bool Walker::blocks_entry() const {
    return is_in_column() && now_.stands.front() && serial_->enters &&
           now_.along.back() < battle_->rules().blocks.value().length - threshold;
}

void Walker::finish() {
    const Length travelled = lead_ * now_.head_ticks / trek_ticks;
    Trekked trekked{
        .column = column_->name, .verb = trek_->deed.verbs.back(), .travelled = travelled, .progress = progress_};
    std::vector<Footprint> placed;
    bool moved = false;
    for (std::size_t i = 0; i < ids_.size(); ++i) {
        const std::optional<Footprint>& from = start_.stands[i];
        const std::optional<Footprint>& to = now_.stands[i];
        if (!to) continue;
        battle_->unit(ids_[i]).presence = Presence::OnTable;
        battle_->place(ids_[i], to->pose());
        if (!from) stir(battle_->unit(ids_[i]));
        moved = moved || !from || from->pose() != to->pose();
        placed.push_back(*to);
        trekked.strides.push_back({ids_[i], from ? std::optional(from->pose()) : std::nullopt, to->pose()});
    }
    if (is_in_column()) {
        column_->trail = trail_;
        for (std::size_t i = 0; i < ids_.size(); ++i) column_->files[i].behind = length_of(trail_) - now_.along[i];
        close_ranks(*column_, battle_->rules().blocks.value().length);
    } else {
        restring(battle_->field(), battle_->unit(ids_.front()).type->arm, *column_, placed);
    }
    column_->marched = column_->marched || moved;
    trek_->achieved = {travelled, arrives_ && now_.head_ticks == trek_ticks && progress_ != Progress::HeldByEnemy};
    if (placed.empty() && progress_ != Progress::Done)
        trekked.strides.push_back({ids_.front(), std::nullopt, {entry(), {}}});
    if (moved || progress_ != Progress::Done) battle_->record(std::move(trekked));
}

}  // namespace galloper
