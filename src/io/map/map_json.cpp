#include "io/map/map_json.hpp"

#include "io/json/json_reader.hpp"
#include "io/map/map_fields.hpp"
#include "io/map/read_map_rules.hpp"
#include "io/rules/load_rules.hpp"

namespace galloper::io {

void describe(auto& io, Is<MapPlace> auto& place) {
    io("name", place.name);
    io("at", place.at);
    io("kind", place.kind);
    io.some("depot", place.depot);
    io.some("points", place.points);
}

void describe(auto& io, Is<MapRoad> auto& road) {
    io.some("name", road.name);
    io("kind", road.kind);
    io("through", road.through);
    io.some("miles", road.miles);
}

void describe(auto& io, Is<MapRiver> auto& river) {
    io("name", river.name);
    io("line", river.line);
}

void describe(auto& io, Is<MapCountry> auto& country) {
    io.some("name", country.name);
    io("kind", country.kind);
    io("area", country.area);
}

void describe(auto& io, Is<Box> auto& box) {
    io("south_west", box.low);
    io("north_east", box.high);
}

void describe(auto& io, Is<MapDrawing> auto& drawing) {
    io("places", drawing.places);
    io("roads", drawing.roads);
    io.some("rivers", drawing.rivers);
    io.some("country", drawing.country);
    io.some("picture", drawing.picture);
}

namespace {

void describe_supplies(auto& io, auto& view) {
    io("days_weather", view.weather);
    io.some("replacements", view.replacements);
    io.some("foraged", view.foraged);
    io.some("awaits_battles", view.awaits_battles);
}

// A report that a player hands back may have been edited. A map's file keeps its places much closer than this.
bool is_on_paper(Point point) {
    constexpr Length furthest = longest_table * 20;
    return magnitude(Length{point.x}) <= furthest && magnitude(Length{point.y}) <= furthest;
}

bool is_sound_road(const MapRoad& road, const MapDrawing& drawing, const MapRules& rules) {
    const auto is_place = [&](PlaceId id) { return id.index < drawing.places.size(); };
    const auto are_at_one_spot = [&](PlaceId a, PlaceId b) { return drawing.places[a].at == drawing.places[b].at; };
    return find_named(rules.roads, road.kind) != nullptr && road.through.size() >= 2 &&
           std::ranges::all_of(road.through, is_place) &&
           std::ranges::adjacent_find(road.through, are_at_one_spot) == road.through.end() &&
           (road.miles.empty() || road.miles.size() + 1 == road.through.size()) &&
           std::ranges::all_of(road.miles, [](Length miles) { return miles > 0_in && miles <= longest_table; });
}

bool can_be_laid_out(const MapDrawing& drawing, const MapRules& rules) {
    const auto is_line = [](const Polyline& line) {
        return !line.empty() && std::ranges::all_of(line, is_on_paper);
    };
    const auto is_place = [&](const MapPlace& place) {
        return is_on_paper(place.at) && find_named(rules.places, place.kind) != nullptr;
    };
    const auto is_country = [&](const MapCountry& country) {
        return is_line(country.area) && find_named(rules.country, country.kind) != nullptr;
    };
    return !drawing.places.empty() && std::ranges::all_of(drawing.places, is_place) &&
           std::ranges::all_of(drawing.roads,
                               [&](const MapRoad& road) { return is_sound_road(road, drawing, rules); }) &&
           std::ranges::all_of(drawing.rivers, is_line, &MapRiver::line) &&
           std::ranges::all_of(drawing.country, is_country) &&
           (!drawing.picture || is_line({drawing.picture->low, drawing.picture->high}));
}

// These fields follow from the spot. They are written for other programs, and are not read back.
void write_whereabouts(JsonWriter& json, const RoadMap& map, const RoadSpot& spot) {
    json("at", map.point_of(spot));
    json("place", spot.leg ? std::nullopt : std::optional(map.place(spot.place).name));
}

void write_force(JsonWriter& json, const RoadMap& map, const Force& force) {
    describe(json, force);
    write_whereabouts(json, map, force.head);
    json("tail", line_of(map, force).front());
    json("strength", men_of(force));
    json("stragglers", muster_of(force).stragglers);
    json("morale", morale_of(force));
}

void write_sighting(JsonWriter& json, const RoadMap& map, const Sighting& sighting) {
    describe(json, sighting);
    write_whereabouts(json, map, sighting.spot);
    json("time", hour_text(sighting.minute));
}

}  // namespace

void write_road_map(const Setting& setting, JsonWriter& json) {
    if (!setting.map) return;
    json("map", setting.map->drawing());
    json("map_rules", Json::parse(setting.map->rules().frozen));
}

void read_road_map(const Json& json, Setting& setting) {
    if (!json.contains("map")) return;
    const std::string frozen = json.at("map_rules").dump();
    Checked<MapRules> rules = read_map_rules(thaw_rules(frozen), frozen);
    if (!rules) throw MachineFailure("the stored rules are damaged:\n" + rules.error().text());
    MapDrawing drawing;
    decode({&setting}, json.at("map"), drawing);
    if (!can_be_laid_out(drawing, *rules)) throw MachineFailure("the stored map is damaged");
    setting.map = std::make_shared<const RoadMap>(std::move(drawing), std::move(*rules));
}

void write_map_view(const View& view, JsonWriter& json) {
    const RoadMap& map = *view.setting->map;
    const MapView& known = *view.map;
    json.list("forces", [&] {
        for (const Force& force : known.forces) json.item([&] { write_force(json, map, force); });
    });
    json.list("contacts", [&] {
        for (const ContactId id : known.contacts.ids()) {
            json.item([&] {
                json("label", label_of(id));
                write_sighting(json, map, known.contacts[id]);
            });
        }
    });
    json.list("allies", [&] {
        for (const Sighting& ally : known.allies) json.item([&] { write_sighting(json, map, ally); });
    });
    json.list("battles", [&] {
        for (const KnownBattle& battle : known.battles) {
            json.item([&] {
                json("place", map.place(battle.place).name);
                describe(json, battle);
            });
        }
    });
    describe_memories(json, known);
    describe_supplies(json, known);
}

MapView read_map_view(const Setting& setting, const Json& json) {
    MapView view;
    const JsonContext context{&setting};
    FieldReader reader(context, json);
    reader("forces", view.forces);
    reader("contacts", view.contacts);
    reader("allies", view.allies);
    reader("battles", view.battles);
    describe_memories(reader, view);
    describe_supplies(reader, view);
    return view;
}

}  // namespace galloper::io
