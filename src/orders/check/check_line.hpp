#pragma once

// Checks one line of orders against the troops that it is addressed to, and against the map.

#include "orders/check/name_index.hpp"

namespace galloper::orders {

// Parses the line as an order to these troops, and refuses it if it could never be carried out.
// The line lasts as long as the index does.
tl::expected<const Line*, ParseError> check_line(const NameIndex& names, const Addressee& to, std::string_view text,
                                                 std::optional<Occasion> occasion = std::nullopt);

// Refuses a place that is not the wanted kind of terrain, and names the places that are.
Objection require_terrain(const Battlefield& field, const Place& place, bool (*wanted)(const TerrainKind&),
                          std::string_view fault);

}  // namespace galloper::orders
