#pragma once

#include "fog/sight.hpp"

namespace galloper {

// The units of their own side that a player knows of, in the order of their view.
Keyed<FriendId, UnitId> friends_of(const World& world, PlayerId player);

// The other way about.
using Places = Keyed<UnitId, std::optional<FriendId>>;
Places places_of(const World& world, PlayerId player);

// One of them as it is, or under `fog: command` an ally's as it was last seen.
const Unit& as_known(const World& world, PlayerId player, UnitId id);

// Both do nothing under the other fogs.
void update_allies(World& world, PlayerId player, const Keyed<UnitId, Glimpse>& glimpses);
void learn_of(World& world, PlayerId player, const std::vector<Unit>& allies);

}  // namespace galloper
