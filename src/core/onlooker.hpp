#pragma once

#include <functional>
#include <string_view>

namespace galloper {

using Telling = std::function<void(std::string_view)>;

// Whoever is waiting for a command.
struct Onlooker {
    Telling warn = [](std::string_view /*lines*/) {};
    Telling progress = [](std::string_view /*doing*/) {};  // each replaces the last
};

}  // namespace galloper
