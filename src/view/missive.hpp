#pragma once

#include <optional>
#include <string>

#include "core/point.hpp"
#include "core/words.hpp"

namespace galloper {

// One player's words to another, or to the umpire.
struct Missive {
    std::string from;
    std::string to;
    int turn = 0;  // in which it was sent
    std::string text;
    bool has_sketch = false;  // of all that its sender knew
    bool captured = false;
};

enum class Whereabouts : std::uint8_t { Riding, Arrived, Captured, Stopped, Returning };
template <>
struct Words<Whereabouts> {
    static constexpr std::array list{"on the road", "arrived", "captured", "stopped", "riding back"};
};

// A missive on its way, as the umpire knows it.
struct Ride {
    int number = 0;
    Missive missive;
    std::optional<Point> at;
    Whereabouts whereabouts = Whereabouts::Riding;
    std::string reader;  // once it has arrived, or been captured
    bool held = false;   // it is not handed in until the umpire has passed it

    [[nodiscard]] bool is_on_the_road() const {
        return whereabouts == Whereabouts::Riding || whereabouts == Whereabouts::Returning;
    }
};

}  // namespace galloper
