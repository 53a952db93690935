#pragma once

#include "mechanics/fire.hpp"
#include "turn/turn.hpp"

namespace galloper {

// The `on being hit` lists. Each unit reads its own with what it saw as the phase began.

// Marks the volleys whose targets will `fall back` if they are hit.
std::vector<Volley> with_withdrawals(const Turn& turn, std::vector<Volley> volleys);

// `hold` keeps a unit's losses from its supports.
void note_who_takes_own_losses(Turn& turn);

}  // namespace galloper
