#include "report/road_map/road_map_svg.hpp"

#include <fmt/core.h>

#include <set>

#include "report/map/map_labels.hpp"
#include "report/road_map/counter_layout.hpp"
#include "report/road_map/place_names.hpp"
#include "report/road_map/road_map_ground.hpp"
#include "report/text/headings.hpp"
#include "report/text/notices_and_dispatches.hpp"

namespace galloper::report {

// The counters are drawn from `counters` alone, so a drawing that is used again cannot show anything of another
// player's.
struct DrawnRoadMap {
    std::shared_ptr<const RoadMap> map;
    LabelLayout printed;
    std::string ground;
    std::string place_names;
    std::optional<std::vector<Counter>> counters;
    std::string pieces;
    std::string labels;
};

namespace {

DrawnRoadMap& drawing_for(const Setting& setting, const Templates& templates, MapCache& map_cache) {
    if (map_cache.road_map && map_cache.road_map->map == setting.map) return *map_cache.road_map;
    const MapScale scale = scale_of(*setting.map);
    map_cache.road_map = std::make_shared<DrawnRoadMap>(
        DrawnRoadMap{setting.map, {setting.map->paper(), scale.text()}, road_map_ground(setting, templates)});
    DrawnRoadMap& drawn = *map_cache.road_map;
    drawn.place_names = templates.render(
        "labels.svg", TemplateSlots().list("labels", place_names_of(*setting.map, scale, drawn.printed)));
    return drawn;
}

std::string style_of(const Counter& counter) {
    return side_class(counter.side) + (counter.is_faded ? " is-last-seen" : "") +
           (counter.last_scene < present_scene ? " past" : "");
}

TemplateSlots counter_slots(const Counter& counter, const CounterRoom& room, const MapScale& scale,
                            int last_scene) {
    const bool stands_aside = room.centre != counter.head();
    TemplateSlots slots;
    slots.text("who", counter.tag)
        .text("style", style_of(counter))
        .text("shape", counter.shape)
        .text("title", counter.title)
        .text("scenes", fmt::format("{} {}", std::min(counter.first_scene, last_scene),
                                    std::min(counter.last_scene, last_scene)))
        .text("centre", scale.xy(room.centre))
        .text("head", scale.xy(counter.head()))
        .rare_flag("swords", counter.is_battle())
        .rare_flag("round", !counter.is_battle() && counter.shape == "staff")
        .rare_flag("square", !counter.is_battle() && counter.shape != "staff")
        .rare_text("figure", counter.figure)
        .rare_text("thread", stands_aside ? scale.xy(room.thread_end) : "")
        .rare_text("column", counter.column.size() > 1 ? path_of(scale, counter.column) : "")
        .rare_text("marched", path_of(scale, counter.marched))
        .rare_flag("retreated", counter.has_retreated)
        .rare_flag("tethered", stands_aside || counter.column.size() > 1 || counter.heading);
    if (counter.heading) {
        const Length reach = percent_of(scale.text(), stands_aside ? 150 : 270);
        slots.text("heading", path_of(scale, {counter.head(), towards(counter.head(), *counter.heading, reach)}));
    }
    return slots;
}

// A force that has left the map during the day has a name that shows only in the replay.
std::vector<TemplateSlots> counter_names(const std::vector<Counter>& counters,
                                         const std::vector<CounterRoom>& rooms, const MapScale& scale) {
    std::vector<TemplateSlots> labels;
    std::set<std::string> named;
    for (std::size_t i = 0; i < counters.size(); ++i) {
        const Counter& counter = counters[i];
        if (!named.insert(counter.tag).second || !rooms[i].label) continue;
        const Box& box = rooms[i].label.value();
        labels
            .emplace_back(label_in(box, rooms[i].centre, counter.label,
                                   counter.is_battle() ? "battle" : style_of(counter), scale))
            .text("who", counter.tag)
            .text("home", scale.xy(rooms[i].centre));
    }
    return labels;
}

// There is nothing to replay before the first day, so that drawing has one scene, and is not kept for a later day.
void draw_counters(const View& view, const Templates& templates, DrawnRoadMap& drawn) {
    std::vector<Counter> counters = counters_of(view);
    if (view.turn > 0 && drawn.counters == counters) return;
    const MapScale scale = scale_of(*drawn.map);
    const std::vector<CounterRoom> rooms =
        lay_out_counters(counters, drawn.printed, drawn.map->paper(), scale.text());
    std::vector<TemplateSlots> pieces;
    pieces.reserve(counters.size());
    for (std::size_t i = 0; i < counters.size(); ++i)
        pieces.push_back(counter_slots(counters[i], rooms[i], scale, view.turn > 0 ? present_scene : 0));
    drawn.pieces = templates.render(
        "road-map-pieces.svg",
        TemplateSlots().text("size", exact_inches(scale.text())).list("pieces", std::move(pieces)));
    drawn.labels =
        templates.render("labels.svg", TemplateSlots().list("labels", counter_names(counters, rooms, scale)));
    drawn.counters = view.turn > 0 ? std::optional(std::move(counters)) : std::nullopt;
}

void add_flags_and_bridges(const View& view, const MapScale& scale, TemplateSlots& slots) {
    const RoadMap& map = *view.setting->map;
    std::vector<TemplateSlots> flags;
    for (const PlaceId id : map.places().ids()) {
        const std::optional<Side> holder = view.map->holders.at(id.index);
        if (!has_flag(map.place(id))) continue;
        flags.emplace_back()
            .text("at", symbol_at(scale, map.place(id).at))
            .text("side", side_class(holder))
            .text("title", map.place(id).name + (holder ? ", held by " + view.setting->sides[*holder] : ""));
    }
    std::vector<TemplateSlots> broken;
    for (const BridgeId id : view.map->broken) {
        for (const RoadSpot& crossing : map.bridges()[id].crossings)
            broken.emplace_back()
                .text("at", symbol_at(scale, map.point_of(crossing)))
                .text("title", capitalised(map.bridges()[id].name) + " is broken");
    }
    slots.list("flags", std::move(flags)).list("broken", std::move(broken));
}

TemplateSlots road_map_slots(const View& view, const Templates& templates, DrawnRoadMap& drawn) {
    draw_counters(view, templates, drawn);
    const MapScale scale = scale_of(*drawn.map);
    const Box& paper = drawn.map->paper();
    const Length edge = scale.edge_text();
    const Point top_left{paper.low.x, paper.high.y};
    TemplateSlots slots;
    slots.text("name", view.setting->name).text("moment", moment_text(view)).text("viewer", viewer_text(view));
    slots
        .text("view_box",
              fmt::format("{} {} {}",
                          replace_all(scale.xy(top_left + Point{-edge.mils * 2, edge.mils * 6}), ",", " "),
                          MapScale::number(scale.table().width + edge * 4),
                          MapScale::number(scale.table().depth + edge * 12)))
        .text("top_left", scale.xy(top_left))
        .text("text_size", MapScale::number(scale.text()))
        .text("edge_text", MapScale::number(edge))
        .text("size", exact_inches(scale.text()));
    add_flags_and_bridges(view, scale, slots);
    slots.list("couriers", couriers_on(view, scale))
        .text("pieces", drawn.pieces)
        .text("labels", drawn.labels + drawn.place_names);
    return slots;
}

}  // namespace

std::string road_map_background(const View& view, const Templates& templates, MapCache& map_cache) {
    return drawing_for(*view.setting, templates, map_cache).ground;
}

std::string road_map_for_page(const View& view, const Templates& templates, MapCache& map_cache) {
    return templates.render("road-map.svg",
                            road_map_slots(view, templates, drawing_for(*view.setting, templates, map_cache)));
}

std::string road_map_alone(const View& view, const Templates& templates) {
    MapCache map_cache;
    DrawnRoadMap& drawn = drawing_for(*view.setting, templates, map_cache);
    return templates.render("road-map.svg", road_map_slots(view, templates, drawn).text("ground", drawn.ground));
}

}  // namespace galloper::report
