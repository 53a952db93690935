#include "orders/cover.hpp"

namespace galloper {
namespace {

constexpr Length behind_the_line = 100_mil;
constexpr Length inside_the_edge = 500_mil;

// With no enemy in sight, the danger is taken to be across the cover, or else ahead.
Point danger_to(const Mover& mover, const Feature& feature) {
    if (mover.actor.enemy) return mover.actor.outlook.body(*mover.actor.enemy).centre();
    const Point centre = mover.body.centre();
    if (feature.shape == Shape::Area) return step(centre, mover.body.pose().facing, 100_in);
    const Point nearest = nearest_on(feature.points, centre).at;
    return towards(centre, nearest, distance(centre, nearest) + 10_in);
}

Pose lining(const Feature& line, const Body& body, Point danger) {
    const Length length = length_of(line.points);
    const Length margin = std::min(body.footprint.size().front / 2, length / 2);
    const Length along =
        std::clamp(nearest_on(line.points, body.pose().at).along, margin, std::max(margin, length - margin));
    const Milestone post = nearest_on(line.points, point_along(line.points, along));
    const Bearing facing =
        post.heading.turned(offset_from({post.at, post.heading}, danger).right >= Length{} ? 90 : -90);
    return {step(post.at, facing.reversed(), behind_the_line), facing};
}

Pose occupying(const Feature& area, const Body& body, Point danger) {
    const Point edge = nearest_on(area.points, body.centre()).at;
    const Point middle = middle_of(area);
    const Length half_depth = body.footprint.size().depth / 2;
    Point centre = towards(edge, middle, std::min(half_depth + inside_the_edge, distance(edge, middle)));
    const Point straight_in = towards(edge, body.centre(), -(half_depth + inside_the_edge));
    if (straight_in != edge && encloses(area, straight_in)) centre = straight_in;
    if (!encloses(area, centre)) centre = middle;
    const Bearing facing = bearing_to(centre, danger);
    return {step(centre, facing, half_depth), facing};
}

Pose pose_in(const Mover& mover, FeatureId id) {
    const Feature& feature = mover.field().feature(id);
    const Point danger = danger_to(mover, feature);
    const Pose pose =
        feature.shape == Shape::Area ? occupying(feature, mover.body, danger) : lining(feature, mover.body, danger);
    return {mover.field().table().nearest(pose.at), pose.facing};
}

bool covered_by(const Mover& mover, FeatureId id) {
    return cover_from(id, mover.field(), mover.body.footprint, danger_to(mover, mover.field().feature(id))) !=
           Cover::Open;
}

}  // namespace

Possible<Pose> cover_for(const Mover& mover) {
    const Field& field = mover.field();
    const Point here = mover.body.pose().at;
    const std::optional<Place>& named = mover.step.place;
    std::optional<Pose> nearest;
    for (const FeatureId id : named ? std::vector{named->feature.value()}
                                    : field.ground().around(mover.body.footprint.box().grown(mover.move))) {
        if (field.kind(id).cover == Cover::Open || field.kind(id).closed_to.has(mover.body.type->arm)) continue;
        if (covered_by(mover, id)) return no_need("it is already in cover");
        const Pose pose = pose_in(mover, id);
        if (!named && distance(here, pose.at) > mover.move) continue;
        if (!nearest || distance(here, pose.at) < distance(here, nearest->at)) nearest = pose;
    }
    if (!nearest) return no_need(named ? "it cannot enter that cover" : "there is no cover within a move");
    return *nearest;
}

}  // namespace galloper
