#include "mechanics/reinforcements.hpp"

#include "ground/spiral.hpp"
#include "ground/table_edge.hpp"
#include "mechanics/room.hpp"

namespace galloper {
namespace {

constexpr Length furthest_from_entry = 24_in;

// The ground round an entry on which one unit may come on.
class EntryGround {
public:
    EntryGround(const Battle& battle, UnitId id)
        : battle_(battle),
          field_(battle.field()),
          id_(id),
          entry_(entry_called(field_, battle.unit(id).enters.value().at)),
          inwards_{entry_, in_from_edge(field_.table(), entry_)} {
        const Bearing facing = way_in(field_, entry_);
        const Size size = footprint_of(battle.unit(id)).size();
        wanted_ = pulled_onto(field_.table(), {{step(entry_, facing, size.depth), facing}, size});
    }

    // With its tail at the entry, or as near to that as it may stand.
    [[nodiscard]] std::optional<Pose> place() const {
        const auto on_table = [&](Pose pose) { return pulled_onto(field_.table(), wanted_.moved_to(pose)); };
        const std::optional<Pose> found = spiral(wanted_.pose(), furthest_from_entry, [&](Pose pose) {
            const Footprint there = on_table(pose);
            return has_room(battle_, id_, there, std::nullopt) && !is_past_an_enemy(there) &&
                   has_way_to(there.pose().at);
        });
        return found ? std::optional(on_table(*found).pose()) : std::nullopt;
    }

private:
    // Straight from the entry, or along a road that bends.
    [[nodiscard]] bool has_way_to(Point at) const {
        const Router& router = field_.router(battle_.unit(id_).type->arm);
        if (router.barrier_at(entry_)) return false;
        if (!router.first_barrier({entry_, at})) return true;
        std::optional<Polyline> route = on_road(field_, at) ? router.route(entry_, at) : std::nullopt;
        if (route) route->insert(route->begin(), entry_);
        return route && length_of(*route) <= distance(entry_, at) * 2;
    }

    [[nodiscard]] bool shows_from_entry(const Footprint& enemy) const {
        const SightLines& lines = field_.sight_lines();
        return gap(enemy, entry_) <= field_.rules().sight.in_screen ||
               (!is_screened(field_, lines.viewpoint(enemy.centre())) && lines.clear(entry_, enemy.centre()));
    }

    // Where an enemy is nearer to the entry than it would be, it keeps to the table's edge or stays short of him.
    [[nodiscard]] bool is_past_an_enemy(const Footprint& there) const {
        const auto depth_of = [&](Point point) { return offset_from(inwards_, point).ahead; };
        const Point at = there.pose().at;
        if (depth_of(at) <= depth_of(wanted_.pose().at) + 50_mil) return false;
        return std::ranges::any_of(
            std::array{&battle_.troops(), &battle_.blocks()}, [&](const Crowd<UnitId>* crowd) {
                return std::ranges::any_of(
                    crowd->around(box_of(entry_).grown(distance(entry_, at))), [&](UnitId other) {
                        const Footprint& enemy = (*crowd)[other];
                        return battle_.enemies(id_, other) && gap(enemy, entry_) < distance(entry_, at) &&
                               depth_of(nearest_point(enemy, entry_)) < depth_of(at) && shows_from_entry(enemy);
                    });
            });
    }

    const Battle& battle_;
    const Field& field_;
    UnitId id_;
    Point entry_;
    Pose inwards_;
    Footprint wanted_;
};

bool come_on(Battle& battle, UnitId id) {
    Unit& unit = battle.unit(id);
    const std::optional<Pose> pose = EntryGround(battle, id).place();
    if (!pose) return false;
    unit.presence = Presence::OnTable;
    battle.place(id, *pose);
    stir(unit);
    return true;
}

}  // namespace

void bring_on_reinforcements(Battle& battle) {
    std::vector<UnitId> due = battle.world().units.ids();
    std::erase_if(due, [&](UnitId id) {
        return battle.unit(id).presence != Presence::Awaited || !takes_part(battle.unit(id), battle.world().turn);
    });
    battle.sort_fairly(due, std::identity(), [&](UnitId id) { return battle.unit(id).type->arm; });
    for (const UnitId id : due) {
        const int chance = battle.unit(id).enters.value().chance;
        Arrived arrived{.unit = id, .entrance = battle.unit(id).enters.value()};
        if (chance < 100) arrived.roll = battle.roll(id, Purpose::Arrival);
        const bool is_due = !arrived.roll || arrived.roll->value <= chance;
        arrived.came = is_due && come_on(battle, id);
        arrived.blocked = is_due && !arrived.came;
        // It has reached the entry, and does not dice for that again.
        if (arrived.blocked) battle.unit(id).enters.value().chance = 100;
        battle.record(arrived);
    }
    for (Unit& unit : battle.world().units) {
        if (on_table(unit)) unit.doings.began = footprint_of(unit).centre();
    }
}

}  // namespace galloper
