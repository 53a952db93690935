#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace galloper {

// Specialise with `static constexpr std::array list{...}`: the one spelling of each value, in the enum's order.
template <class Enum>
struct Words;

template <class Enum>
constexpr std::string_view word(Enum value) {
    return Words<Enum>::list.at(static_cast<std::size_t>(value));
}

template <class Enum>
constexpr std::optional<Enum> from_word(std::string_view text) {
    for (std::size_t i = 0; i < Words<Enum>::list.size(); ++i) {
        if (text == Words<Enum>::list.at(i)) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

template <class Enum>
std::vector<std::string> all_words() {
    return {Words<Enum>::list.begin(), Words<Enum>::list.end()};
}

template <class Enum>
std::vector<Enum> all_values() {
    std::vector<Enum> values(Words<Enum>::list.size());
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
    return values;
}

}  // namespace galloper
