#pragma once

#include <optional>
#include <vector>

#include "ground/ground.hpp"

namespace galloper {

// One end of a sight line, surveyed once and used for many.
struct Viewpoint {
    Point at;
    int height = 0;
    std::vector<FeatureId> areas;
};

// Whether the ground lets two points see each other. The answer is the same in both directions.
class SightLines {
public:
    // A screen (woods, buildings) blocks a line, except for the first `depth` of one that an end stands in.
    SightLines(const Ground& ground, std::vector<bool> screens, Length depth);

    [[nodiscard]] Viewpoint viewpoint(Point at) const;
    [[nodiscard]] bool blocks(FeatureId id, const Viewpoint& a, const Viewpoint& b) const;
    [[nodiscard]] std::optional<FeatureId> obstruction(const Viewpoint& a, const Viewpoint& b) const;
    [[nodiscard]] bool clear(Point a, Point b) const { return !obstruction(viewpoint(a), viewpoint(b)); }

private:
    const Ground* ground_;
    std::vector<bool> screens_;
    Length depth_;
};

}  // namespace galloper
