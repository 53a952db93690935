#include "base/core/length.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/core/text.hpp"

namespace galloper::inline base {
namespace {

std::optional<std::int64_t> digits(std::string_view text) {
    if (text.empty() || text.size() > 9 || !std::ranges::all_of(text, is_digit)) return std::nullopt;
    std::int64_t value = 0;
    for (const char digit : text) value = value * 10 + (digit - '0');
    return value;
}

int take_sign(std::string_view& text) {
    const int sign = text.starts_with('-') ? -1 : 1;
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    return sign;
}

std::string_view without_unit(std::string_view text, std::initializer_list<std::string_view> units) {
    for (const std::string_view unit : units) {
        if (text.ends_with(unit)) return trim(text.substr(0, text.size() - unit.size()));
    }
    return text;
}

}  // namespace

std::optional<Length> parse_length(std::string_view text) {
    const std::string folded = fold(text);
    std::string_view number = without_unit(folded, {"inches", "inch", "in", "\"", "''"});
    const int sign = take_sign(number);
    const std::size_t mark = std::min(number.find_first_of(".,"), number.size());
    std::string fraction(number.substr(std::min(mark + 1, number.size())));
    // 1,500 may be one and a half or fifteen hundred.
    if (number.find(',') != npos && fraction.size() == 3) return std::nullopt;
    if ((mark == 0 && fraction.empty()) || !std::ranges::all_of(fraction, is_digit)) return std::nullopt;
    fraction.resize(4, '0');
    const auto whole = mark == 0 ? std::optional<std::int64_t>(0) : digits(number.substr(0, mark));
    if (!whole) return std::nullopt;
    return Length{sign * (*whole * 1000 + divide_rounded(digits(fraction).value_or(0), 10))};
}

std::optional<int> parse_whole(std::string_view text) {
    const std::string folded = fold(text);
    std::string_view number = without_unit(without_unit(folded, {"%"}), {".0", ".00", ",0", ",00"});
    const int sign = take_sign(number);
    std::string plain(number);
    // 6.000 may be six or six thousand.
    const std::string_view marks = plain.ends_with("000") ? ", '" : ", '.";
    if (plain.size() > 4 && plain.front() != '0' && marks.find(plain[plain.size() - 4]) != npos)
        plain.erase(plain.size() - 4, 1);
    const auto value = digits(plain);
    if (!value) return std::nullopt;
    return sign * static_cast<int>(*value);
}

std::string exact_inches(Length length) {
    const std::int64_t mils = magnitude(length).mils;
    std::array<char, 24> text{'-'};
    char* end = std::to_chars(text.data() + (length.mils < 0 ? 1 : 0), &text[20], mils / 1000).ptr;
    if (mils % 1000 != 0) *end++ = '.';
    for (auto fraction = static_cast<unsigned>(mils % 1000); fraction != 0; fraction = fraction % 100 * 10)
        *end++ = static_cast<char>('0' + fraction / 100);
    return {text.data(), end};
}

std::string about_inches(Length length) {
    return exact_inches(length / 100 * 100);
}

}  // namespace galloper::inline base
