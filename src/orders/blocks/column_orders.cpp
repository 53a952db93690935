#include "orders/blocks/column_orders.hpp"

#include "orders/conditions/conditions.hpp"
#include "orders/language/line_kinds.hpp"
#include "orders/plan/command_layouts.hpp"
#include "orders/verbs/block_verbs.hpp"
#include "orders/verbs/verb_table.hpp"

namespace galloper::orders {
namespace {

struct FoundColumn {
    const Serial& serial;
    const Column& column;
    FriendId head;
};

FoundColumn find_column(const View& view, const std::string& name) {
    for (const Serial& serial : view.serials) {
        const auto column = std::ranges::find(serial.columns, name, &Column::name);
        if (column == serial.columns.end()) continue;
        const auto head = std::ranges::find(view.units, column->files.at(0).block, &Unit::name);
        return {serial, *column, {static_cast<std::size_t>(head - view.units.begin())}};
    }
    throw std::logic_error("a column that reads its orders is in its player's view");
}

Surroundings around(const IndexedView& indexed, FriendId id) {
    return {indexed, id, {}, by_label};
}

Line line_of(const std::string& text, Step step) {
    return {text, text, {Stage{{}, {std::move(step)}}}};
}

// Makes a line that marches to the point, by a road if one leads there.
Line line_towards(const Battlefield& field, Point from, Point to) {
    for (const FeatureId id : roads_by(field, from)) {
        const Feature& road = field.feature(id);
        if (distance_to(road.points, to) <= beside_the_road)
            return line_of("move to " + point_text(to),
                           {.verb = Verb::Follow, .place = Place{.at = to}, .road = Place{road.name, from, id}});
    }
    return line_of("move to " + point_text(to), {.verb = Verb::MoveTo, .place = Place{.at = to}});
}

bool says_how_to_move(const SourcedLine& sourced) {
    return std::ranges::any_of(steps_of(*sourced.line), [](const Step* step) {
        return step->verb == Verb::Hold || step->verb == Verb::Materialize ||
               (stance_of(step->verb) == Stance::Moves && step->verb != Verb::Send);
    });
}

std::vector<const Line*> lines_that_apply(const Surroundings& surroundings, const CheckedOrders& orders,
                                          Occasion occasion, const Strings& names) {
    std::vector<const Line*> lines;
    for (const std::string& name : names) {
        const auto list = orders.contingencies.find({name, occasion});
        if (list == orders.contingencies.end()) continue;
        for (const Line& line : list->second.lines) {
            if (is_true_for_unit(surroundings, line.stages.front().condition, silence)) lines.push_back(&line);
        }
    }
    return lines;
}

// Where a column is bound, if it has no order to move, and whose order sends it there.
struct Goal {
    Point at;
    std::string source;
};

// Troops that are still in blocks are taken to the place of their task, if they all have the same one.
std::optional<Goal> goal_of_troops(const View& view, const CheckedOrders& orders, const Serial& serial) {
    std::optional<Goal> goal;
    for (const Unit& unit : view.units) {
        if (!view.owns(unit) || !is_hidden(unit) || unit.serial != serial.name) continue;
        const std::vector<SourcedLine> lines = written_lines(view, orders, unit, every_phase(view.rules()));
        const auto task = std::ranges::find_if(lines, [](const SourcedLine& sourced) {
            return has_task(*sourced.line) && sourced.line->condition().empty();
        });
        const std::optional<Place> place =
            task == lines.end() ? std::nullopt : task->line->stages.front().action.back().place;
        if (!place || (goal && goal->at != place->at)) return std::nullopt;
        goal = {place->at, task->source.empty() ? unit.name : task->source};
    }
    return goal;
}

// Whether one of these lines is passed over only because the column has yet to come on.
bool waits_to_come_on(const IndexedView& indexed, FriendId head, const std::vector<SourcedLine>& lines) {
    OrderEvaluator evaluator(around(indexed, head), lines);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (is_cured_by_entering(evaluator.objection(line, silence).value_or(""))) return true;
    }
    return false;
}

}  // namespace

std::vector<SourcedLine> written_lines(const CheckedOrders& orders, const Column& column, Phases phases) {
    std::vector<SourcedLine> lines;
    const auto lists = orders.lists.find(column.name);
    if (lists == orders.lists.end()) return lines;
    for (const OrderList& list : lists->second) {
        if ((list.phases & phases).none()) continue;
        for (const Line& line : list.lines) lines.push_back({&line});
    }
    return lines;
}

ColumnOrder read_column(View view, const CheckedOrders& orders, const std::string& name, std::size_t phase) {
    static const Line enter = line_of("enter", {.verb = Verb::Enter});
    static const Line hold = line_of("hold", {});
    const auto [serial, column, id] = find_column(view, name);
    Unit& head = view.units[id];
    head.line_memories = column.line_memories;
    if (!on_table(head)) head.pose.at = column.trail.front();
    std::vector<SourcedLine> lines = written_lines(orders, column, Phases().set(phase));
    const std::optional<Goal> goal = column.destination           ? Goal{*column.destination, serial.name}
                                     : column.name == serial.name ? goal_of_troops(view, orders, serial)
                                                                  : std::nullopt;
    const Line to_destination = goal ? line_towards(view.field(), head.pose.at, goal->at) : enter;
    const IndexedView indexed(view);
    if (std::ranges::none_of(written_lines(orders, column, every_phase(view.rules())), says_how_to_move))
        lines.push_back({&to_destination, goal ? goal->source : std::string(from_doctrine)});
    else if (waits_to_come_on(indexed, id, lines))
        lines.push_back({&enter, std::string(from_doctrine)});
    lines.push_back({&hold, std::string(from_doctrine)});
    OrderEvaluator evaluator(around(indexed, id), lines);
    const Choice& choice = evaluator.undisturbed();
    ColumnOrder order{lines[choice.line].line->text, lines[choice.line].source, choice.stage->action.back(),
                      *choice.planned, evaluator.skips_before(choice)};
    for (std::size_t line = 0; line < choice.line; ++line) {
        const auto why = evaluator.objection(line, silence);
        if (lines[line].line != &to_destination && lines[line].line != &enter)
            order.passed.push_back({lines[line].line->text, std::string(why.value_or(""))});
    }
    return order;
}

std::pair<Revelation, std::string> answer_to_detection(const View& view, const CheckedOrders& orders,
                                                       const std::string& name, const Strings& detected) {
    const auto [serial, column, head] = find_column(view, name);
    const IndexedView indexed(view);
    for (const Line* line :
         lines_that_apply(around(indexed, head), orders, Occasion::Detection, {column.name, serial.name})) {
        if (auto revelation = revelation_by(view, serial, column, line->stages.front().action.front(), detected))
            return {std::move(*revelation), line->text};
    }
    return {usual_revelation(view, serial, column, detected), ""};
}

std::optional<Step> answer_to(Occasion occasion, const IndexedView& indexed, const CheckedOrders& orders,
                              FriendId id) {
    const View& view = indexed.view();
    const Unit& unit = view.units[id];
    Strings names = view.names_for(unit);
    if (is_block(unit)) names = {column_of(*serial_of(view.serials, unit), unit.name)->name, unit.serial};
    const std::vector<const Line*> lines = lines_that_apply(around(indexed, id), orders, occasion, names);
    return lines.empty() ? std::nullopt : std::optional(lines.front()->stages.front().action.front());
}

}  // namespace galloper::orders
