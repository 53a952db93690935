#pragma once

#include "report/plan.hpp"
#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

// Where a side stands by its army points or its clock.
std::string army_text(const View& view, const ArmyState& army);

// What the end of a turn did to it.
std::string reckoning_text(const Sighting& told);

// For each army, its text and a row of boxes: one for each of its points, or each hour of its clock.
std::vector<Slots> gauges_of(const View& view);

// Guns with no crew.
std::string trophy_text(const View& view, const Trophy& guns);
std::vector<Slots> trophies_on(const View& view, const std::vector<Trophy>& trophies, const Plan& plan);

}  // namespace galloper
