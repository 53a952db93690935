#include "mechanics/column_drill.hpp"

#include "world/serials.hpp"

namespace galloper {
namespace {

void announce(Battle& battle, Trekked trekked) {
    if (!trekked.strides.empty()) battle.record(std::move(trekked));
}

}  // namespace

Trekked on_the_spot(const Battle& battle, const Serial& serial, const Column& column, Verb verb) {
    Trekked trekked{column.name, verb};
    for (const UnitId id : blocks_of(battle.world(), serial, column)) {
        if (on_table(battle.unit(id))) trekked.strides.push_back({id, battle.unit(id).pose, battle.unit(id).pose});
    }
    return trekked;
}

void change_formation(Battle& battle, Serial& serial, Column& column, const Formation& formation) {
    const std::vector<UnitId> ids = blocks_of(battle.world(), serial, column);
    if (battle.unit(ids.front()).formation != &formation) {
        column.time -=
            battle.rules().blocks.value().change_of_formation * static_cast<int>(battle.rules().phases.size());
        for (const UnitId id : ids) {
            battle.unit(id).formation = &formation;
            stir(battle.unit(id));
        }
    }
    column.doubled = false;
    announce(battle, on_the_spot(battle, serial, column, Verb::Form));
}

void double_up(Battle& battle, const Serial& serial, Column& column) {
    column.doubled = true;
    announce(battle, on_the_spot(battle, serial, column, Verb::DoubleUp));
}

void countermarch(Battle& battle, const Serial& serial, Column& column) {
    for (const UnitId id : blocks_of(battle.world(), serial, column)) {
        const Footprint block = battle.blocks()[id];
        battle.place(id, {point_at(block.pose(), {-block.size().depth, {}}), block.pose().facing.reversed()});
    }
    std::ranges::reverse(column.files);
    // Each block's front is now where its rear was, on the same trail.
    const Length length = battle.rules().blocks.value().length;
    const Length whole = length_of(column.trail);
    for (File& file : column.files) file.behind = std::max(whole - file.behind - length, Length{});
    std::ranges::reverse(column.trail);
    close_ranks(column, length);
}

void send_ahead(Battle& battle, Serial& serial, const std::string& name, const Step& order) {
    Column& main = column_called(serial, name);
    Trekked trekked = on_the_spot(battle, serial, main, Verb::Send);
    // It will be given this phase's time when its own turn comes to read its orders.
    Column screen{.name = unused_name(battle.world(), serial.side, serial.name + " screen", serial.player),
                  .files = {main.files.begin(), main.files.begin() + order.blocks},
                  .trail = main.trail,
                  .errand = order.place.value().at,
                  .time = main.time - 100,
                  .marched = main.marched};
    main.files.erase(main.files.begin(), main.files.begin() + order.blocks);
    for (Column* column : {&main, &screen}) close_ranks(*column, battle.rules().blocks.value().length);
    trekked.detached = screen.name;
    announce(battle, std::move(trekked));
    serial.columns.push_back(std::move(screen));
}

void restring(const Battle& battle, const Serial& serial, Column& column) {
    const std::vector<UnitId> ids = blocks_of(battle.world(), serial, column);
    std::vector<Footprint> placed;
    for (const UnitId id : ids) {
        if (battle.blocks().has(id)) placed.push_back(battle.blocks()[id]);
    }
    if (!placed.empty()) restring(battle.field(), battle.unit(ids.front()).type->arm, column, placed);
}

}  // namespace galloper
