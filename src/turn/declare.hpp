#pragma once

#include "mechanics/battle.hpp"
#include "turn/act.hpp"

namespace galloper {

// Steps 1 to 5 of a phase: look, gather, pair, bind and declare, for these units.
Acts declare(Battle& battle, const Keyed<PlayerId, Orders>& orders, std::size_t phase,
             const std::vector<UnitId>& checked);

}  // namespace galloper
