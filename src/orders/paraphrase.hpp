#pragma once

#include "view/view.hpp"

namespace galloper {

enum class Audience : std::uint8_t { Troops, Blocks };

// A line in plain words, made from its meaning and not its text, so that a misunderstanding shows.
std::string paraphrase(const View& view, const Line& line, Audience audience);

}  // namespace galloper
