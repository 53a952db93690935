#pragma once

#include "ground/footprint.hpp"
#include "ground/ground.hpp"

// Keeps a unit's whole base on the table. Whatever plans a move or puts a unit down asks here.

namespace galloper {

// Whether all four corners are on the table, give or take rounding.
bool is_wholly_on(const Table& table, const Footprint& footprint);

// The nearest footprint with the same facing that is wholly on the table.
Footprint pulled_onto(const Table& table, const Footprint& footprint);

// How far it can go that way before it meets an edge head on. It slides along an edge that it meets at a slant.
Length room_to_edge(const Table& table, const Footprint& footprint, Bearing way);

// The bearing straight in from the edge that is nearest to the point.
Bearing in_from_edge(const Table& table, Point point);

}  // namespace galloper
