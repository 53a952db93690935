#pragma once

#include <vector>

#include "core/point.hpp"

namespace galloper {

// An area's corners, clockwise, with the first repeated at the end.
using Ring = std::vector<Point>;

// Takes corners in either direction, closed or not.
Ring closed_ring(std::vector<Point> corners);

// False if the outline crosses or doubles back on itself, or encloses nothing.
bool is_simple(const Ring& ring);

// The edge counts as inside.
bool encloses(const Ring& ring, Point point);

}  // namespace galloper
