#pragma once

#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

// The table to scale, as the viewer knows it.
std::string map_svg(const View& view, const Templates& templates);

// The kinds of terrain that are on this table, and what each does.
std::vector<Slots> terrain_legend(const View& view);

}  // namespace galloper
