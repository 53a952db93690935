#pragma once

// Measures JSON that has come from outside, before it is parsed. The library copies and prints a tree by recursion,
// so one that is nested without limit would overflow the stack.

#include <cstddef>
#include <string_view>

namespace galloper::io {

// This leaves room for a report to hold rules that are nested as deeply as a file may be.
inline constexpr std::size_t deepest_json = 64;

struct JsonExtent {
    std::size_t depth = 0;      // The most lists and objects that are open at once.
    double largest_number = 0;  // Its sign is left out.
};

// Measures the first list or object in the text, which need not be sound JSON.
JsonExtent extent_of_json(std::string_view text);

}  // namespace galloper::io
