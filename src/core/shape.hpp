#pragma once

#include <array>
#include <cstdint>

#include "core/words.hpp"

namespace galloper {

enum class Shape : std::uint8_t { Area, Line, Spot };

// Each word is also the key that gives a feature of that shape in a scenario.
template <>
struct Words<Shape> {
    static constexpr std::array list{"area", "line", "at"};
};

}  // namespace galloper
