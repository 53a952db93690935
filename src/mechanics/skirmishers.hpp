#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// Its skirmishers take their ranks from it, and stand in front of it.
void send_out_skirmishers(Battle& battle, UnitId id);

// They give their ranks back, unless their battalion would need ground that it has not got.
void rejoin_battalion(Battle& battle, UnitId id);

// At the commander as he was when it took aim. It gives whether he is hit.
bool snipe(Battle& battle, UnitId id, UnitId commander);

}  // namespace galloper
