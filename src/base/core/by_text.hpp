#pragma once

// A hash table whose keys are text, for where a `std::map` is too slow. Its order differs between libraries, so
// nothing that is stored or shown may depend on going through it.

#include <string>
#include <string_view>
#include <unordered_map>

namespace galloper::inline base {

// It lets a key be looked up by a `string_view`, with no copy.
struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
};

template <class T>
using ByText = std::unordered_map<std::string, T, TextHash, std::equal_to<>>;

}  // namespace galloper::inline base
