#include "report/map/map.hpp"

#include <fmt/core.h>

#include "io/json/view_json.hpp"
#include "report/map/dead_ground.hpp"
#include "report/map/map_ground.hpp"
#include "report/map/map_labels.hpp"
#include "report/map/map_troops.hpp"
#include "report/text/army_text.hpp"
#include "report/text/headings.hpp"
#include "report/text/notices_and_dispatches.hpp"

namespace galloper::report {
namespace {

std::vector<TemplateSlots> objectives_on(const View& view, const Holders& holders, const MapScale& scale) {
    std::vector<TemplateSlots> marks;
    for (std::size_t i = 0; i < holders.size(); ++i) {
        const Objective& objective = view.setting->objectives[i];
        marks.emplace_back()
            .text("at", scale.xy(objective.at))
            .text("radius", MapScale::number(view.rules().victory.objective_within))
            .text("side", side_class(holders[i]))
            .text("title", objective.name);
    }
    return marks;
}

// Adds the flags and the guns as they were earlier in the turn, once for each run of scenes in which they did not
// change. Returns the scene in which the last run begins.
std::size_t add_past_holdings(const View& view, const MapScale& scale, TemplateSlots& map) {
    const std::vector<ObjectivesAndGuns> scenes = holdings_by_scene(view);
    std::vector<TemplateSlots> runs;
    std::size_t first = 0;
    for (std::size_t next = 1; next < scenes.size(); ++next) {
        if (scenes[next] == scenes[first]) continue;
        runs.emplace_back()
            .text("scenes", fmt::format("{} {}", first, next - 1))
            .list("objectives", objectives_on(view, scenes[first].holders, scale))
            .list("trophies", abandoned_guns_on(view, scenes[first].guns, scale));
        first = next;
    }
    map.list("past_prizes", std::move(runs));
    return first;
}

// Draws the bubble round each entry at which the viewer knows that blocks are due, or round every entry if all
// reinforcements come on as blocks.
std::vector<TemplateSlots> bubbles_on(const View& view, const MapScale& scale) {
    std::vector<TemplateSlots> bubbles;
    const std::optional<BlockRules>& rules = view.rules().blocks;
    for (const std::string& entry : rules ? entries_of(view.field()) : Strings()) {
        const auto uses_it = [&](const Serial& serial) {
            return serial.enters && serial.enters->at == entry && serial.blocks() > 0;
        };
        if (rules.value().all_enter_as_blocks || std::ranges::any_of(view.serials, uses_it))
            bubbles.emplace_back()
                .text("at", scale.xy(entry_called(view.field(), entry)))
                .text("radius", MapScale::number(rules.value().bubble));
    }
    return bubbles;
}

// A spectator's events are the charges of the story, which gives each a number.
std::vector<TemplateSlots> charges_on(const View& view, const MapScale& scale) {
    std::vector<TemplateSlots> marks;
    for (const ObservedEvent& event : view.player == spectator ? view.events : std::vector<ObservedEvent>()) {
        const std::string number = std::to_string(marks.size() + 1);
        marks.emplace_back().text("at", scale.xy(event.to.value_or(Point()))).text("number", number);
    }
    return marks;
}

std::string zone_on(const View& view, const MapScale& scale) {
    Strings corners;
    for (const Point corner : view.turn < 0 ? view.march_orders.set_up.value_or(SetUp()).zone : Ring())
        corners.push_back(scale.xy(corner));
    return join(corners, " ");
}

std::string dead_ground_path(const View& view, const MapScale& scale) {
    std::string path;
    for (const Polyline& outline : dead_ground(view)) {
        Strings points;
        for (const Point point : outline) points.push_back(scale.xy(point));
        path += "M" + join(points, " ") + "z";
    }
    return path;
}

MapCache draw_troops(const View& view, std::span<const Postures> shown, const Templates& templates) {
    const MapScale scale(view.field().table());
    return {"", templates.render("pieces.svg", TemplateSlots().list("pieces", pieces_of(view, scale, shown))),
            templates.render("labels.svg", TemplateSlots().list("labels", labels_of(view, scale, shown))),
            dead_ground_path(view, scale)};
}

// Whatever is cached is drawn from this view alone, so a cache that is used again cannot show anything
// of another player's.
View troops_in(const View& view) {
    View troops{.setting = view.setting, .turn = view.turn};
    troops.side = view.side;
    troops.units = view.units;
    for (Unit& unit : troops.units) unit.line_memories.clear();
    troops.serials = view.serials;
    troops.contacts = view.contacts;
    troops.frames = view.frames;
    return troops;
}

TemplateSlots map_of(const View& view, std::span<const Postures> scenes, const MapCache& map_cache) {
    const MapScale scale(view.field().table());
    const Length edge = scale.edge_text();
    TemplateSlots map;
    map.text("name", view.setting->name).text("moment", moment_text(view)).text("viewer", viewer_text(view));
    map.text("view_box", fmt::format("{} {} {} {}", MapScale::number(-edge * 3), MapScale::number(-edge * 6),
                                     MapScale::number(scale.table().width + edge * 6),
                                     MapScale::number(scale.table().depth + edge * 12)));
    map.text("text_size", MapScale::number(scale.text()))
        .text("flag_size", exact_inches(scale.text()))
        .text("title_at", MapScale::number(-edge * 3))
        .text("dead", map_cache.dead_ground);
    map.text("zone", zone_on(view, scale))
        .list("bubbles", bubbles_on(view, scale))
        .list("objectives", objectives_on(view, view.holders, scale))
        .list("trophies", abandoned_guns_on(view, view.abandoned_guns, scale))
        .list("couriers", couriers_on(view, scale))
        .list("charges", charges_on(view, scale))
        .list("marks", marks_of(view, scale, scenes))
        .markup("pieces", map_cache.pieces)
        .markup("labels", map_cache.labels);
    return map;
}

}  // namespace

std::string map_for_page(const View& view, MapBackgrounds& backgrounds, const Templates& templates,
                         MapCache& map_cache) {
    const View troops = troops_in(view);
    if (std::string source = io::view_to_json(troops); source != map_cache.drawn_from) {
        std::string rule_book = std::exchange(map_cache, {}).rule_book;
        map_cache = draw_troops(troops, scenes_of(troops), templates);
        map_cache.rule_book = std::move(rule_book);
        map_cache.drawn_from = std::move(source);
    }
    TemplateSlots map = map_of(view, scenes_of(view), map_cache);
    const std::size_t first = add_past_holdings(view, MapScale(view.field().table()), map);
    map.text("prize_scenes", fmt::format("{} {}", first, view.frames.size()))
        .text("ground_ending", backgrounds.id_suffix_for(view.field().ground().features()));
    std::vector<TemplateSlots> past_grounds;
    if (!view.frames.empty() && view.frames.back().terrain)
        past_grounds.emplace_back()
            .text("scenes", fmt::format("0 {}", view.frames.size() - 1))
            .text("ground_ending", backgrounds.id_suffix_for(*view.frames.back().terrain));
    map.list("past_grounds", std::move(past_grounds));
    return templates.render("map.svg", map);
}

std::string map_alone(const View& view, const Templates& templates) {
    const std::vector<Postures> scenes = scenes_of(view);
    TemplateSlots map = map_of(view, scenes, draw_troops(view, std::span(scenes).last(1), templates));
    return templates.render("map.svg", map.text("ground", MapBackgrounds(*view.setting).svg(templates)));
}

}  // namespace galloper::report
