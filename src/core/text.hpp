#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace galloper {

using Names = std::vector<std::string>;

// What a search of text gives when it finds nothing.
inline constexpr std::size_t nowhere = std::string_view::npos;

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

// Bytes outside ASCII count as letters.
constexpr bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0x80;
}

// The form in which names and words are compared: no case, accents, repeated spaces or fancy punctuation.
std::string fold(std::string_view text);

std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string join(const Names& parts, std::string_view separator);
std::string list_with(const Names& parts, std::string_view conjunction);  // a, b and c
// Cut to so many, the last of which counts the rest: `a, b and 7 more units`.
std::string list_of_at_most(std::size_t most, Names parts, std::string_view more);
std::string capitalised(std::string text);
std::string counted(int count, std::string_view one, std::string_view many);  // 1 gun, 1,200 men
std::string with_commas(int number);
int count_characters(std::string_view utf8);

// One bare address, with nothing in it that a header or a command line could take for more.
bool is_mail_address(std::string_view text);

// The candidate that a slip of the fingers, or a shortened name, most likely meant.
std::optional<std::string> nearest_spelling(std::string_view typed, const Names& candidates);

// "Did you mean ...?" if a candidate is near enough, and otherwise the given advice.
std::string suggest(std::string_view typed, const Names& candidates, std::string_view otherwise);

// As above, and the advice is to use one of the candidates.
std::string suggest_one_of(std::string_view typed, const Names& candidates);

}  // namespace galloper
