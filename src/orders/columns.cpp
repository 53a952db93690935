#include "orders/columns.hpp"

#include "ground/table_edge.hpp"
#include "orders/moves.hpp"

namespace galloper {
namespace {

constexpr Length by_the_road = 3_in;

// The reasons for passing a line over that marching on would remove.
constexpr std::string_view not_come_on = "it has not come on";
constexpr std::string_view not_all_on = "it is not all on the table";
constexpr std::string_view too_few_on = "so many of its blocks have not come on";
constexpr std::string_view none_on_for_troops = "it has no blocks on the table that those troops could take";
constexpr std::array cured_by_entering{not_come_on, not_all_on, too_few_on, none_on_for_troops};

struct Found {
    const Serial& serial;
    const Column& column;
    FriendId head;
};

Found find_column(const View& view, const std::string& name) {
    for (const Serial& serial : view.serials) {
        const auto column = std::ranges::find(serial.columns, name, &Column::name);
        if (column == serial.columns.end()) continue;
        const auto head = std::ranges::find(view.units, column->files.at(0).block, &Unit::name);
        return {serial, *column, {static_cast<std::size_t>(head - view.units.begin())}};
    }
    throw std::logic_error("a column that reads its orders is in its player's view");
}

Surroundings around(const Outlook& outlook, FriendId id) {
    return {outlook, id, {}, by_label};
}

Line line_of(const std::string& text, Step step) {
    return {text, text, {Stage{{}, {std::move(step)}}}};
}

// By a road, if one serves.
Line errand_of(const Field& field, Point from, Point to) {
    for (const FeatureId id : roads_by(field, from)) {
        const Feature& road = field.feature(id);
        if (distance_to(road.points, to) <= by_the_road)
            return line_of("move to " + point_text(to),
                           {.verb = Verb::Follow, .place = Place{.at = to}, .road = Place{road.name, from, id}});
    }
    return line_of("move to " + point_text(to), {.verb = Verb::MoveTo, .place = Place{.at = to}});
}

bool says_how_to_move(const Cited& cited) {
    return std::ranges::any_of(steps_of(*cited.line), [](const Step* step) {
        return step->verb == Verb::Hold || step->verb == Verb::Materialize ||
               (stance_of(step->verb) == Stance::Moves && step->verb != Verb::Send);
    });
}

bool holds_for(const Surroundings& surroundings, const Stage& stage) {
    const Hearing hearing = silence;
    const auto of_enemy = [&](const Sighted& enemy) {
        return condition_holds(surroundings, stage, enemy, &hearing);
    };
    return condition_holds(surroundings, stage, std::nullopt, &hearing) ||
           (seeks_enemy(stage) && std::ranges::any_of(surroundings.enemies(range_asked(stage)), of_enemy));
}

std::vector<const Line*> lines_that_hold(const Surroundings& surroundings, const Orders& orders, Occasion occasion,
                                         const Names& names) {
    std::vector<const Line*> lines;
    for (const std::string& name : names) {
        const auto list = orders.contingencies.find({name, occasion});
        if (list == orders.contingencies.end()) continue;
        for (const Line& line : list->second.lines) {
            if (holds_for(surroundings, line.stages.front())) lines.push_back(&line);
        }
    }
    return lines;
}

Deed at_once(Verb verb) {
    return {.verbs = {verb}, .errand = {.finish = Finish::AtOnce}};
}

class BlockPlanner {
public:
    explicit BlockPlanner(const Actor& actor)
        : actor_(actor),
          view_(actor.outlook.view()),
          rules_(view_.rules().blocks.value()),
          serial_(*serial_of(view_.serials, actor.unit())),
          column_(*column_of(serial_, actor.unit().name)),
          in_field_(actor.unit().formation == &rules_.field),
          on_table_(std::ranges::count_if(
              column_.files, [&](const File& file) { return on_table(*find_named(view_.units, file.block)); })) {}

    [[nodiscard]] Possible<Deed> plan(const Step& step) const {
        if (step.verb == Verb::Hold) return at_once(step.verb);
        if (step.verb == Verb::Reveal) return reveal(step);
        if (step.verb == Verb::Form) return form(step.formation->is_for_roads() ? rules_.column : rules_.field);
        if (step.verb == Verb::DoubleUp)
            return in_field_ || column_.doubled ? no_need("it is not in single file")
                                                : Possible<Deed>(at_once(step.verb));
        if (step.verb == Verb::Materialize) return materialize();
        if (column_.materialized) return not_now("it has materialized this turn, and moves no further");
        if (step.verb == Verb::Send) return send(step);
        if (step.verb == Verb::Enter) return enter();
        if (step.verb == Verb::Deploy) return deploy();
        if (step.verb == Verb::Face && !in_field_) return not_now("a column faces the way that it marches");
        Step move = step;
        if (!in_field_ && step.verb != Verb::Face) move.facing.reset();
        return plan_move(
            {actor_, actor_.outlook.body(actor_.id), move, serial_.rates.road / std::ssize(view_.rules().phases)});
    }

private:
    [[nodiscard]] bool is_all_on() const { return on_table_ == std::ssize(column_.files); }

    // Its last block has not only begun to come on.
    [[nodiscard]] bool is_clear_of_edge() const {
        return is_all_on() && is_wholly_on(view_.field().table(),
                                           footprint_of(*find_named(view_.units, column_.files.back().block)));
    }

    [[nodiscard]] Possible<Deed> reveal(const Step& step) const {
        if (on_table_ == 0) return not_now(not_come_on);
        if (revelation_by(view_, serial_, column_, step, {})) return at_once(step.verb);
        const auto is_still_hidden = [&](const Appearance& named) {
            const Unit* unit = find_named(view_.units, named.name);
            return unit != nullptr && is_hidden(*unit) && !is_commander(*unit);
        };
        return std::ranges::any_of(step.troops, is_still_hidden) ? not_now(none_on_for_troops)
                                                                 : no_need("those troops are not hidden in it");
    }

    [[nodiscard]] Possible<Deed> form(const Formation& formation) const {
        if (actor_.unit().formation == &formation && !column_.doubled)
            return no_need("it is already in that formation");
        if (!is_clear_of_edge() && &formation == &rules_.field) return not_now(not_all_on);
        Deed deed = at_once(Verb::Form);
        deed.forms = &formation;
        return deed;
    }

    [[nodiscard]] Possible<Deed> materialize() const {
        if (is_all_on() || !serial_.enters) return no_need("it has no blocks waiting at an entry");
        if (column_.marched || column_.materialized) return not_now("it has already moved this turn");
        return at_once(Verb::Materialize);
    }

    [[nodiscard]] Possible<Deed> send(const Step& step) const {
        if (step.blocks >= std::ssize(column_.files)) return no_need("it has no blocks to spare");
        return step.blocks > on_table_ ? not_now(too_few_on) : Possible<Deed>(at_once(step.verb));
    }

    // Along the road that it came on by, or straight ahead, until its tail is on the table.
    [[nodiscard]] Possible<Deed> enter() const {
        const Length to_go = column_.files.back().behind + rules_.length - length_of(column_.trail);
        if (in_field_ || (is_all_on() && to_go <= threshold) || (is_clear_of_edge() && !serial_.enters))
            return no_need("it is all on the table");
        const Pose head = actor_.unit().pose;
        const Polyline ahead = trail_behind(view_.field(), {head.at, head.facing.reversed()}, to_go);
        const Polyline way = stretch_of(ahead, length_of(ahead), length_of(ahead) - to_go);
        if (length_of(way) <= threshold) return no_need("its way is barred");
        return Deed{.verbs = {Verb::Enter}, .journey = Journey{{way.begin() + 1, way.end()}}};
    }

    [[nodiscard]] Possible<Deed> deploy() const {
        if (in_field_) return Deed{.verbs = {Verb::Deploy}, .errand = {.finish = Finish::OnArrival}};
        return form(rules_.field).map([](Deed deed) {
            deed.errand.finish = Finish::Never;
            return deed;
        });
    }

    const Actor& actor_;
    const View& view_;
    const BlockRules& rules_;
    const Serial& serial_;
    const Column& column_;
    bool in_field_;
    std::ptrdiff_t on_table_;
};

// Whether one of these lines is passed over only because the column has yet to come on.
bool waits_to_come_on(const Outlook& outlook, FriendId head, const std::vector<Cited>& lines) {
    Reading reading(around(outlook, head), lines);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (contains(cured_by_entering, reading.objection(line, silence).value_or(""))) return true;
    }
    return false;
}

}  // namespace

std::vector<Cited> written_lines(const Orders& orders, const Column& column, Phases phases) {
    std::vector<Cited> lines;
    const auto lists = orders.lists.find(column.name);
    if (lists == orders.lists.end()) return lines;
    for (const List& list : lists->second) {
        if ((list.phases & phases).none()) continue;
        for (const Line& line : list.lines) lines.push_back({&line});
    }
    return lines;
}

ColumnOrder read_column(View view, const Orders& orders, const std::string& name, std::size_t phase) {
    static const Line enter = line_of("enter", {.verb = Verb::Enter});
    static const Line hold = line_of("hold", {});
    const auto [serial, column, id] = find_column(view, name);
    Unit& head = view.units[id];
    head.memos = column.memos;
    if (!on_table(head)) head.pose.at = column.trail.front();
    std::vector<Cited> lines = written_lines(orders, column, Phases().set(phase));
    const Line errand = column.errand ? errand_of(view.field(), head.pose.at, *column.errand) : enter;
    const Outlook outlook(view);
    if (std::ranges::none_of(written_lines(orders, column, every_phase(view.rules())), says_how_to_move))
        lines.push_back({&errand, column.errand ? serial.name : std::string(from_doctrine)});
    else if (waits_to_come_on(outlook, id, lines))
        lines.push_back({&enter, std::string(from_doctrine)});
    lines.push_back({&hold, std::string(from_doctrine)});
    Reading reading(around(outlook, id), lines);
    const Choice& choice = reading.undisturbed();
    ColumnOrder order{lines[choice.line].line->text, lines[choice.line].source, choice.stage->action.back(),
                      *choice.deed, reading.skips_before(choice)};
    for (std::size_t line = 0; line < choice.line; ++line) {
        const auto why = reading.objection(line, silence);
        if (lines[line].line != &errand && lines[line].line != &enter)
            order.passed.push_back({lines[line].line->text, std::string(why.value_or(""))});
    }
    return order;
}

std::pair<Revelation, std::string> answer_to_detection(const View& view, const Orders& orders,
                                                       const std::string& name, const Names& detected) {
    const auto [serial, column, head] = find_column(view, name);
    const Outlook outlook(view);
    for (const Line* line :
         lines_that_hold(around(outlook, head), orders, Occasion::Detection, {column.name, serial.name})) {
        if (auto revelation = revelation_by(view, serial, column, line->stages.front().action.front(), detected))
            return {std::move(*revelation), line->text};
    }
    return {usual_revelation(view, serial, column, detected), ""};
}

std::optional<Step> answer_to(Occasion occasion, const Outlook& outlook, const Orders& orders, FriendId id) {
    const View& view = outlook.view();
    const Unit& unit = view.units[id];
    Names names = view.names_for(unit);
    if (is_block(unit)) names = {column_of(*serial_of(view.serials, unit), unit.name)->name, unit.serial};
    const std::vector<const Line*> lines = lines_that_hold(around(outlook, id), orders, occasion, names);
    return lines.empty() ? std::nullopt : std::optional(lines.front()->stages.front().action.front());
}

Possible<Deed> plan_for_blocks(const Actor& actor, const Step& step) {
    return BlockPlanner(actor).plan(step);
}

}  // namespace galloper
