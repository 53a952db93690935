#include "turn/serials.hpp"

#include <numeric>

#include "core/lists.hpp"
#include "fog/observe.hpp"
#include "mechanics/bubble.hpp"
#include "mechanics/column_drill.hpp"
#include "mechanics/detection.hpp"
#include "mechanics/trek.hpp"
#include "orders/columns.hpp"
#include "orders/stations.hpp"
#include "world/serials.hpp"

namespace galloper {
namespace {

constexpr int whole_phase = 100;
constexpr int most_steps_in_a_phase = 8;
constexpr int turns_about = 135;  // degrees

PlayerId owner_of(const World& world, const Serial& serial) {
    return find_player(*world.setting, serial.player).value();
}

// The order of march at an entry is the order in which each side's serials are listed, earlier turns first.
// Between the sides it goes by Red and Blue, and so owes nothing to the scenario's order.
std::vector<std::size_t> order_of_march(const World& world) {
    std::vector<std::size_t> order(world.serials.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        const Serial& serial = world.serials[i];
        return std::pair(serial.side != world.red, serial.enters ? serial.enters->turn : 0);
    });
    return order;
}

void note_progress(Column& column, const Deed& deed, Achieved achieved) {
    Unit rememberer{.memos = std::move(column.memos)};
    remember(rememberer, deed, achieved);
    column.memos = std::move(rememberer.memos);
}

// The troops are given their places in their commands' orders, which the rest of the army had as the turn began.
void reveal_and_brief(Turn& turn, Battle& battle, Serial& serial, const Revelation& revelation, Revealed event) {
    const Column& column = column_called(serial, event.column);
    const auto later_phases = static_cast<int>(battle.rules().phases.size() - turn.phase) - 1;
    const int time_left = column.materialized ? 0 : column.time + later_phases * whole_phase;
    const std::vector<UnitId> revealed = reveal(battle, serial, revelation, time_left, std::move(event));
    const PlayerId player = owner_of(turn.world, serial);
    View view = look(turn.world, player);
    assign_stations(view, turn.orders[player]);
    const Places places = places_of(turn.world, player);
    for (const UnitId id : revealed) turn.world.units[id].memos = view.units[places[id].value()].memos;
}

// One column's part in the start of a phase. It reads its lines again after anything that leaves it time.
class Adjutant {
public:
    Adjutant(Turn& turn, Battle& battle, std::size_t index, std::string name)
        : turn_(turn),
          battle_(battle),
          index_(index),
          serial_(turn.world.serials[index]),
          name_(std::move(name)),
          player_(owner_of(turn.world, serial_)) {}

    void act(std::vector<Trek>& arrivals) {
        const std::vector<Cited> lines =
            written_lines(turn_.orders[player_], column(), every_phase(battle_.rules()));
        std::erase_if(column().memos, [&](const Memo& memo) { return !contains(lines, memo.line, &Cited::key); });
        column().time += whole_phase;
        for (int steps = 0; steps < most_steps_in_a_phase && column().time > 0 && !column().files.empty();
             ++steps) {
            ColumnOrder order = read_column(look(turn_.world, player_), turn_.orders[player_], name_, turn_.phase);
            if (must_turn_about(order.deed) && !std::exchange(turned_, true)) {
                countermarch(battle_, serial_, column());
                continue;
            }
            announce(order);
            const Verb verb = order.deed.verbs.back();
            if (drill(order)) continue;
            if (order.source.empty() && order.deed.journey) column().errand.reset();

            column().materialized = column().materialized || verb == Verb::Materialize;
            if (verb == Verb::Materialize) note_progress(column(), order.deed, {});
            // One that has come to the end of its orders still closes up on its head.
            const bool stands_fast = verb == Verb::Hold && (order.source != from_doctrine || order.passed.empty());
            if (verb == Verb::Materialize || !column().materialized)
                (verb == Verb::Materialize ? arrivals : turn_.treks)
                    .push_back({index_, name_, std::move(order.step), std::move(order.deed), stands_fast});
            return;
        }
    }

private:
    Column& column() { return column_called(serial_, name_); }

    // Its way begins back through its own blocks, which are all on the table.
    bool must_turn_about(const Deed& deed) {
        const std::vector<UnitId> ids = blocks_of(turn_.world, serial_, column());
        const Unit& head = battle_.unit(ids.front());
        const Unit& tail = battle_.unit(ids.back());
        if (!deed.journey || head.formation != &battle_.rules().blocks.value().column || !on_table(tail) ||
            length_of(column().trail) + threshold < column().files.back().behind + footprint_of(tail).size().depth)
            return false;
        Polyline way = deed.journey->way;
        way.insert(way.begin(), head.pose.at);
        return std::abs(turn_between(head.pose.facing, bearing_to(head.pose.at, point_along(way, 2_in)))) >
               turns_about;
    }

    void announce(const ColumnOrder& order) {
        for (const Skip& skip : order.skips) note_progress(column(), {.errand = {skip.line, skip.step}}, {});
        if (order.source == from_doctrine && order.deed.does(Verb::Hold) && order.passed.empty()) return;
        battle_.record(Ordered{.unit = blocks_of(turn_.world, serial_, column()).front(),
                               .verbs = order.deed.verbs,
                               .action = action_text(order.deed),
                               .line = order.line,
                               .source = order.source,
                               .passed = order.passed,
                               .column = name_});
    }

    // Gives whether the order was one that is done on the spot.
    bool drill(const ColumnOrder& order) {
        const Verb verb = order.deed.verbs.back();
        if (verb != Verb::Form && verb != Verb::DoubleUp && verb != Verb::Send && verb != Verb::Reveal)
            return false;
        note_progress(column(), order.deed, {});
        if (verb == Verb::Form) change_formation(battle_, serial_, column(), *order.deed.forms);
        if (verb == Verb::DoubleUp) double_up(battle_, serial_, column());
        if (verb == Verb::Send) send_ahead(battle_, serial_, name_, order.step);
        if (verb != Verb::Reveal) return true;
        const View view = look(turn_.world, player_);
        const Revelation revelation = revelation_by(view, serial_, column(), order.step, {}).value();
        reveal_and_brief(turn_, battle_, serial_, revelation, {.column = name_, .line = order.line});
        // What is left of it waits at the entry, and is not revealed again until the next phase.
        if (revelation.complete) column().time = std::min(column().time, 0);
        return true;
    }

    Turn& turn_;
    Battle& battle_;
    std::size_t index_;
    Serial& serial_;
    std::string name_;
    PlayerId player_;
    bool turned_ = false;
};

std::optional<Step> displacement_order(const Turn& turn, UnitId id) {
    const PlayerId player = player_of(turn.world, turn.world.units[id]);
    if (turn.orders[player].contingencies.empty()) return std::nullopt;
    const View view = look(turn.world, player);
    return answer_to(Occasion::Displacement, Outlook(view), turn.orders[player],
                     places_of(turn.world, player)[id].value());
}

}  // namespace

void release_serials(Battle& battle) {
    World& world = battle.world();
    for (Serial& serial : world.serials) {
        if (!serial.enters || serial.enters->turn > world.turn || serial.enters->chance == 100) continue;
        const UnitId head = blocks_of(world, serial, serial.columns.front()).front();
        const Roll roll = battle.roll(head, Purpose::Arrival);
        const bool came = roll.value <= serial.enters->chance;
        battle.record(Arrived{head, roll, came, *serial.enters});
        if (came) serial.enters = {world.turn, serial.enters->at};
    }
}

bool order_serials(Turn& turn, Battle& battle) {
    std::vector<Trek> arrivals;
    for (const std::size_t index : order_of_march(turn.world)) {
        const Serial& serial = turn.world.serials[index];
        // A column that is sent ahead is added to the list as it is gone through.
        for (std::size_t i = 0; i < serial.columns.size() && serial.is_due(turn.world.turn); ++i)
            Adjutant(turn, battle, index, serial.columns[i].name).act(arrivals);
    }
    materialize(battle, arrivals, [&](UnitId id) { return displacement_order(turn, id); });
    return battle.has_events();
}

void march_serials(Turn& turn, Battle& battle) {
    std::vector<Trek> treks = std::exchange(turn.treks, {});
    const auto column_for = [&](const Trek& trek) -> Column& {
        return column_called(turn.world.serials[trek.serial], trek.column);
    };
    // Another of its serial's columns may since have revealed it.
    std::erase_if(treks,
                  [&](const Trek& trek) { return column_for(trek).files.empty() || column_for(trek).time <= 0; });
    move_columns(battle, treks);
    for (const Trek& trek : treks) note_progress(column_for(trek), trek.deed, trek.achieved);
    for (Serial& serial : turn.world.serials) {
        for (Column& column : serial.columns) column.time = std::min(column.time, 0);
    }
}

void detect_serials(Turn& turn, Battle& battle, Side side) {
    struct Detection {
        std::size_t serial;
        std::string column;
        Names blocks;
    };
    std::vector<Detection> detections;
    for (const std::size_t index : order_of_march(turn.world)) {
        const Serial& serial = turn.world.serials[index];
        for (auto column = serial.columns.rbegin(); column != serial.columns.rend() && serial.side == side;
             ++column)
            detections.push_back(
                {index, column->name,
                 detected_in(battle, serial, *column,
                             side == turn.world.red ? Watchers::TroopsAndBlocks : Watchers::Troops)});
    }
    for (const auto& [index, column, blocks] : detections) {
        Serial& serial = turn.world.serials[index];
        // A complete revelation of one column takes the others with it.
        if (blocks.empty() || !on_table(turn.world.units[find_unit(turn.world, side, blocks.front()).value()]))
            continue;
        const PlayerId player = owner_of(turn.world, serial);
        const auto [revelation, line] =
            answer_to_detection(look(turn.world, player), turn.orders[player], column, blocks);
        reveal_and_brief(turn, battle, serial, revelation, {.column = column, .detected = true, .line = line});
    }
}

void rest_serials(World& world) {
    world.admitted = {};
    for (Serial& serial : world.serials) {
        std::erase_if(serial.columns,
                      [&](const Column& column) { return column.files.empty() && column.name != serial.name; });
        for (Column& column : serial.columns) column.marched = column.materialized = false;
    }
}

}  // namespace galloper
