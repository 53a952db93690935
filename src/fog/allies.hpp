#pragma once

#include "fog/sight.hpp"
#include "world/knowledge.hpp"

namespace galloper {

// Both do nothing under the other fogs.
void update_allies(World& world, PlayerId player, const Keyed<UnitId, Glimpse>& glimpses,
                   const std::set<UnitId>& unseen_ends);
void learn_of(World& world, PlayerId player, const std::vector<Unit>& allies);

}  // namespace galloper
