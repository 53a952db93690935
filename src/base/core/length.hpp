#pragma once

// Distances on the table as whole numbers, so that no result depends on floating point. It also reads and writes
// numbers as people type them.

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace galloper::inline base {

// Halves round away from zero, so that a mirrored table gives mirrored results.
constexpr std::int64_t divide_rounded(std::int64_t top, std::int64_t bottom) {
    const std::int64_t half = (bottom < 0 ? -bottom : bottom) / 2;
    return (top + (top < 0 ? -half : half)) / bottom;
}

// A distance on the table, in thousandths of an inch.
struct Length {
    std::int64_t mils = 0;

    auto operator<=>(const Length&) const = default;
    constexpr Length operator-() const { return {-mils}; }
    constexpr Length operator+(Length other) const { return {mils + other.mils}; }
    constexpr Length operator-(Length other) const { return {mils - other.mils}; }
    constexpr Length operator*(std::int64_t times) const { return {mils * times}; }
    constexpr Length operator/(std::int64_t parts) const { return {divide_rounded(mils, parts)}; }
    constexpr Length& operator+=(Length other) { return *this = *this + other; }
    constexpr Length& operator-=(Length other) { return *this = *this - other; }
};

constexpr Length percent_of(Length length, int percent) {
    return length * percent / 100;
}
constexpr Length magnitude(Length length) {
    return length.mils < 0 ? -length : length;
}

consteval Length operator""_in(unsigned long long inches) {
    return {static_cast<std::int64_t>(inches) * 1000};
}
consteval Length operator""_mil(unsigned long long mils) {
    return {static_cast<std::int64_t>(mils)};
}

// Beyond this the geometry library's integer predicates stop being exact.
inline constexpr Length longest_table = 4000_in;

// Reads `6`, `-6.25`, `6,25`, `6"` or `6 in`.
std::optional<Length> parse_length(std::string_view text);

// Reads `80`, `+080`, `80%`, `1,200` or `1.200`, always as decimal.
std::optional<int> parse_whole(std::string_view text);

std::string exact_inches(Length length);  // 6.125
std::string about_inches(Length length);  // 6.1

}  // namespace galloper::inline base
