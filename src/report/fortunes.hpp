#pragma once

#include <span>

#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

// A chart of strength and morale, turn by turn, for each side that the viewer knows and each of its commands.
std::vector<Slots> fortunes_of(std::span<const View> turns);

}  // namespace galloper
