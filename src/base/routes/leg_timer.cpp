#include "base/routes/leg_timer.hpp"

#include <algorithm>

namespace galloper::inline base {
namespace {

constexpr Length rounding_error = 3_mil;
constexpr Span no_span{1_mil, {}};

// Ground that is closed only to a unit's present formation counts as having this speed, and not as a barrier. So
// the unit goes round if it can, and otherwise marches up to it.
constexpr int barred_speed = 2;

// A road is followed within 20 degrees of its line, and this is the tangent of that, in thousandths.
constexpr std::int64_t widest_slant = 364;

// Returns the part of the span in which a quantity is within the bounds. The quantity changes evenly from the first
// of `values` to the second over `length`.
Span where_within(Span span, Length length, std::pair<std::int64_t, std::int64_t> values, Span bounds) {
    const auto [first, last] = values;
    if (first == last) return first >= bounds.from.mils && first <= bounds.to.mils ? span : no_span;
    const Length one = length * (bounds.from.mils - first) / (last - first);
    const Length other = length * (bounds.to.mils - first) / (last - first);
    return {std::max(span.from, std::min(one, other)), std::min(span.to, std::max(one, other))};
}

// Returns the part of the leg that is on a stretch of road. If there is none, the span ends before it begins.
Span span_on_road(Segment leg, Length length, Segment road, Length road_length) {
    const Point way = road.to - road.from;
    const auto at_ends = [&](auto product) {
        return std::pair(product(way, leg.from - road.from) / road_length.mils,
                         product(way, leg.to - road.from) / road_length.mils);
    };
    Span span = no_span;
    if (road_length > Length{}) {
        span = where_within({{}, length}, length, at_ends(cross), {-road_half_width, road_half_width});
        span = where_within(span, length, at_ends(dot), {{}, road_length});
    }
    for (const Point end : {road.from, road.to}) {
        const std::int64_t side = cross(leg.to - leg.from, end - leg.from);
        if (std::abs(side) >= (road_half_width.mils + 1) * length.mils) continue;
        const std::int64_t aside = side / length.mils;
        const Length abreast{dot(leg.to - leg.from, end - leg.from) / length.mils};
        const Length half{rounded_root(road_half_width.mils * road_half_width.mils - aside * aside)};
        const Span round{std::max(abreast - half, Length{}), std::min(abreast + half, length)};
        if (round.from > round.to) continue;
        span = span.from > span.to ? round : Span{std::min(span.from, round.from), std::max(span.to, round.to)};
    }
    return span;
}

}  // namespace

LegStart LegTimer::start_at(Point point) const {
    return start_at(point, cells_[cells_.at(point).front()]);
}

LegStart LegTimer::start_at(Point point, const TerrainCell& cell) {
    return {point, areas_holding(cell, point)};
}

std::optional<Length> LegTimer::time(const LegStart& from, Point to) {
    if (from.at == to) return Length{};
    begin(from, to);
    const bool may_be_open =
        cells_.all_along(leg_, [this](std::uint32_t cell) { return note_edges(cells_[cell]); });
    return may_be_open ? add_up() : std::nullopt;
}

std::optional<Length> LegTimer::time(const LegStart& from, Point to, const TerrainCell& cell) {
    if (from.at == to) return Length{};
    begin(from, to);
    return note_edges(cell) ? add_up() : std::nullopt;
}

void LegTimer::begin(const LegStart& from, Point to) {
    leg_ = {from.at, to};
    length_ = distance(from.at, to);
    areas_ = from.areas;
    marks_.clear();
    paths_near_.clear();
    edge_speed_ = 100;
}

// Returns false as soon as it is plain that the leg is blocked.
bool LegTimer::note_edges(const TerrainCell& cell) {
    const Point way = leg_.to - leg_.from;
    edges_tested_ += cell.edges.size();
    const std::int64_t clear_of_road = road_half_width.mils * length_.mils;
    const std::int64_t clear_of_other = least_clearance.mils * length_.mils;
    for (const TerrainEdge* edge : cell.edges) {
        const std::int64_t from_side = cross(way, edge->line.from - leg_.from);
        const std::int64_t to_side = cross(way, edge->line.to - leg_.from);
        const std::int64_t gap = std::max(std::min(from_side, to_side), -std::max(from_side, to_side));
        if (gap > clear_of_road) continue;
        if (edge->piece->is_path()) paths_near_.push_back(edge);
        if (gap <= clear_of_other && !note_edge(*edge, from_side, to_side)) return false;
    }
    return true;
}

// The sides are how far the ends of the edge are to the left of the leg, times the leg's length.
bool LegTimer::note_edge(const TerrainEdge& edge, std::int64_t from_side, std::int64_t to_side) {
    const RoutePiece& piece = *edge.piece;
    if (!piece.is_barrier && going_.kinds.empty()) return true;
    const bool is_solid = piece.is_barrier && piece.passages.empty();
    if (piece.is_barrier && !edge.bounds_area ? crosses(leg_, edge.line) : changes_side(leg_, edge.line)) {
        const Length along = crossing_of(leg_, edge.line);
        // A leg may start on the very edge of an area.
        if (is_solid && along > rounding_error) return false;
        if (edge.bounds_area) marks_.push_back({along, Change::Outline, &edge});
        if (piece.is_barrier && !edge.bounds_area) marks_.push_back({along, Change::Barrier, &edge});
        if (!piece.is_barrier && going_.kinds[piece.kind].toll > Length{})
            marks_.push_back({along, Change::Toll, &edge});
    }
    if (piece.is_barrier) {
        note_corner(edge, edge.line.from, from_side);
        note_corner(edge, edge.line.to, to_side);
    } else if (edge.bounds_area && from_side == 0 && to_side == 0 &&
               box_of(leg_.from, leg_.to).meets(box_of(edge.line.from, edge.line.to))) {
        edge_speed_ = std::min(edge_speed_, going_.kinds[piece.kind].speed);
    }
    return true;
}

// To graze a barrier's corner counts as crossing it, except at the ends of the leg.
void LegTimer::note_corner(const TerrainEdge& barrier, Point corner, std::int64_t side) {
    if (std::abs(side) > least_clearance.mils * length_.mils) return;
    const Length along{dot(leg_.to - leg_.from, corner - leg_.from) / length_.mils};
    if (along > least_clearance * 2 && along < length_ - least_clearance * 2)
        marks_.push_back({along, Change::Barrier, &barrier});
}

void LegTimer::note_road(const TerrainEdge& road) {
    const Span span = span_on_road(leg_, length_, road.line, road.length);
    if (span.from > span.to) return;
    marks_.push_back({span.from, Change::JoinsPath, &road});
    marks_.push_back({span.to, Change::LeavesPath, &road});
    const Point way = leg_.to - leg_.from;
    const Point line = road.line.to - road.line.from;
    if (!going_.road_speed || !road.piece->is_road ||
        std::abs(cross(way, line)) > std::abs(dot(way, line)) / 1000 * widest_slant)
        return;
    marks_.push_back({span.from, Change::FollowsRoad, &road});
    marks_.push_back({span.to, Change::StopsFollowing, &road});
}

std::optional<Length> LegTimer::add_up() {
    if (going_.road_speed || going_.keeps_to_roads || !marks_.empty() || !areas_.empty()) {
        for (const TerrainEdge* road : paths_near_) note_road(*road);
    }
    // An edge that is in several cells has been noted for each.
    std::ranges::sort(marks_);
    marks_.erase(std::ranges::unique(marks_).begin(), marks_.end());
    paths_.clear();
    roads_followed_ = 0;
    Length time;
    Length done;
    for (const Mark& mark : marks_) {
        const std::optional<Length> more = time_over(mark.along - done);
        if (!more || !pass(mark, time)) return std::nullopt;
        time += *more;
        done = mark.along;
    }
    const std::optional<Length> last = time_over(length_ - done);
    return last ? std::optional(time + *last) : std::nullopt;
}

// Returns false if the mark is a barrier that nothing leads across.
bool LegTimer::pass(const Mark& mark, Length& time) {
    const TerrainEdge& edge = *mark.edge;
    switch (mark.change) {
        case Change::JoinsPath: paths_.push_back(&edge); break;
        case Change::LeavesPath: paths_.erase(std::ranges::find(paths_, &edge)); break;
        case Change::FollowsRoad: ++roads_followed_; break;
        case Change::StopsFollowing: --roads_followed_; break;
        case Change::Outline: toggle(areas_, edge.feature); break;
        case Change::Toll: time += is_on_road() ? Length{} : going_.kinds[edge.piece->kind].toll; break;
        case Change::Barrier: return is_on_passage(*edge.piece);
    }
    return true;
}

bool LegTimer::is_on_passage(const RoutePiece& barrier) const {
    return std::ranges::any_of(paths_, [&](const TerrainEdge* path) {
        return std::ranges::binary_search(barrier.passages, path->feature);
    });
}

bool LegTimer::is_on_road() const {
    return std::ranges::any_of(paths_, [](const TerrainEdge* path) { return path->piece->is_road; });
}

std::optional<Length> LegTimer::time_over(Length length) const {
    if (length == Length{}) return length;
    int speed = edge_speed_;
    bool is_barred = going_.keeps_to_roads;
    bool is_paved = roads_followed_ > 0;
    for (const FeatureId id : areas_) {
        const RoutePiece& area = cells_.pieces()[id].value();
        if (area.is_barrier && length > rounding_error && !is_on_passage(area)) return std::nullopt;
        if (going_.kinds.empty()) continue;
        const TerrainGoing& kind = going_.kinds[area.kind];
        speed = std::min(speed, kind.speed);
        is_barred = is_barred || kind.is_barred;
        is_paved = is_paved || kind.has_streets;
    }
    if (is_barred && !is_on_road()) speed = barred_speed;
    if (is_paved) speed = going_.road_speed.value_or(speed);
    return speed == 100 ? length : length * 100 / std::max(speed, 1);
}

}  // namespace galloper::inline base
