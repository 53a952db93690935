#pragma once

#include "report/templates.hpp"
#include "view/setting.hpp"

namespace galloper {

// The styles, the terrain and the frame that one page's maps draw on. There is more than one ground only if a
// ruling has changed the terrain.
class Grounds {
public:
    explicit Grounds(const Setting& setting) : setting_(setting), terrains_{setting.field->ground().features()} {}

    // What follows `ground` in the id of the one with this terrain, which is added if it is new.
    std::string ending_for(const Features& terrain);

    [[nodiscard]] std::string svg(const Templates& templates) const;

    // The kinds of terrain that are on any of them, and what each does.
    [[nodiscard]] std::vector<Slots> legend() const;

private:
    const Setting& setting_;
    std::vector<Features> terrains_;
};

}  // namespace galloper
