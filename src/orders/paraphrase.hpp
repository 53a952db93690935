#pragma once

#include "view/view.hpp"

namespace galloper {

// A line in plain words, made from its meaning and not its text, so that a misunderstanding shows.
std::string paraphrase(const View& view, const Line& line);

}  // namespace galloper
