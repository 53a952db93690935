#pragma once

#include "report/map_ground.hpp"
#include "report/templates.hpp"
#include "view/view.hpp"

namespace galloper {

// The troops and the lettering of the last map that was drawn. Allies who share their sight have the same.
struct Plate {
    std::string drawn_from;
    std::string pieces;
    std::string labels;
};

// The table to scale, as the viewer knows it, with what a replay needs. It adds the grounds that it draws on to the
// page's.
std::string map_for_page(const View& view, Grounds& grounds, const Templates& templates, Plate& plate);

// The turn's end alone, as an SVG file that needs nothing else.
std::string map_alone(const View& view, const Templates& templates);

}  // namespace galloper
