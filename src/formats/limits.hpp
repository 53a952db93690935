#pragma once

#include <cstddef>
#include <optional>

#include "core/diagnostic.hpp"

namespace galloper {

// Each is far above any real game, and low enough that a file which is past it is refused at once.
inline constexpr std::size_t largest_file = 4U << 20U;  // bytes, of one that a person writes
inline constexpr std::size_t largest_report = 256U << 20U;
inline constexpr std::size_t longest_line = 100'000;  // bytes
inline constexpr std::size_t deepest_nesting = 32;
inline constexpr std::size_t most_values = 400'000;  // in a file, keys included
inline constexpr std::size_t longest_list = 20'000;  // or entries under one key
inline constexpr std::size_t most_units = 12'000;
inline constexpr std::size_t most_terrain = 5'000;
inline constexpr std::size_t most_objectives = 1'000;
inline constexpr std::size_t most_commands = 1'000;   // of a side
inline constexpr std::size_t most_points = 1'000;     // of an area or a line
inline constexpr std::size_t most_order_lines = 200;  // in one list
inline constexpr int most_turns = 10'000;

// The first limit that the text is past, as far as that shows without parsing. yaml-cpp reads a long way ahead, and
// would fill the memory before it came to the fault.
std::optional<Diagnostic> excess_in(const std::string& file, std::string_view text);

}  // namespace galloper
