#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "core/shape.hpp"
#include "core/text.hpp"
#include "rules/modifier.hpp"
#include "rules/troops.hpp"

namespace galloper {

enum class Cover : std::uint8_t { Open, Soft, Hard };

template <>
struct Words<Cover> {
    static constexpr std::array list{"open", "soft cover", "hard cover"};
};

enum class Effect : std::uint8_t { Screen, Height, Road, Entry, Streets, Anchor };

template <>
struct Words<Effect> {
    static constexpr std::array list{"screen", "height", "road", "entry", "streets", "anchor"};
};

struct TerrainKind {
    std::string name;
    Shape shape = Shape::Area;
    Flags<Effect> effects;
    Cover cover = Cover::Open;
    std::map<Arm, int> speed;  // percent; full speed if absent
    Length costs;              // to cross a line
    Flags<Arm> closed_to;
    Names crossed_by;
    std::string drawn_as;
    int garrison = 0;                  // how many units of foot it holds
    std::vector<TraitTest> disorders;  // these troops, as they enter
    std::vector<TraitTest> bars;       // these, except by road
    std::optional<Length> widest;
};

}  // namespace galloper
