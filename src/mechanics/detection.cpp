#include "mechanics/detection.hpp"

#include "core/lists.hpp"
#include "mechanics/commanders.hpp"
#include "mechanics/room.hpp"
#include "orders/moves.hpp"
#include "world/serials.hpp"

namespace galloper {
namespace {

class Unveiling {
public:
    Unveiling(Battle& battle, Serial& serial)
        : battle_(battle), serial_(serial), rules_(battle.rules().blocks.value()) {}

    // Gives the blocks that leave the table.
    std::vector<UnitId> lift_blocks(const Revelation& revelation) {
        const auto is_spent = [&](const File& file) {
            return revelation.complete || std::ranges::any_of(revelation.troops, [&](const Placement& placement) {
                       return contains(placement.blocks, file.block);
                   });
        };
        Column& main = serial_.columns.front();
        const Bearing inwards = serial_.enters ? way_in(battle_.field(), main.trail.front())
                                               : pose_on(main.trail, {}, rules_.length, {}).facing;
        std::vector<UnitId> lifted;
        for (Column& column : serial_.columns) {
            for (const File& file : column.files) {
                if (!is_spent(file)) continue;
                if (on_table(battle_.unit(id_of(file.block)))) lifted.push_back(id_of(file.block));
                battle_.lift(id_of(file.block));
                battle_.unit(id_of(file.block)).presence = Presence::Lifted;
            }
            std::erase_if(column.files, is_spent);
            close_ranks(column, rules_.length);
        }
        for (const std::string& name : revelation.queued) requeue(name, inwards);
        if (!revelation.queued.empty()) queue_at(main, main.trail.front(), rules_.length);
        return lifted;
    }

    // Centred on its block and facing the same way, or as near to that as there is room.
    UnitId put_down(const Placement& placement) {
        const UnitId id = id_of(placement.unit);
        Unit& unit = battle_.unit(id);
        const Unit& block = battle_.unit(block_for(placement));
        const bool in_field = block.formation == &rules_.field;
        unit.formation = in_field ? unit.type->formations.front() : unit.type->marches_in;
        const Size size = footprint_of(unit).size();
        stand(id, {step(footprint_of(block).centre(), block.pose.facing, size.depth / 2), block.pose.facing});
        const auto all_blocks = [&](const auto& test) {
            return std::ranges::all_of(placement.blocks,
                                       [&](const std::string& name) { return test(battle_.unit(id_of(name))); });
        };
        unit.doings.moved = !all_blocks([](const Unit& each) { return !each.doings.moved; });
        const auto& tests = battle_.rules().stationary;
        if (in_field && tests && passes(*tests, traits_of(battle_.field(), body_of(unit))) &&
            !unit.status.has(Status::Exhausted) &&
            all_blocks([](const Unit& each) { return each.status.has(Status::Stationary); }))
            unit.status.add(Status::Stationary);
        return id;
    }

    // Where the owner wants him, or among his own troops, but within his radius of the serial's units or blocks.
    UnitId post(const Placement& placement, const std::vector<UnitId>& lifted) {
        const UnitId id = id_of(placement.unit);
        std::vector<Footprint> anchors = ground_held();
        if (anchors.empty()) anchors.push_back(footprint_of(battle_.unit(lifted.at(0))));
        const Point wish =
            placement.wish ? placement.wish->at : middle_of_troops(battle_.unit(id), anchors.front().centre());
        const Footprint nearest =
            std::ranges::min(anchors, {}, [&](const Footprint& anchor) { return gap(anchor, wish); });
        const Point edge = nearest_point(nearest, wish);
        const Length radius = battle_.rules().command.radius;
        stand(id, placement.wish ? Pose{distance(edge, wish) <= radius ? wish : towards(edge, wish, radius),
                                        nearest.pose().facing}
                                 : post_behind(battle_.field(), nearest));
        return id;
    }

    [[nodiscard]] UnitId id_of(const std::string& name) const {
        return find_unit(battle_.world(), serial_.side, name).value();
    }

private:
    void requeue(const std::string& name, Bearing inwards) {
        Unit& block = battle_.unit(id_of(name));
        block.presence = Presence::Awaited;
        block.formation = &rules_.column;
        block.pose = {{}, inwards};
        block.status = {};
        serial_.columns.front().files.push_back({name, {}});
    }

    void stand(UnitId id, Pose wanted) {
        Unit& unit = battle_.unit(id);
        wanted.at = battle_.field().table().nearest(wanted.at);
        unit.presence = Presence::OnTable;
        unit.enters.reset();
        battle_.place(id, room_anywhere(battle_, id, footprint_of(unit).moved_to(wanted)).value_or(wanted));
    }

    // The one nearest to the owner's choice, or else to an enemy that the owner can see, or else the first.
    [[nodiscard]] UnitId block_for(const Placement& placement) const {
        const World& world = battle_.world();
        const auto remoteness = [&](const std::string& name) {
            const Footprint block = footprint_of(battle_.unit(id_of(name)));
            if (placement.wish) return gap(block, placement.wish->at);
            Length least = longest_table * 2;
            for (const Contact& contact :
                 world.players[find_player(*world.setting, serial_.player).value()].knowledge.contacts) {
                if (contact.trace == Trace::InSight)
                    least = std::min(least, gap(block, {contact.pose, contact.size}));
            }
            return least;
        };
        return id_of(std::ranges::min(placement.blocks, {}, remoteness));
    }

    [[nodiscard]] std::vector<Footprint> ground_held() const {
        std::vector<Footprint> held;
        for (const std::string& name : serial_.troops) {
            if (battle_.troops().has(id_of(name))) held.push_back(battle_.troops()[id_of(name)]);
        }
        for (const Column& column : serial_.columns) {
            for (const UnitId id : blocks_of(battle_.world(), serial_, column)) {
                if (battle_.blocks().has(id)) held.push_back(battle_.blocks()[id]);
            }
        }
        return held;
    }

    [[nodiscard]] Point middle_of_troops(const Unit& commander, Point otherwise) const {
        std::vector<Point> places;
        for (const std::string& name : serial_.troops) {
            if (!battle_.troops().has(id_of(name)) || !leads(battle_, commander, battle_.unit(id_of(name))))
                continue;
            places.push_back(battle_.troops()[id_of(name)].centre());
        }
        return places.empty() ? otherwise : centroid(places);
    }

    Battle& battle_;
    Serial& serial_;
    const BlockRules& rules_;
};

bool is_detected(const Battle& battle, UnitId block, const Crowd<UnitId>& watchers) {
    const BlockRules& rules = battle.rules().blocks.value();
    const Footprint& ground = battle.blocks()[block];
    return std::ranges::any_of(
        watchers.within(std::max(rules.detected_within, rules.detected_unseen_within), ground), [&](UnitId id) {
            return battle.enemies(id, block) &&
                   (gap(ground, watchers[id]) <= rules.detected_unseen_within ||
                    battle.field().sight_lines().clear(watchers[id].centre(), ground.centre()));
        });
}

}  // namespace

Names detected_in(const Battle& battle, const Serial& serial, const Column& column, Watchers watchers) {
    Names detected;
    for (const UnitId id : blocks_of(battle.world(), serial, column)) {
        if (battle.blocks().has(id) &&
            (is_detected(battle, id, battle.troops()) ||
             (watchers == Watchers::TroopsAndBlocks && is_detected(battle, id, battle.blocks()))))
            detected.push_back(battle.unit(id).name);
    }
    return detected;
}

std::vector<UnitId> reveal(Battle& battle, Serial& serial, const Revelation& revelation, int time_left,
                           Revealed event) {
    Unveiling unveiling(battle, serial);
    event.complete = revelation.complete;
    event.blocks = unveiling.lift_blocks(revelation);
    for (const Placement& placement : revelation.troops) event.units.push_back(unveiling.put_down(placement));
    for (const Placement& placement : revelation.commanders)
        event.units.push_back(unveiling.post(placement, event.blocks));
    for (const UnitId id : event.units)
        battle.unit(id).doings.move_left =
            percent_of(serial.rates.off_road, std::max(time_left, 0)) / std::ssize(battle.rules().phases);
    for (const std::string& name : revelation.lost) battle.remove(unveiling.id_of(name), Fate::NoBlocks);
    battle.record(event);
    return std::move(event.units);
}

}  // namespace galloper
