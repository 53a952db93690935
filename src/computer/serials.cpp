#include "computer/serials.hpp"

#include <fmt/core.h>

#include "computer/battle_plan.hpp"
#include "orders/orders.hpp"

namespace galloper {
namespace {

constexpr Length near_the_goal = 14_in;

// The named road that brings it nearest to the goal, among those that it is on.
std::string march_to(const Field& field, Point from, Point goal) {
    std::string line = "move to " + point_text(goal);
    Length least = distance(from, goal) / 2;
    for (const FeatureId id : roads_by(field, from, 2_in)) {
        const Feature& road = field.feature(id);
        if (road.name.empty()) continue;
        if (const Length left = distance_to(road.points, goal); left < least) {
            least = left;
            line = fmt::format("follow {} to {}", road.name, point_text(goal));
        }
    }
    return line;
}

std::vector<Phrase> lines_for(const Outlook& outlook, const Serial& serial, const Column& column) {
    const View& view = outlook.view();
    const BlockRules& rules = view.rules().blocks.value();
    const Unit& head = *find_named(view.units, column.files.front().block);
    const Point here = on_table(head) ? head.pose.at : column.trail.front();
    const Point goal = view.field().table().nearest(goal_for(outlook, here));
    const bool all_on = on_table(*find_named(view.units, column.files.back().block));
    const bool contested =
        !outlook.seen().around(box_of(column.trail.front()).grown(rules.detected_within)).empty();
    std::vector<Phrase> lines;
    if (on_table(head) && distance(here, goal) < near_the_goal) lines.push_back({"reveal all"});
    if (!all_on && serial.enters && contested) lines.push_back({"materialize"});
    lines.push_back({fmt::format("if at {}: reveal all", point_text(goal))});
    if (head.formation == &rules.field && find_named(view.rules().formations, "column") != nullptr &&
        distance(here, goal) > serial.rates.off_road)
        lines.push_back({"form column"});
    if (!view.field().router(head.type->arm).barrier_at(goal))
        lines.push_back({march_to(view.field(), here, goal)});
    lines.push_back({"reveal all"});
    return lines;
}

}  // namespace

void add_serial_orders(const Outlook& outlook, WrittenOrders& orders) {
    const View& view = outlook.view();
    for (const Serial& serial : view.serials) {
        for (const Column& column : serial.columns) {
            if (serial.player != view.player || column.files.empty()) continue;
            orders.declarations.push_back({{column.name},
                                           {{{"all"}, lines_for(outlook, serial, column)},
                                            {{std::string(word(Occasion::Detection))}, {{"reveal all"}}}}});
        }
    }
}

}  // namespace galloper
