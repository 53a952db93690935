#include "drill/field.hpp"

#include "core/diagnostic.hpp"
#include "core/lists.hpp"
#include "ground/table_edge.hpp"

namespace galloper {
namespace {

constexpr Length close_behind = 1_in;
constexpr Length close_to_a_place = 1_in;

Keyed<FeatureId, const TerrainKind*> kinds_of(const RuleBook& rules, const Features& features) {
    Keyed<FeatureId, const TerrainKind*> kinds;
    for (const Feature& feature : features) {
        kinds.add(find_named(rules.terrain, feature.kind));
        ensure(kinds.back() != nullptr, "every feature is of a kind in the rules");
    }
    return kinds;
}

std::vector<bool> screens_among(const std::vector<const TerrainKind*>& kinds) {
    std::vector<bool> screens(kinds.size());
    for (std::size_t i = 0; i < kinds.size(); ++i) screens[i] = kinds[i]->effects.has(Effect::Screen);
    return screens;
}

Barriers barriers_to(const Field& field, Arm arm) {
    Barriers barriers;
    for (const FeatureId id : field.ground().features().ids()) {
        const TerrainKind& kind = field.kind(id);
        if (!kind.closed_to.has(arm)) continue;
        barriers[id] = field.ground().around(box_of(field.feature(id).points));
        std::erase_if(barriers[id],
                      [&](FeatureId other) { return !contains(kind.crossed_by, field.kind(other).name); });
    }
    return barriers;
}

}  // namespace

Field::Field(std::shared_ptr<const RuleBook> rules, Table table, Features features)
    : rules_(std::move(rules)),
      ground_(table, std::move(features)),
      kinds_(kinds_of(*rules_, ground_.features())),
      sight_lines_(ground_, screens_among(kinds_), rules_->sight.in_screen) {}

const Router& Field::router(Arm arm) const {
    if (const auto found = routers_.find(arm); found != routers_.end()) return found->second;
    return routers_.try_emplace(arm, ground_, barriers_to(*this, arm)).first->second;
}

bool on_road(const Field& field, Point point) {
    return !roads_by(field, point).empty();
}

std::vector<FeatureId> roads_by(const Field& field, Point point, Length within) {
    std::vector<FeatureId> roads = field.ground().around(box_of(point).grown(within));
    std::erase_if(roads, [&](FeatureId id) {
        return !field.has(id, Effect::Road) || distance_to(field.feature(id).points, point) > within;
    });
    return roads;
}

bool is_screened(const Field& field, const Viewpoint& place) {
    return std::ranges::any_of(place.areas, [&](FeatureId area) { return field.has(area, Effect::Screen); });
}

Cover cover_from(FeatureId id, const Field& field, const Footprint& unit, Point enemy) {
    const Cover cover = field.kind(id).cover;
    const Feature& feature = field.feature(id);
    if (cover == Cover::Open || encloses(feature, unit.centre())) return cover;
    if (feature.shape != Shape::Line) return Cover::Open;
    for (const Length along : crossings({unit.centre(), enemy}, feature.points)) {
        const Point crossing = towards(unit.centre(), enemy, along);
        if (gap(unit, crossing) <= close_behind) return cover;
    }
    return Cover::Open;
}

Cover cover_from(const Field& field, const Footprint& unit, Point enemy) {
    Cover best = Cover::Open;
    for (const FeatureId id : field.ground().around(unit.box().grown(close_behind)))
        best = std::max(best, cover_from(id, field, unit, enemy));
    return best;
}

Cover cover_to_front(const Field& field, const Footprint& unit) {
    return cover_from(field, unit, step(unit.pose().at, unit.pose().facing, close_behind * 2));
}

bool is_at(const Field& field, const Footprint& unit, const Place& place) {
    if (!place.feature) return gap(unit, place.at) <= close_to_a_place;
    const Feature& feature = field.feature(*place.feature);
    return encloses(feature, unit.centre()) ||
           gap(unit, nearest_on(feature.points, unit.centre()).at) <= close_to_a_place;
}

Names entries_of(const Field& field) {
    Names entries;
    for (const FeatureId id : field.ground().features().ids()) {
        if (field.has(id, Effect::Entry)) entries.push_back(field.feature(id).name);
    }
    return entries;
}

Point entry_called(const Field& field, std::string_view name) {
    return find_named(field.ground().features(), name)->points.front();
}

Bearing way_in(const Field& field, Point entry) {
    const Bearing inwards = in_from_edge(field.table(), entry);
    const std::vector<FeatureId> roads = roads_by(field, entry);
    if (roads.empty()) return inwards;
    const Bearing heading = nearest_on(field.feature(roads.front()).points, entry).heading;
    return std::abs(turn_between(heading, inwards)) <= 90 ? heading : heading.reversed();
}

std::string feature_text(const Feature& feature) {
    return feature.name.empty() ? "the " + feature.kind : feature.name;
}

}  // namespace galloper
