#include "base/geometry/ground.hpp"

#include <algorithm>

#include "base/core/diagnostic.hpp"
#include "base/geometry/polygon.hpp"

namespace galloper::inline base {
namespace {

std::vector<BoxTree::Entry> boxes_of(const Features& features) {
    std::vector<BoxTree::Entry> boxes;
    for (const FeatureId id : features.ids()) {
        ensure(!features[id].points.empty(), "every feature is somewhere");
        boxes.emplace_back(box_of(features[id].points), id.index);
    }
    return boxes;
}

}  // namespace

Ground::Ground(Table table, Features features)
    : table_(table), features_(std::move(features)), tree_(boxes_of(features_)) {}

std::vector<FeatureId> Ground::around(const Box& box) const {
    std::vector<FeatureId> found = tree_.meeting<FeatureId>(box);
    std::ranges::sort(found);
    return found;
}

std::vector<FeatureId> Ground::areas_at(Point point) const {
    std::vector<FeatureId> found = around(box_of(point));
    std::erase_if(found, [&](FeatureId id) { return !encloses(features_[id], point); });
    return found;
}

int Ground::height_at(Point point) const {
    int height = 0;
    for (const FeatureId id : areas_at(point)) height = std::max(height, features_[id].height);
    return height;
}

bool encloses(const Feature& feature, Point point) {
    return feature.shape == Shape::Area && encloses(feature.points, point);
}

Point middle_of(const Feature& feature) {
    if (feature.shape != Shape::Area) return point_along(feature.points, length_of(feature.points) / 2);
    // This takes the widest part of the east-west line through the centre, which is inside even a crescent.
    const Box box = box_of(feature.points).grown(1_in);
    const std::int64_t y = midpoint(box.low, box.high).y;
    Span widest;
    for (const Span span : spans_inside(feature, {{box.low.x, y}, {box.high.x, y}})) {
        if (span.to - span.from > widest.to - widest.from) widest = span;
    }
    return {box.low.x + ((widest.from + widest.to) / 2).mils, y};
}

std::vector<Span> spans_inside(const Feature& area, Segment way) {
    std::vector<Length> marks = crossings(way, area.points);
    marks.push_back(distance(way.from, way.to));
    std::vector<Span> spans;
    Length from;
    for (const Length to : marks) {
        if (to > from && encloses(area, towards(way.from, way.to, (from + to) / 2))) spans.push_back({from, to});
        from = to;
    }
    return spans;
}

}  // namespace galloper::inline base
