#pragma once

// Converts between an enum's values and the words that files and reports use for them.

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace galloper::inline base {

// The word for each value of an enum, in the enum's order. An enum has words if a function is declared beside it:
// `constexpr auto spellings(Arm) { return std::array{"infantry", ...}; }`.
template <class Enum>
inline constexpr auto word_list = [] {
    constexpr auto spelt = spellings(Enum{});
    std::array<std::string_view, spelt.size()> words;
    for (std::size_t i = 0; i < words.size(); ++i) words[i] = spelt[i];
    return words;
}();

template <class Enum>
constexpr std::string_view word(Enum value) {
    return word_list<Enum>.at(static_cast<std::size_t>(value));
}

template <class Enum>
constexpr std::optional<Enum> from_word(std::string_view text) {
    for (std::size_t i = 0; i < word_list<Enum>.size(); ++i) {
        if (text == word_list<Enum>.at(i)) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

template <class Enum>
std::vector<std::string> all_words() {
    return {word_list<Enum>.begin(), word_list<Enum>.end()};
}

template <class Enum>
std::vector<Enum> all_values() {
    std::vector<Enum> values(word_list<Enum>.size());
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
    return values;
}

}  // namespace galloper::inline base
