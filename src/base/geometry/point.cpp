#include "base/geometry/point.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "base/core/text.hpp"

namespace galloper::inline base {
namespace {

// The sines come from a table, because the last digit of std::sin differs between libraries.
constexpr std::array<std::int32_t, 91> quarter_sines{
    0,      17452,  34899,  52336,  69756,  87156,  104528, 121869, 139173, 156434, 173648, 190809, 207912,
    224951, 241922, 258819, 275637, 292372, 309017, 325568, 342020, 358368, 374607, 390731, 406737, 422618,
    438371, 453990, 469472, 484810, 500000, 515038, 529919, 544639, 559193, 573576, 587785, 601815, 615661,
    629320, 642788, 656059, 669131, 681998, 694658, 707107, 719340, 731354, 743145, 754710, 766044, 777146,
    788011, 798636, 809017, 819152, 829038, 838671, 848048, 857167, 866025, 874620, 882948, 891007, 898794,
    906308, 913545, 920505, 927184, 933580, 939693, 945519, 951057, 956305, 961262, 965926, 970296, 974370,
    978148, 981627, 984808, 987688, 990268, 992546, 994522, 996195, 997564, 998630, 999391, 999848, 1000000};

// There is one for each degree of a turn and a quarter, so that a cosine can be looked up too.
constexpr std::array<std::int32_t, 450> sines = [] {
    std::array<std::int32_t, 450> all{};
    for (std::size_t degrees = 0; degrees < all.size(); ++degrees) {
        const std::size_t half = degrees % 180;
        all[degrees] = quarter_sines[half <= 90 ? half : 180 - half] * (degrees % 360 < 180 ? 1 : -1);
    }
    return all;
}();

constexpr std::array<std::string_view, 16> compass{"N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE",
                                                   "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW"};

Bearing compass_point(std::size_t index) {
    return Bearing(static_cast<int>(divide_rounded(45 * static_cast<std::int64_t>(index), 2)));
}

int first_quadrant_bearing(std::int64_t east, std::int64_t north) {
    const auto miss = [&](std::size_t degrees) { return north * sines[degrees] - east * sines[degrees + 90]; };
    std::size_t low = 0;
    for (const std::size_t stride : {45, 22, 11, 6, 3, 2, 1})
        low += miss(std::min<std::size_t>(low + stride, 90)) < 0 ? stride : 0;
    return static_cast<int>(std::abs(miss(low)) <= std::abs(miss(low + 1)) ? low : low + 1);
}

}  // namespace

std::int64_t sine(Bearing bearing) {
    return sines[static_cast<std::size_t>(bearing.degrees())];
}

std::int64_t cosine(Bearing bearing) {
    return sines[static_cast<std::size_t>(bearing.degrees()) + 90];
}

// The estimate is corrected in integers, so the result is the same on every machine.
std::int64_t rounded_root(std::int64_t square) {
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
    while (root * root > square) --root;
    while ((root + 1) * (root + 1) <= square) ++root;
    return root + (square - root * root > root ? 1 : 0);
}

Length distance(Point from, Point to) {
    const Point way = to - from;
    return {rounded_root(way.x * way.x + way.y * way.y)};
}

Bearing bearing_to(Point from, Point to) {
    const Point way = to - from;
    const int acute = first_quadrant_bearing(std::abs(way.x), std::abs(way.y));
    const int eastern = way.y >= 0 ? acute : 180 - acute;
    return Bearing(way.x >= 0 ? eastern : -eastern);
}

int turn_between(Bearing from, Bearing to) {
    const int clockwise = to.turned(-from.degrees()).degrees();
    return clockwise > 180 ? clockwise - 360 : clockwise;
}

Point step(Point from, Bearing bearing, Length length) {
    return point_at({from, bearing}, {length, {}});
}

Point towards(Point from, Point to, Length length) {
    const std::int64_t whole = distance(from, to).mils;
    if (whole == 0) return from;
    const Point way = to - from;
    return from + Point{divide_rounded(way.x * length.mils, whole), divide_rounded(way.y * length.mils, whole)};
}

Point midpoint(Point from, Point to) {
    return {(from.x + to.x) / 2, (from.y + to.y) / 2};
}

Point centroid(const std::vector<Point>& points) {
    Point sum;
    for (const Point point : points) sum = sum + point;
    return {divide_rounded(sum.x, std::ssize(points)), divide_rounded(sum.y, std::ssize(points))};
}

Offset offset_from(Pose origin, Point point) {
    const Point way = point - origin.at;
    const std::int64_t sin = sine(origin.facing);
    const std::int64_t cos = cosine(origin.facing);
    return {{divide_rounded(way.x * sin + way.y * cos, sine_scale)},
            {divide_rounded(way.x * cos - way.y * sin, sine_scale)}};
}

Point point_at(Pose origin, Offset offset) {
    const std::int64_t sin = sine(origin.facing);
    const std::int64_t cos = cosine(origin.facing);
    return origin.at + Point{divide_rounded(offset.ahead.mils * sin + offset.right.mils * cos, sine_scale),
                             divide_rounded(offset.ahead.mils * cos - offset.right.mils * sin, sine_scale)};
}

std::optional<int> parse_degrees(std::string_view text) {
    std::string number = fold(text);
    if (std::ranges::none_of(number, is_digit)) return std::nullopt;
    for (const std::string_view unit : {"degrees", "degree", "deg", "°"}) number = replace_all(number, unit, "");
    // A length is the same kind of decimal number, so long as it has no inch mark.
    const std::optional<Length> read = parse_length(number);
    if (!read || read->mils < 0 || !is_digit(trim(number).back())) return std::nullopt;
    return static_cast<int>(divide_rounded(read->mils, 1000));
}

std::optional<Bearing> parse_bearing(std::string_view text) {
    if (const auto degrees = parse_degrees(text))
        return *degrees <= 360 ? std::optional(Bearing(*degrees)) : std::nullopt;
    std::string letters = fold(text);
    for (const std::string_view name : {"north", "south", "east", "west"})
        letters = replace_all(letters, name, name.substr(0, 1));
    std::erase_if(letters, [](char c) { return c == ' ' || c == '-'; });
    const auto in_lower_case = [](char capital) { return capital - 'A' + 'a'; };
    for (std::size_t i = 0; i < compass.size(); ++i) {
        if (std::ranges::equal(letters, compass.at(i), {}, {}, in_lower_case)) return compass_point(i);
    }
    return std::nullopt;
}

std::string bearing_text(Bearing bearing) {
    const auto nearest =
        static_cast<std::size_t>(divide_rounded(2 * std::int64_t{bearing.degrees()}, 45)) % compass.size();
    return bearing == compass_point(nearest) ? std::string(compass.at(nearest))
                                             : std::to_string(bearing.degrees()) + "°";
}

std::string compass_words(Bearing bearing) {
    constexpr std::array names{"north", "north-east", "east", "south-east",
                               "south", "south-west", "west", "north-west"};
    return names.at(static_cast<std::size_t>(divide_rounded(bearing.degrees(), 45) % 8));
}

std::string point_text(Point point) {
    return "(" + about_inches({point.x}) + ", " + about_inches({point.y}) + ")";
}

std::optional<Point> parse_point(std::string_view text) {
    if ((text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']')))
        text = trim(text.substr(1, text.size() - 2));
    for (const std::string_view mark : {";", ", ", ",", " "}) {
        const std::size_t at = text.find(mark);
        if (at == npos) continue;
        const std::optional<Length> x = at == text.rfind(mark) ? parse_length(text.substr(0, at)) : std::nullopt;
        const std::optional<Length> y = parse_length(text.substr(at + mark.size()));
        const bool is_sound = x && y && magnitude(*x) <= longest_table && magnitude(*y) <= longest_table;
        return is_sound ? std::optional(Point{x->mils, y->mils}) : std::nullopt;
    }
    return std::nullopt;
}

}  // namespace galloper::inline base
