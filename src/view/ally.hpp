#pragma once

#include "drill/unit.hpp"

namespace galloper {

// Under `fog: command`, what another player's troops can make out of a unit on their own side. Its morale and its
// full strength are only stand-ins.
Unit as_seen_by_ally(const Unit& unit, int turn);

}  // namespace galloper
