#include "report/labels.hpp"

#include <array>

#include "core/text.hpp"

namespace galloper {
namespace {

constexpr int rings = 12;

}  // namespace

// In short lengths, because one box round a slanting line would hold mostly empty ground.
void LabelLayout::reserve(const Footprint& footprint) {
    const Size size = footprint.size();
    const std::int64_t parts = size.front.mils / height_.mils + 1;
    for (std::int64_t part = 0; part < parts; ++part) {
        const Point at = point_at(footprint.pose(), {{}, size.front * (part * 2 + 1 - parts) / (parts * 2)});
        taken_.insert({Footprint({at, footprint.pose().facing}, {size.front / parts, size.depth}).box(), 0});
    }
}

// Letters are about half as wide as they are high.
Point LabelLayout::half_size(const std::string& text) const {
    return {height_.mils * count_characters(text) * 28 / 100, height_.mils * 52 / 100};
}

bool LabelLayout::take(Point middle, Point half) {
    const Box box{middle - half, middle + half};
    if (!table_.holds(box.low) || !table_.holds(box.high) || !taken_.meeting(box).empty()) return false;
    taken_.insert({box, 0});
    return true;
}

std::optional<Point> LabelLayout::place(const std::string& text, const Box& beside) {
    constexpr std::array<Point, 8> ways{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    const Point half = half_size(text);
    const Point middle = midpoint(beside.low, beside.high);
    for (int ring = 0; ring < rings; ++ring) {
        const std::int64_t margin = height_.mils / 10 + height_.mils * ring * 2 / 5;
        const Point reach = beside.high - middle + half + Point{margin, margin};
        for (const Point way : ways) {
            const Point at = middle + Point{way.x * reach.x, way.y * reach.y};
            if (take(at, half)) return at;
        }
    }
    return std::nullopt;
}

std::optional<Point> LabelLayout::place_over(const std::string& text, Point at) {
    return take(at, half_size(text)) ? at : place(text, box_of(at));
}

}  // namespace galloper
