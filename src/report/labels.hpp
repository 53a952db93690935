#pragma once

#include <optional>
#include <string>

#include "ground/box_tree.hpp"
#include "ground/footprint.hpp"
#include "ground/ground.hpp"

namespace galloper {

struct Label {
    std::string text;
    Point middle;
    Point foot;  // its nearest point to what it names, towards which it shrinks as the map is enlarged
    int slant = 0;
    std::optional<Point> thread;  // the far end of a line from the foot, if it is not plainly beside its unit
};

// Finds places on a map for labels, clear of the troops and of each other.
class LabelLayout {
public:
    LabelLayout(Table table, Length text_height) : table_(table), height_(text_height) {}

    void reserve(const Footprint& footprint);

    std::optional<Label> over(const std::string& text, Point at);

    // Touching it, and so clear of other troops that it cannot be taken for theirs.
    std::optional<Label> beside(const std::string& text, const Footprint& thing);

    std::optional<Label> threaded_to(const std::string& text, const Footprint& thing);
    std::optional<Label> along(const std::string& text, const Polyline& line);

private:
    [[nodiscard]] Point half_size(const std::string& text) const;
    [[nodiscard]] std::vector<Box> boxes_of(const Footprint& footprint) const;
    [[nodiscard]] bool is_free(const Box& box) const;
    [[nodiscard]] bool could_be_mistaken(const Box& box, const Footprint& thing) const;
    [[nodiscard]] int crossings_of(Segment thread) const;
    void write_in(const Box& box);

    Table table_;
    Length height_;
    std::vector<Footprint> troops_;
    BoxTree manned_;   // the same, by their places in that list
    BoxTree taken_;    // by troops, labels and threads
    BoxTree written_;  // by labels alone
};

}  // namespace galloper
