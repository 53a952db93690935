// Takes one of the fuzzer's inputs apart, for the targets that need more than one thing from it.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace galloper::fuzz {

// An input that stands for several files, requests or replies has this between them.
inline constexpr char form_feed = '\f';

// Removes the text as far as the first separator, and returns it without the separator.
inline std::string take_up_to(char separator, std::string_view& text) {
    const std::string_view start = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(start.size() + 1, text.size()));
    return std::string(start);
}

}  // namespace galloper::fuzz
