#pragma once

// Only for the two files that call Boost.Geometry, which is slow to compile.

#include <boost/geometry/core/cs.hpp>
#include <boost/geometry/geometries/register/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>

#include "ground/box.hpp"

BOOST_GEOMETRY_REGISTER_POINT_2D(galloper::Point, std::int64_t, boost::geometry::cs::cartesian, x, y)
BOOST_GEOMETRY_REGISTER_BOX(galloper::Box, galloper::Point, low, high)
