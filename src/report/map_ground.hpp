#pragma once

#include "report/templates.hpp"
#include "view/setting.hpp"

namespace galloper {

// The terrain and the frame, which maps draw on. A page has more than one ground only if a ruling has changed the
// terrain. Number 0 is the latest, and brings the styles with it.
std::string ground_svg(const Setting& setting, std::size_t number, const Templates& templates);

// What follows `ground` in the id of the ground with that number.
std::string ground_ending(std::size_t number);

// The kinds of terrain that are on any of these grounds, and what each does under the first one's rules.
std::vector<Slots> terrain_legend(const std::vector<const Setting*>& grounds);

}  // namespace galloper
