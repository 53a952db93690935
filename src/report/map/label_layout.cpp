#include "report/map/label_layout.hpp"

#include <array>

#include "base/core/lists.hpp"
#include "base/core/text.hpp"

namespace galloper::report {
namespace {

constexpr int rings = 14;
constexpr int spokes = 16;

// A letter's width, in hundredths of its height. The widths are DejaVu's, which is the widest of the usual fonts.
int width_of(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= 0xE3) return 105;
    if (byte >= 0x80) return byte >= 0xC0 ? 68 : 0;
    if (std::string_view("ijl.,'’:; ").find(letter) != npos) return 32;
    if (std::string_view("frtI()-").find(letter) != npos) return 42;
    if (std::string_view("mwMW@%").find(letter) != npos) return 100;
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ? 63 : 76;
}

// The points that a label may touch, best first: the middles of the long edges, those of the short edges, and the
// corners.
std::vector<Point> anchors_on(const Footprint& thing) {
    const auto& corners = thing.corners();
    const std::size_t turn = thing.size().front >= thing.size().depth ? 0 : 1;
    std::vector<Point> anchors;
    for (const std::size_t edge : {2U, 0U, 1U, 3U})
        anchors.push_back(midpoint(corners.at((edge + turn) % 4), corners.at((edge + turn + 1) % 4)));
    add_all(anchors, corners);
    return anchors;
}

}  // namespace

Point nearest_in(const Box& box, Point point) {
    return {std::clamp(point.x, box.low.x, box.high.x), std::clamp(point.y, box.low.y, box.high.y)};
}

// Covers a footprint with several short boxes, because one box round a slanting line would hold mostly empty
// ground.
std::vector<Box> LabelLayout::boxes_of(const Footprint& footprint) const {
    const Size size = footprint.size();
    const bool wide = size.front >= size.depth;
    const std::int64_t parts = std::max(size.front, size.depth).mils / height_.mils + 1;
    const Size part = wide ? Size{size.front / parts, size.depth} : Size{size.front, size.depth / parts};
    std::vector<Box> boxes;
    for (std::int64_t i = 0; i < parts; ++i) {
        const Offset offset =
            wide ? Offset{{}, size.front * (i * 2 + 1 - parts) / (parts * 2)} : Offset{-size.depth * i / parts, {}};
        boxes.push_back(Footprint({point_at(footprint.pose(), offset), footprint.pose().facing}, part).box());
    }
    return boxes;
}

void LabelLayout::reserve(const Footprint& footprint) {
    for (const Box& box : boxes_of(footprint)) {
        take(box);
        troop_boxes_.insert({box, troops_.size()});
    }
    troops_.push_back(footprint);
}

bool LabelLayout::could_be_mistaken(const Box& box, const Footprint& thing) const {
    return std::ranges::any_of(troop_boxes_.meeting(box.grown(height_ * 2 / 5)),
                               [&](std::size_t other) { return troops_[other].pose() != thing.pose(); });
}

Point LabelLayout::half_size(const std::string& text) const {
    std::int64_t width = 16;
    for (const char letter : text) width += width_of(letter);
    return {height_.mils * width / 200, height_.mils * 56 / 100};
}

bool LabelLayout::is_free(const Box& box) const {
    constexpr std::size_t most_kept = 16;
    if (!paper_.meets(box_of(box.low)) || !paper_.meets(box_of(box.high))) return false;
    if (std::ranges::any_of(lately_met_, [&](const Box& taken) { return taken.meets(box); })) return false;
    const std::vector<std::size_t> met = taken_.meeting(box);
    if (met.empty()) return true;
    if (lately_met_.size() == most_kept) lately_met_.erase(lately_met_.begin());
    lately_met_.push_back(taken_boxes_[met.back()]);
    return false;
}

void LabelLayout::take(const Box& box) {
    taken_.insert({box, taken_boxes_.size()});
    taken_boxes_.push_back(box);
}

void LabelLayout::write_in(const Box& box) {
    take(box);
    written_.insert({box, 0});
}

std::optional<Label> LabelLayout::over(const std::string& text, Point at) {
    const Point half = half_size(text);
    for (const std::int64_t rows : {0, 1, -1}) {
        const Point middle = at + Point{0, half.y * 2 * rows};
        if (!is_free({middle - half, middle + half})) continue;
        write_in({middle - half, middle + half});
        return Label{text, middle, middle};
    }
    return std::nullopt;
}

std::optional<Label> LabelLayout::beside(const std::string& text, const Footprint& thing) {
    constexpr std::array<Point, 8> ways{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    const Point half = half_size(text);
    const Point reach = half + Point{height_.mils / 4, height_.mils / 6};
    for (const Point anchor : anchors_on(thing)) {
        for (const Point way : ways) {
            const Point middle = anchor + Point{way.x * reach.x, way.y * reach.y};
            const Box box{middle - half, middle + half};
            if (!is_free(box) || could_be_mistaken(box, thing)) continue;
            write_in(box);
            return Label{text, middle, nearest_in(box, anchor)};
        }
    }
    return std::nullopt;
}

int LabelLayout::crossings_of(Segment leader_line) const {
    int crossings = 0;
    for (Length along = height_ / 3; along < distance(leader_line.from, leader_line.to); along += height_ / 2)
        crossings += written_.any_meets(box_of(towards(leader_line.from, leader_line.to, along))) ? 1 : 0;
    return crossings;
}

// A short leader line is best, but it is worth going further to avoid running through other labels.
std::optional<Label> LabelLayout::with_leader_line(const std::string& text, const Footprint& thing) {
    const Point half = half_size(text);
    std::optional<Label> best;
    int least = rings * 4;
    for (int ring = 1; ring <= std::min(rings, least); ++ring) {
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const Bearing way(spoke * 360 / spokes);
            const Point foot = step(thing.centre(), way, height_ * (ring * 2 + 2) / 3);
            const Point middle =
                foot + Point{std::clamp(sine(way) * 3, -sine_scale, sine_scale) * half.x / sine_scale,
                             cosine(way) * half.y / sine_scale};
            const Box box{middle - half, middle + half};
            if (!is_free(box)) continue;
            const Point near_end = nearest_in(box, thing.centre());
            if (gap(thing, near_end) < height_ * 3 / 5) continue;
            const int cost =
                ring + 2 * crossings_of({near_end, thing.centre()}) + (could_be_mistaken(box, thing) ? 1 : 0);
            if (best && cost >= least) continue;
            least = cost;
            best = {text, middle, near_end, 0, nearest_point(thing, near_end)};
        }
    }
    if (!best) return best;
    write_in({best->middle - half, best->middle + half});
    const Segment leader_line{best->foot, best->leader_line.value()};
    for (Length along; along < distance(leader_line.from, leader_line.to); along += height_ * 2 / 3)
        take(box_of(towards(leader_line.from, leader_line.to, along)));
    return best;
}

// Roads meet, and armies fight, in the middle, so the ends are tried first.
std::optional<Label> LabelLayout::along(const std::string& text, const Polyline& line) {
    const Point half = half_size(text);
    for (const int percent : {25, 75, 15, 85, 50, 35, 65}) {
        const Length at = percent_of(length_of(line), percent);
        const Bearing heading =
            bearing_to(point_along(line, at - Length{half.x}), point_along(line, at + Length{half.x}));
        const Bearing up((heading.degrees() + 179) % 180 - 89);
        for (const Length aside : {height_ + 350_mil, -350_mil}) {
            const Footprint strip({step(point_along(line, at), up, aside), up}, {{half.x * 2}, {half.y * 2}});
            const std::vector<Box> boxes = boxes_of(strip);
            if (!std::ranges::all_of(boxes, [&](const Box& box) { return is_free(box); })) continue;
            for (const Box& box : boxes) write_in(box);
            return Label{text, strip.centre(), strip.centre(), turn_between({}, up)};
        }
    }
    return std::nullopt;
}

}  // namespace galloper::report
