#pragma once

#include "mechanics/battle.hpp"
#include "turn/act.hpp"

namespace galloper {

// Steps 1 to 5 of a phase: look, gather, pair, bind and declare, for these units.
Acts declare(Battle& battle, const Keyed<PlayerId, Orders>& orders, std::size_t phase,
             const std::vector<UnitId>& checked);

// What one step of a dialogue asks of each player who is in it. It changes nothing.
using Questions = std::map<PlayerId, std::vector<Question>>;
Questions questions_of(Battle& battle, const Keyed<PlayerId, Orders>& orders, std::size_t phase,
                       const std::vector<UnitId>& checked, Call call);

}  // namespace galloper
