#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "core/shape.hpp"
#include "core/text.hpp"
#include "rules/troops.hpp"

namespace galloper {

enum class Cover : std::uint8_t { Open, Soft, Hard };

template <>
struct Words<Cover> {
    static constexpr std::array list{"open", "soft cover", "hard cover"};
};

enum class Effect : std::uint8_t { Screen, Height, Road, Entry };

template <>
struct Words<Effect> {
    static constexpr std::array list{"screen", "height", "road", "entry"};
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
};

}  // namespace galloper
