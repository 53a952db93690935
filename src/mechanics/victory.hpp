#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

void claim_objectives(Battle& battle);

// Nothing, unless an army has broken or left the table, or the last turn has been played.
std::optional<Result> result_of(const World& world, const std::set<UnitId>& were_routing);

// As the table stands.
PerSide<Score> scores_of(const World& world);

}  // namespace galloper
