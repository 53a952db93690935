#pragma once

#include <optional>
#include <string>

#include "ground/box_tree.hpp"
#include "ground/footprint.hpp"
#include "ground/ground.hpp"

namespace galloper {

// Finds places on a map for labels, clear of the troops and of each other.
class LabelLayout {
public:
    LabelLayout(Table table, Length text_height) : table_(table), height_(text_height) {}

    void reserve(const Footprint& footprint);

    // The middle of a free place, as near to the thing as there is one.
    std::optional<Point> place(const std::string& text, const Box& beside);

    // The same, but on top of the thing if that is free.
    std::optional<Point> place_over(const std::string& text, Point at);

private:
    [[nodiscard]] Point half_size(const std::string& text) const;
    bool take(Point middle, Point half);

    Table table_;
    Length height_;
    BoxTree taken_;
};

}  // namespace galloper
