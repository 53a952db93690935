#pragma once

#include <string>

#include "core/onlooker.hpp"

namespace galloper {

// Packs the game's repository if it has many loose objects, or has `in_background` do it where that is given and
// git's settings allow. A failure is only a warning, since the game is as sound unpacked.
void pack_if_due(const std::string& folder, const Onlooker& onlooker, const std::function<void()>& in_background);

}  // namespace galloper
