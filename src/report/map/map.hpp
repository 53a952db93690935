#pragma once

// Draws a view's map as SVG, from its ground, its troops and its labels.

#include "model/view/view.hpp"
#include "report/map/map_ground.hpp"
#include "report/templates.hpp"

namespace galloper::report {

struct DrawnRoadMap;

// The troops, the labels and the dead ground of the last map that was drawn. Allies who share their sight can use
// them again.
struct MapCache {
    std::string drawn_from;
    std::string pieces;
    std::string labels;
    std::string dead_ground;
    std::string rule_book;                   // This is the same in every page.
    std::shared_ptr<DrawnRoadMap> road_map;  // On the map of a campaign, every viewer can use its ground again.
};

// The table to scale, as the viewer knows it, with what a replay needs. Any terrain that the page does not yet have
// is added to `backgrounds`.
std::string map_for_page(const View& view, MapBackgrounds& backgrounds, const Templates& templates,
                         MapCache& map_cache);

// The turn's end alone, as an SVG file that needs nothing else.
std::string map_alone(const View& view, const Templates& templates);

}  // namespace galloper::report
