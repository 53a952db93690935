#pragma once

// Finds places on a map for labels, clear of the troops and of each other. map_labels.cpp decides what they say.

#include <optional>
#include <string>

#include "base/geometry/box_tree.hpp"
#include "base/geometry/footprint.hpp"
#include "base/geometry/ground.hpp"

namespace galloper::report {

struct Label {
    std::string text;
    Point middle;
    Point foot;  // the point nearest to what is named; the label shrinks towards it as the map is enlarged
    int slant = 0;
    std::optional<Point> leader_line;  // the far end of a line from the foot, if the label is not beside its unit
};

Point nearest_in(const Box& box, Point point);

// Each way of placing a label reserves the place that it finds, and returns nothing if there is no room.
class LabelLayout {
public:
    LabelLayout(const Box& paper, Length text_height) : paper_(paper), height_(text_height) {}

    void reserve(const Footprint& footprint);

    std::optional<Label> over(const std::string& text, Point at);

    // Places the label next to the thing, and far enough from other troops that it cannot be taken for theirs.
    std::optional<Label> beside(const std::string& text, const Footprint& thing);

    std::optional<Label> with_leader_line(const std::string& text, const Footprint& thing);
    std::optional<Label> along(const std::string& text, const Polyline& line);

    // The map of a campaign chooses its own places for labels and counters, with these three.
    [[nodiscard]] Point half_size(const std::string& text) const;
    [[nodiscard]] bool is_free(const Box& box) const;
    void write_in(const Box& box);

private:
    [[nodiscard]] std::vector<Box> boxes_of(const Footprint& footprint) const;
    [[nodiscard]] bool could_be_mistaken(const Box& box, const Footprint& thing) const;
    void take(const Box& box);
    [[nodiscard]] int crossings_of(Segment leader_line) const;

    Box paper_;
    Length height_;
    std::vector<Footprint> troops_;
    BoxTree troop_boxes_;  // the boxes of `troops_`, with their indices in it
    BoxTree taken_;        // the space taken by troops, labels and leader lines
    BoxTree written_;      // the space taken by labels alone
    std::vector<Box> taken_boxes_;
    mutable std::vector<Box> lately_met_;  // What was in the way of one try is usually in the way of the next.
};

}  // namespace galloper::report
