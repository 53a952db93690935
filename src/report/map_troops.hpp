#pragma once

#include "report/plan.hpp"
#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

// How the page's script knows a party: `U3` is the fourth of the report's units, and `E3` is that contact.
std::string tag_of(const Party& party);

// A block for each way in which each party has stood, with the scenes that it is shown in.
std::vector<Slots> pieces_of(const View& view, const Plan& plan, std::span<const Postures> scenes);

// Trails, charges, volleys and melees, each with its scene and the event that it shows.
std::vector<Slots> marks_of(const View& view, const Plan& plan, std::span<const Postures> scenes);

}  // namespace galloper
