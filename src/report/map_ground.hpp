#pragma once

#include "report/templates.hpp"
#include "view/setting.hpp"

namespace galloper {

// The styles, the terrain and the frame, which every turn's map of one game draws on.
std::string ground_svg(const Setting& setting, const Templates& templates);

// The kinds of terrain that are on this table, and what each does.
std::vector<Slots> terrain_legend(const Setting& setting);

}  // namespace galloper
