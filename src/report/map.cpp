#include "report/map.hpp"

#include <fmt/core.h>

#include "formats/view_json.hpp"
#include "report/armies.hpp"
#include "report/dead_ground.hpp"
#include "report/headings.hpp"
#include "report/map_ground.hpp"
#include "report/map_labels.hpp"
#include "report/map_troops.hpp"
#include "report/staff_papers.hpp"

namespace galloper {
namespace {

std::vector<Slots> objectives_on(const View& view, const Holders& holders, const Plan& plan) {
    std::vector<Slots> marks;
    for (std::size_t i = 0; i < holders.size(); ++i) {
        const Objective& objective = view.setting->objectives[i];
        marks.emplace_back()
            .text("at", plan.xy(objective.at))
            .text("radius", Plan::number(view.rules().victory.objective_within))
            .text("side", side_class(holders[i]))
            .text("title", objective.name);
    }
    return marks;
}

// The flags and the guns as they were in each run of scenes before the last. Gives the scene in which the last run
// begins.
std::size_t add_past_prizes(const View& view, const Plan& plan, Slots& map) {
    const std::vector<Prizes> scenes = prizes_by_scene(view);
    std::vector<Slots> runs;
    std::size_t first = 0;
    for (std::size_t next = 1; next < scenes.size(); ++next) {
        if (scenes[next] == scenes[first]) continue;
        runs.emplace_back()
            .text("scenes", fmt::format("{} {}", first, next - 1))
            .list("objectives", objectives_on(view, scenes[first].holders, plan))
            .list("trophies", trophies_on(view, scenes[first].guns, plan));
        first = next;
    }
    map.list("past_prizes", std::move(runs));
    return first;
}

// Where blocks are known to be due, or under rules by which any reinforcement would be.
std::vector<Slots> bubbles_on(const View& view, const Plan& plan) {
    std::vector<Slots> bubbles;
    const std::optional<BlockRules>& rules = view.rules().blocks;
    for (const std::string& entry : rules ? entries_of(view.field()) : Names()) {
        const auto uses_it = [&](const Serial& serial) {
            return serial.enters && serial.enters->at == entry && serial.blocks() > 0;
        };
        if (rules.value().all_enter_as_blocks || std::ranges::any_of(view.serials, uses_it))
            bubbles.emplace_back()
                .text("at", plan.xy(entry_called(view.field(), entry)))
                .text("radius", Plan::number(rules.value().bubble));
    }
    return bubbles;
}

std::string zone_on(const View& view, const Plan& plan) {
    Names corners;
    for (const Point corner : view.turn < 0 ? view.march_orders.set_up.value_or(SetUp()).zone : Ring())
        corners.push_back(plan.xy(corner));
    return join(corners, " ");
}

std::string dead_ground_path(const View& view, const Plan& plan) {
    std::string path;
    for (const Polyline& outline : dead_ground(view)) {
        Names points;
        for (const Point point : outline) points.push_back(plan.xy(point));
        path += "M" + join(points, " ") + "z";
    }
    return path;
}

Plate engrave(const View& view, std::span<const Postures> shown, const Templates& templates) {
    const Plan plan(view.field().table());
    return {"", templates.render("pieces.svg", Slots().list("pieces", pieces_of(view, plan, shown))),
            templates.render("labels.svg", Slots().list("labels", labels_of(view, plan, shown)))};
}

// The plate is drawn from this alone, so one that is used again cannot show anything of another player's.
View troops_in(const View& view) {
    View troops{.setting = view.setting, .turn = view.turn};
    troops.side = view.side;
    troops.units = view.units;
    for (Unit& unit : troops.units) unit.memos.clear();
    troops.serials = view.serials;
    troops.contacts = view.contacts;
    troops.frames = view.frames;
    return troops;
}

Slots map_of(const View& view, std::span<const Postures> scenes, const Plate& plate) {
    const Plan plan(view.field().table());
    const Length edge = plan.edge_text();
    Slots map;
    map.text("name", view.setting->name).text("moment", moment_text(view)).text("viewer", viewer_text(view));
    map.text("view_box", fmt::format("{} {} {} {}", Plan::number(-edge * 3), Plan::number(-edge * 6),
                                     Plan::number(plan.table().width + edge * 6),
                                     Plan::number(plan.table().depth + edge * 12)));
    map.text("text_size", Plan::number(plan.text()))
        .text("flag_size", exact_inches(plan.text()))
        .text("title_at", Plan::number(-edge * 3))
        .text("dead", dead_ground_path(view, plan));
    map.text("zone", zone_on(view, plan))
        .list("bubbles", bubbles_on(view, plan))
        .list("objectives", objectives_on(view, view.holders, plan))
        .list("trophies", trophies_on(view, view.trophies, plan))
        .list("couriers", couriers_on(view, plan))
        .list("marks", marks_of(view, plan, scenes))
        .text("pieces", plate.pieces)
        .text("labels", plate.labels);
    return map;
}

}  // namespace

std::string map_for_page(const View& view, Grounds& grounds, const Templates& templates, Plate& plate) {
    const View troops = troops_in(view);
    if (std::string source = view_to_json(troops); source != plate.drawn_from) {
        plate = engrave(troops, scenes_of(troops), templates);
        plate.drawn_from = std::move(source);
    }
    Slots map = map_of(view, scenes_of(view), plate);
    const std::size_t first = add_past_prizes(view, Plan(view.field().table()), map);
    map.text("prize_scenes", fmt::format("{} {}", first, view.frames.size()))
        .text("ground_ending", grounds.ending_for(view.field().ground().features()));
    std::vector<Slots> past_grounds;
    if (!view.frames.empty() && view.frames.back().terrain)
        past_grounds.emplace_back()
            .text("scenes", fmt::format("0 {}", view.frames.size() - 1))
            .text("ground_ending", grounds.ending_for(*view.frames.back().terrain));
    map.list("past_grounds", std::move(past_grounds));
    return templates.render("map.svg", map);
}

std::string map_alone(const View& view, const Templates& templates) {
    const std::vector<Postures> scenes = scenes_of(view);
    Slots map = map_of(view, scenes, engrave(view, std::span(scenes).last(1), templates));
    return templates.render("map.svg", map.text("ground", Grounds(*view.setting).svg(templates)));
}

}  // namespace galloper
