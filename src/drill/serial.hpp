#pragma once

#include "drill/body.hpp"

namespace galloper {

// A block's place in its column.
struct File {
    std::string block;
    Length behind;  // the head, along the trail
};

// Blocks that take their orders together. Those that have yet to come on are last.
struct Column {
    std::string name;
    std::vector<File> files;  // head first
    Polyline trail;           // the way that the head has come. While any block waits, it begins at the entry.
    bool doubled = false;
    std::optional<Point> errand;  // where it was sent
    std::vector<Memo> memos;
    int time = 0;  // in hundredths of a phase; below nothing while it is changing formation

    // In this turn, and never stored.
    bool marched = false;
    bool materialized = false;
};

// Troops hidden as march blocks. No block stands for any one unit.
struct Serial {
    std::string name;
    Side side = Side::First;
    std::string player;
    Names troops;  // in the owner's order, and whatever has become of them
    MarchRates rates;
    std::optional<Entrance> enters;  // its chance is 100 once the dice have let it come
    std::vector<Column> columns;     // the main one, which has the serial's name, and any sent ahead of it

    [[nodiscard]] bool is_due(int turn) const { return !enters || (enters->turn <= turn && enters->chance == 100); }
    [[nodiscard]] int blocks() const;
};

// The serial that the unit is a block of, or is hidden in. Allies may have given two serials one name.
template <class Serials>
auto* serial_of(Serials& serials, const Unit& unit) {
    const auto found = std::ranges::find_if(
        serials, [&](const Serial& serial) { return serial.player == unit.player && serial.name == unit.serial; });
    return found == serials.end() ? nullptr : &*found;
}

const Column* column_of(const Serial& serial, std::string_view block);

// The halves are added up before they are rounded.
int blocks_needed(const BlockRules& rules, const std::vector<const Unit*>& troops);

// A block has come on once its front is this far past the entry.
inline constexpr Length threshold = 50_mil;

// Of a block whose front is so far along a trail. It spans any bend, and before the trail's start runs straight.
Pose pose_on(const Polyline& trail, Length along, Length length, Bearing inwards);

// Makes the trail end at the first file's block, and begin no further back than the last one needs.
void close_ranks(Column& column, Length length);

// Lays the trail anew through blocks that stand anywhere: these are the ones on the table, head first.
void restring(const Field& field, Arm arm, Column& column, const std::vector<Footprint>& blocks);

// All its blocks wait their turn at that point.
void queue_at(Column& column, Point entry, Length length);

// The trail of a column of that length with its head at this pose: back along its road, or else straight.
Polyline trail_behind(const Field& field, Pose head, Length length);

}  // namespace galloper
