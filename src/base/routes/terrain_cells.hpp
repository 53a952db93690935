#pragma once

// Cuts the table into rectangles that each hold only a few edges of terrain, so that the router's work at any place
// does not grow with the rest of the map. An R-tree would not do, since the router needs cells that tile the table.

#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <functional>
#include <vector>

#include "base/geometry/ground.hpp"
#include "base/routes/going.hpp"

namespace galloper::inline base {

// Routes keep this far from the corners of a barrier, so that rounding never takes a unit across one.
inline constexpr Length least_clearance = 50_mil;

// One side of an area, or one stretch of a line.
struct TerrainEdge {
    Segment line;
    FeatureId feature;
    const RoutePiece* piece = nullptr;
    bool bounds_area = false;
    Length length = distance(line.from, line.to);
};

using FeatureSet = std::vector<FeatureId>;

// Adds the feature if it is absent, and removes it if it is present.
void toggle(FeatureSet& features, FeatureId id);

// Whether the way goes from one side of the edge to the other. Its ends count as lying a hair to the north-east of
// where they are, so a way through a corner crosses an outline an odd number of times only if it goes in or out.
bool changes_side(Segment way, Segment edge);

struct TerrainCell {
    Box box;
    std::vector<const TerrainEdge*> edges;  // those in it, and those near enough to count there
    FeatureSet areas;                       // those that hold its south-west corner
};

using CellIndexes = boost::container::small_vector<std::uint32_t, 4>;

class TerrainCells {
public:
    TerrainCells(const Ground& ground, const RoutePieces& pieces);
    TerrainCells(const TerrainCells&) = delete;
    TerrainCells& operator=(const TerrainCells&) = delete;
    ~TerrainCells() = default;

    [[nodiscard]] const Ground& ground() const { return ground_; }
    [[nodiscard]] const RoutePieces& pieces() const { return pieces_; }
    [[nodiscard]] const std::vector<TerrainCell>& all() const { return cells_; }
    const TerrainCell& operator[](std::size_t index) const { return cells_[index]; }

    // Tests the cells that the way touches, in order from its start, and stops at the first that fails.
    bool all_along(Segment way, const std::function<bool(std::uint32_t)>& passes) const;
    [[nodiscard]] CellIndexes along(Segment way) const;

    // A point on a border is in several cells. A point off the table counts as being in the nearest cell.
    [[nodiscard]] CellIndexes at(Point point) const;

private:
    // A node of the k-d tree. In a leaf, `index` is its cell. Otherwise its halves are the branches at `index` and
    // `index + 1`.
    struct Branch {
        Box box;
        std::uint32_t index = 0;
        bool is_leaf = false;
    };

    void divide(std::size_t branch, TerrainCell cell);

    const Ground& ground_;
    const RoutePieces& pieces_;
    std::vector<TerrainEdge> edges_;
    std::vector<Branch> branches_;
    std::vector<TerrainCell> cells_;
};

// Returns the areas that hold the point, which must be in the cell.
FeatureSet areas_holding(const TerrainCell& cell, Point point);

}  // namespace galloper::inline base
