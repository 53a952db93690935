#pragma once

#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

// The turn just played, phase by phase.
std::vector<Slots> account_of(const View& view);

// The few things that a player most wants to know about it.
Names headlines_of(const View& view);

}  // namespace galloper
