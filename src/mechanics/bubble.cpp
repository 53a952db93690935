#include "mechanics/bubble.hpp"

#include "ground/spiral.hpp"
#include "mechanics/column_drill.hpp"
#include "mechanics/room.hpp"
#include "mechanics/trek.hpp"
#include "world/serials.hpp"

namespace galloper {
namespace {

constexpr Length nudge = 50_mil;

class Displacement {
public:
    Displacement(Battle& battle, UnitId id, Polyline entries)
        : battle_(battle),
          rules_(battle.rules().blocks.value()),
          id_(id),
          start_(footprint_of(battle.unit(id))),
          entries_(std::move(entries)),
          entry_(std::ranges::min(entries_, {}, [&](Point entry) { return gap(start_, entry); })) {}

    [[nodiscard]] bool is_forced() const { return !is_clear(start_.pose()); }
    [[nodiscard]] bool is_allowed() const { return gap(start_, entry_) <= rules_.may_displace_within; }

    // As near to what was ordered as the limit allows. Where nothing within the limit will do, the least that does.
    [[nodiscard]] Pose end(const std::optional<Step>& order) const {
        const Pose wanted = wanted_by(order);
        const auto fits = [&](Pose pose) {
            return is_clear(pose) && has_room(battle_, id_, start_.moved_to(pose), start_);
        };
        const Length limit = std::max(rules_.displacement, distance(start_.pose().at, wanted.at));
        if (const auto near = spiral(wanted, limit * 2, [&](Pose pose) {
                return distance(start_.pose().at, pose.at) <= limit && fits(pose);
            }))
            return *near;
        const Table& table = battle_.field().table();
        return spiral({start_.pose().at, wanted.facing}, table.width + table.depth, fits).value_or(start_.pose());
    }

private:
    [[nodiscard]] bool is_clear(Pose pose) const {
        return std::ranges::all_of(entries_,
                                   [&](Point entry) { return gap(start_.moved_to(pose), entry) > rules_.bubble; });
    }

    [[nodiscard]] Pose wanted_by(const std::optional<Step>& order) const {
        const Point here = start_.pose().at;
        const Bearing facing = order && order->facing ? *order->facing
                               : order && order->verb == Verb::Face
                                   ? bearing_to(here, order->place ? order->place->at : entry_)
                                   : start_.pose().facing;
        if (order && order->place && order->verb != Verb::Face)
            return {
                towards(here, order->place->at, std::min(distance(here, order->place->at), rules_.displacement)),
                facing};
        const Bearing away =
            start_.centre() == entry_ ? way_in(battle_.field(), entry_) : bearing_to(entry_, start_.centre());
        Length gone = order && order->verb == Verb::FallBack
                          ? std::min(order->distance.value_or(rules_.displacement), rules_.displacement)
                          : Length{};
        while (gap(start_.moved_to({step(here, away, gone), facing}), entry_) <= rules_.bubble) gone += nudge;
        return {step(here, away, gone), facing};
    }

    Battle& battle_;
    const BlockRules& rules_;
    UnitId id_;
    Footprint start_;
    Polyline entries_;
    Point entry_;  // the nearest
};

// It keeps every status, and what it has done this turn is unchanged.
void displace(Battle& battle, UnitId id, Pose to) {
    Unit& unit = battle.unit(id);
    const Point from = unit.pose.at;
    if (to == unit.pose) return;
    battle.leave_melees(id);
    unit.pose = to;
    battle.place(id, to);
    battle.record(Retreated{id, Retreat::Displaced, from, to.at});
}

// Those furthest from the point go first, to make room for the rest.
void clear_bubbles(Battle& battle, const PerSide<Polyline>& entries, const DisplacementOrders& orders) {
    World& world = battle.world();
    std::vector<UnitId> near = world.units.ids();
    const auto threats = [&](UnitId id) -> const Polyline& { return entries[enemy_of(world.units[id].side)]; };
    std::erase_if(near, [&](UnitId id) {
        return !on_table(world.units[id]) || threats(id).empty() ||
               !Displacement(battle, id, threats(id)).is_allowed();
    });
    battle.sort_fairly(near, std::identity(),
                       [&](UnitId id) { return -gap(footprint_of(world.units[id]), threats(id).front()); });
    std::vector<std::optional<Step>> answers(near.size());
    std::ranges::transform(near, answers.begin(), orders);
    for (std::size_t i = 0; i < near.size(); ++i) {
        const Displacement displacement(battle, near[i], threats(near[i]));
        const std::optional<Step>& answer = answers[i];
        if (!displacement.is_forced() && (!answer || answer->verb == Verb::Hold)) continue;
        displace(battle, near[i], displacement.end(answer));
        Serial* serial = is_block(world.units[near[i]]) ? serial_of(world.serials, world.units[near[i]]) : nullptr;
        if (serial != nullptr)
            restring(battle, *serial, column_called(*serial, column_of(*serial, world.units[near[i]].name)->name));
    }
}

// Side by side from the left, with their tails at the entry, unless the order says where.
void fill_bubble(Battle& battle, Serial& serial, Column& column, const Step& order) {
    const BlockRules& rules = battle.rules().blocks.value();
    const Point entry = column.trail.front();
    const Bearing inwards = way_in(battle.field(), entry);
    const Point wish = order.place ? order.place->at : step(entry, inwards, rules.length);
    const Pose middle{towards(entry, wish, std::min(distance(entry, wish), rules.bubble)),
                      order.facing.value_or(inwards)};
    Trekked trekked{column.name, Verb::Materialize};
    std::vector<UnitId> waiting = blocks_of(battle.world(), serial, column);
    std::erase_if(waiting, [&](UnitId id) { return on_table(battle.unit(id)); });
    for (const UnitId id : waiting) {
        Unit& block = battle.unit(id);

        const auto fits = [&](Pose pose) {
            const Footprint ground = footprint_of(block).moved_to(pose);
            return std::ranges::all_of(ground.corners(),
                                       [&](Point corner) { return distance(entry, corner) <= rules.bubble; }) &&
                   is_vacant(battle, id, ground);
        };
        const std::int64_t place = std::ssize(trekked.strides);
        const std::int64_t abreast = std::min(std::ssize(waiting), place + room_at_entry(battle, entry, block));
        const Pose wanted{point_at(middle, {{}, rules.width * (2 * place + 1 - abreast) / 2}), middle.facing};
        const auto pose =
            room_at_entry(battle, entry, block) > 0 ? spiral(wanted, rules.bubble * 2, fits) : std::nullopt;
        if (!pose) break;
        admit(battle, entry, block, 1);
        block.presence = Presence::OnTable;
        battle.place(id, *pose);
        stir(block);
        trekked.strides.push_back({id, std::nullopt, *pose});
    }
    restring(battle, serial, column);
    if (!trekked.strides.empty()) battle.record(std::move(trekked));
}

}  // namespace

void materialize(Battle& battle, const std::vector<Trek>& arrivals, const DisplacementOrders& orders) {
    if (arrivals.empty()) return;
    World& world = battle.world();
    PerSide<Polyline> entries;
    for (const Trek& trek : arrivals) {
        Serial& serial = world.serials[trek.serial];
        const Column& column = column_called(serial, trek.column);
        const std::vector<UnitId> ids = blocks_of(world, serial, column);
        // A road that is full lets nothing on, and so makes no bubble.
        if (!ids.empty() && room_at_entry(battle, column.trail.front(), world.units[ids.back()]) > 0)
            entries[serial.side].push_back(column.trail.front());
    }
    clear_bubbles(battle, entries, orders);
    for (const Trek& trek : arrivals)
        fill_bubble(battle, world.serials[trek.serial], column_called(world.serials[trek.serial], trek.column),
                    trek.step);
}

}  // namespace galloper
