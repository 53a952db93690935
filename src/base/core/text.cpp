#include "base/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

#include "base/core/unicode.hpp"

namespace galloper::inline base {
namespace {

// The characters are listed by hand, because Unicode's compatibility forms leave curly quotes and turn 1½ into
// 11⁄2.
char32_t plain_punctuation(char32_t code) {
    if (code == 0x2018 || code == 0x2019 || code == 0x201A || code == 0x2032 || code == 0xB4) return '\'';
    if (code == 0x201C || code == 0x201D || code == 0x201E || code == 0x2033) return '"';
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212) return '-';
    return code >= 0x80 && is_space(code) ? ' ' : code;
}

std::string without_accents(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; }))
        return std::string(text);
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        const std::optional<char32_t> code = take_character(rest);
        if (!code) return std::string(text);
        plain += as_utf8(plain_punctuation(*code));
    }
    return without_case_or_accents(plain);
}

bool has_only_letters_beyond_ascii(std::string_view text) {
    while (!text.empty()) {
        const std::optional<char32_t> code = take_character(text);
        if (!code || (*code >= 0x80 && !is_letter_mark_or_digit(*code))) return false;
    }
    return true;
}

// Returns the edit distance. Swapping two neighbouring letters counts as one slip.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::string fold(std::string_view text) {
    std::string folded = without_accents(text);
    char* const begin = folded.data();
    char* end = begin;
    for (const char c : std::string_view(folded)) {
        if (c != ' ' && c != '\t' && c != '\n')
            *end++ = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        else if (end > begin && end[-1] != ' ')
            *end++ = ' ';
    }
    if (end > begin && end[-1] == ' ') --end;
    folded.erase(static_cast<std::size_t>(end - begin));
    return folded;
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\n");
    if (first == npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\n") - first + 1);
}

std::string_view without_full_stop(std::string_view text) {
    text = trim(text);
    return text.size() > 1 && text.ends_with('.') ? trim(text.substr(0, text.size() - 1)) : text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = text.find(from); at != npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string join(const Strings& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) text.append(i == 0 ? "" : separator).append(parts[i]);
    return text;
}

std::string list_with(const Strings& parts, std::string_view conjunction) {
    if (parts.size() < 2) return join(parts, "");
    return fmt::format("{} {} {}", join({parts.begin(), parts.end() - 1}, ", "), conjunction, parts.back());
}

std::string list_of_at_most(std::size_t most, Strings parts, std::string_view more) {
    if (const std::size_t all = parts.size(); all > most) {
        parts.resize(most - 1);
        parts.push_back(fmt::format("{} {}", all - parts.size(), more));
    }
    return list_with(parts, "and");
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", with_commas(count), count == 1 ? one : many);
}

std::string with_commas(int number) {
    if (number < 1000) return std::to_string(number);
    return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

// The signs are those of RFC 5322. A mail server could take a leading `-`, `|` or `/` for an option, a program or a
// file, and a mail program would decode `=?`.
bool is_mail_address(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '@');
    const auto is_made_of = [](std::string_view part, std::string_view signs) {
        return !part.empty() && std::ranges::all_of(part, [&](char c) {
            return is_letter(c) || is_digit(c) || signs.find(c) != npos;
        });
    };
    return parts.size() == 2 && text.size() < 255 && is_made_of(parts[0], ".!#$%&'*+-/=?^_`{|}~") &&
           is_made_of(parts[1], ".-_") && text.find_first_of("-|/") != 0 && text.find("=?") == npos &&
           has_only_letters_beyond_ascii(text);
}

std::string_view start_of(std::string_view utf8, std::size_t bytes) {
    while (bytes > 0 && bytes < utf8.size() && (static_cast<unsigned char>(utf8[bytes]) & 0xC0U) == 0x80) --bytes;
    return utf8.substr(0, bytes);
}

std::string valid_utf8(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) text += as_utf8(take_character(bytes).value_or(U'\uFFFD'));
    return text;
}

int count_characters(std::string_view utf8) {
    return static_cast<int>(
        std::ranges::count_if(utf8, [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; }));
}

std::optional<std::string> nearest_spelling(std::string_view typed, const Strings& candidates) {
    const std::string wanted = fold(start_of(typed, 200));
    const std::size_t allowed = wanted.size() < 8 ? 1 : wanted.size() / 4;
    std::optional<std::tuple<std::size_t, std::string>> best;
    for (const std::string& candidate : candidates) {
        const std::string folded = fold(candidate);
        const bool shortened = wanted.size() >= 3 && (" " + folded).find(" " + wanted) != npos;
        // A short word that begins with another letter, as `ridge` and `bridge` do, is another word.
        const bool is_another_word = wanted.size() < 7 && !wanted.empty() && !folded.empty() &&
                                     !is_digit(wanted[0]) && wanted[0] != folded[0] &&
                                     (folded.size() < 2 || wanted[0] != folded[1] || wanted[1] != folded[0]);
        // A whole word more or less is a likelier slip than several letters.
        const auto has_words = [](const std::string& all, const std::string& some) {
            return (" " + all + " ").find(" " + some + " ") != npos;
        };
        const bool by_a_word =
            std::min(wanted.size(), folded.size()) >= 5 && (has_words(folded, wanted) || has_words(wanted, folded));
        const std::size_t slips = std::min(is_another_word ? allowed + 1 : edit_distance(wanted, folded),
                                           by_a_word   ? std::min<std::size_t>(2, allowed - 1)
                                           : shortened ? allowed
                                                       : allowed + 1);
        const std::tuple rank{slips, candidate};
        if (slips <= allowed && slips < wanted.size() && (!best || rank < *best)) best = rank;
    }
    if (!best) return std::nullopt;
    return std::get<1>(*best);
}

std::string suggest(std::string_view typed, const Strings& candidates, std::string_view otherwise) {
    const auto is_known = [&](std::string_view part) {
        return std::ranges::any_of(candidates,
                                   [name = fold(part)](const std::string& each) { return fold(each) == name; });
    };
    if (typed.find(',') != npos && std::ranges::all_of(split(start_of(typed, 200), ','), is_known))
        return "That is several names. Give each a line of its own.";
    const auto nearest = nearest_spelling(typed, candidates);
    return nearest ? fmt::format("Did you mean `{}`?", *nearest) : std::string(otherwise);
}

std::string suggest_one_of(std::string_view typed, const Strings& candidates) {
    Strings named = candidates;
    std::erase(named, "");
    if (named.empty()) return "There are none to choose from, so leave it out.";
    return suggest(typed, named, fmt::format("Use {}.", list_with(named, "or")));
}

}  // namespace galloper::inline base
