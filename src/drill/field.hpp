#pragma once

#include <map>
#include <memory>

#include "ground/footprint.hpp"
#include "ground/router.hpp"
#include "ground/sight_lines.hpp"
#include "rules/rule_book.hpp"

namespace galloper {

// The ground as one rule set reads it. Every player knows all of it.
class Field {
public:
    Field(std::shared_ptr<const RuleBook> rules, Table table, Features features);
    Field(const Field&) = delete;
    Field& operator=(const Field&) = delete;
    ~Field() = default;

    [[nodiscard]] const RuleBook& rules() const { return *rules_; }
    [[nodiscard]] const Ground& ground() const { return ground_; }
    [[nodiscard]] const Table& table() const { return ground_.table(); }
    [[nodiscard]] const Feature& feature(FeatureId id) const { return ground_.features()[id]; }
    [[nodiscard]] const TerrainKind& kind(FeatureId id) const { return *kinds_[id]; }
    [[nodiscard]] bool has(FeatureId id, Effect effect) const { return kind(id).effects.has(effect); }
    [[nodiscard]] const SightLines& sight_lines() const { return sight_lines_; }
    [[nodiscard]] const Router& router(Arm arm) const;

private:
    std::shared_ptr<const RuleBook> rules_;
    Ground ground_;
    Keyed<FeatureId, const TerrainKind*> kinds_;
    SightLines sight_lines_;
    mutable std::map<Arm, Router> routers_;
};

bool on_road(const Field& field, Point point);

// The roads that pass so near the point, in the scenario's order.
std::vector<FeatureId> roads_by(const Field& field, Point point, Length within = road_half_width);

// Troops that stand there are hidden until they fire, or an enemy comes close.
bool is_screened(const Field& field, const Viewpoint& place);

// An area covers a unit whose centre is in it; a line covers one that stands close behind it.
Cover cover_from(FeatureId id, const Field& field, const Footprint& unit, Point enemy);
Cover cover_from(const Field& field, const Footprint& unit, Point enemy);
Cover cover_to_front(const Field& field, const Footprint& unit);

bool is_at(const Field& field, const Footprint& unit, const Place& place);

Names entries_of(const Field& field);
Point entry_called(const Field& field, std::string_view name);

// Along the road that the entry is on, or else straight in from the nearest edge.
Bearing way_in(const Field& field, Point entry);

// Its name, or "the woods".
std::string feature_text(const Feature& feature);

}  // namespace galloper
