#pragma once

// Several ways of saying one thing, for the parser to look for. They are written with `|` between them.

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace galloper::orders {

class Phrases {
public:
    // The parser tries dozens of these at each word, and nearly all fail. So the compiler notes how each begins.
    consteval Phrases(const char* text = "") : text_(text) {
        for (std::string_view rest = text; !rest.empty();) {
            first_words_ |= bit_for(rest.substr(0, rest.find_first_of(" |")));
            rest.remove_prefix(std::min(rest.find('|'), rest.size() - 1) + 1);
        }
    }

    [[nodiscard]] constexpr std::string_view text() const { return text_; }
    [[nodiscard]] bool may_begin_with(std::string_view word) const { return (first_words_ & bit_for(word)) != 0; }

private:
    static constexpr std::uint64_t bit_for(std::string_view word) {
        const auto letter = [](char c) { return static_cast<unsigned char>(c); };
        return word.empty()
                   ? 0
                   : 1ULL << ((letter(word.front()) * 7U + letter(word.back()) * 3U + word.size() * 11U) % 64U);
    }

    const char* text_;
    std::uint64_t first_words_ = 0;
};

// A row of a table of wordings.
template <class Meaning>
struct PhrasesFor {
    Meaning meaning;
    Phrases phrases;
};

}  // namespace galloper::orders
