#pragma once

#include "report/plan.hpp"
#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

// The names of objectives, places and troops, laid out for the last scene. Where there is no room, a contact goes
// by its label alone, and then a name is left off.
std::vector<Slots> labels_of(const View& view, const Plan& plan, std::span<const Postures> scenes);

}  // namespace galloper
