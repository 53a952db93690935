#include "rules/lexicon.hpp"

#include <fmt/core.h>

#include <array>

#include "core/lists.hpp"

namespace galloper {
namespace {

constexpr std::array other_measures{"cm",  "mm",    "m",    "metres", "meters", "yards",
                                    "yds", "paces", "feet", "foot",   "ft"};

bool inches_at(const Tokens& tokens, std::size_t place) {
    const auto word = tokens.ahead(place);
    return word == "inches" || word == "inch" || (word == "in" && tokens.ends_phrase(place + 1));
}

bool is_fraction(std::string_view word) {
    return word.size() == 3 && is_digit(word[0]) && word[1] == '/' && is_digit(word[2]);
}

template <class T>
const T* try_name(Tokens& tokens, const Glossary<T>& glossary) {
    const auto match = glossary.match(tokens);
    if (!match) return tokens.take("the") ? try_name(tokens, glossary) : nullptr;
    if (!tokens.ends_phrase(match->words)) return nullptr;
    tokens.skip(match->words);
    return match->meaning;
}

// A whole name with stray words after it is a different slip from a misspelt one.
template <class T>
[[noreturn]] void unknown_name(Tokens& tokens, const Glossary<T>& glossary, std::string_view what,
                               std::string_view advice) {
    const std::string typed = tokens.typed(tokens.phrase_length());
    if (const auto match = glossary.match(tokens); match && !nearest_spelling(typed, glossary.names())) {
        const std::string name = tokens.typed(match->words);
        tokens.skip(match->words);
        tokens.slip(fmt::format("`{}` means nothing after `{}`", tokens.typed(tokens.phrase_length()), name),
                    "Remove it, or put it on a line of its own.");
    }
    tokens.expected(what, suggest(typed, glossary.names(), advice));
}

// Three, where a comma stands between digits with no space.
std::size_t words_in_number(const Tokens& tokens) {
    const bool has_comma = tokens.ahead(1) == "," && tokens.left() > 2 && is_digit(tokens.ahead(2).front());
    return has_comma && tokens.typed(3).find(' ') == nowhere ? 3 : 1;
}

}  // namespace

Place take_place(Tokens& tokens, const Lexicon& lexicon) {
    if (const Place* place = try_name(tokens, lexicon.places)) return *place;
    if (tokens.take("(")) {
        std::size_t words = 0;
        while (words < tokens.left() && tokens.ahead(words) != ")") ++words;
        const std::optional<Point> point = words < tokens.left() ? parse_point(tokens.typed(words)) : std::nullopt;
        if (!point)
            tokens.slip("a position is two numbers in brackets",
                        "Write it like `(40, 14.5)`: inches east, then inches north, with a point for decimals.");
        tokens.skip(words + 1);
        return {.at = *point};
    }
    if (parse_length(tokens.peek())) tokens.slip("a position needs brackets", "Write it like `(40, 14)`.");
    if (lexicon.enemies.match(tokens))
        tokens.expected("a place", "To close with an enemy use `charge`, or give a position like `(40, 14)`.");
    unknown_name(tokens, lexicon.places, "a place on the map",
                 "Use a name from the map, or a position like `(40, 14)`.");
}

ContactId take_enemy(Tokens& tokens, const Lexicon& lexicon) {
    if (const ContactId* contact = try_name(tokens, lexicon.enemies)) return *contact;
    if (lexicon.friends.find(tokens.typed(tokens.phrase_length())) != nullptr) {
        tokens.slip(fmt::format("`{}` is on your own side", tokens.typed(tokens.phrase_length())),
                    "Name an enemy by the label in your report, like `E1`.");
    }
    unknown_name(tokens, lexicon.enemies, "an enemy that you know of",
                 "Use a label or a name from the contacts in your report, like `E1`.");
}

std::string take_friend(Tokens& tokens, const Lexicon& lexicon) {
    if (const std::string* name = try_name(tokens, lexicon.friends)) return *name;
    if (tokens.take("our")) return take_friend(tokens, lexicon);
    unknown_name(tokens, lexicon.friends, "a unit on your side", "Use a name from your roster.");
}

const Formation* try_formation(Tokens& tokens, const Lexicon& lexicon) {
    const Formation* longest = nullptr;
    for (const Formation& formation : lexicon.rules->formations) {
        if (tokens.sees(formation.name) && (longest == nullptr || formation.name.size() > longest->name.size()))
            longest = &formation;
    }
    if (longest != nullptr) tokens.take(longest->name);
    if (longest != nullptr || !lexicon.rules->blocks) return longest;
    if (tokens.take("field formation") || tokens.take("field")) return &lexicon.rules->blocks->field;
    return tokens.take("march column") ? &lexicon.rules->blocks->column : nullptr;
}

const Formation* take_formation(Tokens& tokens, const Lexicon& lexicon) {
    if (const Formation* formation = try_formation(tokens, lexicon)) return formation;
    tokens.expected("a formation", suggest_one_of(tokens.peek(), names_of(lexicon.rules->formations)));
}

Length take_distance(Tokens& tokens) {
    const std::size_t words = words_in_number(tokens);
    const auto length = parse_length(replace_all(tokens.peek(words), " ", ""));
    if (!length && words > 1)
        tokens.slip("this comma may mark thousands or decimals", "Leave it out, or write a point, like `2.5`.");
    if (!length || *length <= Length{} || *length > longest_table)
        tokens.expected("a distance", "Give a number of inches above 0, like `4` or `2.5`.");
    if (tokens.ahead(words) == "," && parse_whole(tokens.ahead(words + 1)))
        tokens.slip("a comma here would end the condition or the order", "Use a point for decimals, like `2.5`.");
    if (const std::string typed = fold(tokens.typed(words)); typed.ends_with('\'') && !typed.ends_with("''"))
        tokens.slip(fmt::format("`{}` may be feet or inches", tokens.typed(words)), "Give inches, like `12`.");
    const Tokens at_number = tokens;
    tokens.skip(words);
    if (contains(other_measures, tokens.ahead(0)))
        at_number.slip(fmt::format("distances are inches on the table, not {}", tokens.typed()),
                       "Give inches, like `4` or `2.5`.");
    if (is_fraction(tokens.ahead(0))) at_number.slip("a distance has no fractions", "Write a decimal, like `2.5`.");
    if (inches_at(tokens, 0)) tokens.skip();
    return *length;
}

int take_number(Tokens& tokens, std::string_view measure, std::string_view example) {
    const std::size_t words = words_in_number(tokens);
    const std::string typed = fold(tokens.typed(words));
    const bool is_distance = typed.ends_with('"') || typed.ends_with('\'') || inches_at(tokens, words) ||
                             contains(other_measures, tokens.ahead(words));
    if (is_distance || (typed.ends_with('%') && measure != "percent"))
        tokens.slip(fmt::format("this is measured in {}", measure), fmt::format("Write it like `{}`.", example));
    const auto number = parse_whole(replace_all(replace_all(tokens.peek(words), " ", ""), "°", ""));
    if (!number || *number < 0) tokens.expected("a whole number", fmt::format("Write it like `{}`.", example));
    if (tokens.ahead(words) == "," && parse_whole(tokens.ahead(words + 1)))
        tokens.slip("a comma here would end the condition or the order",
                    "Write the number without one, like `1200`.");
    tokens.skip(words);
    return *number;
}

std::optional<Bearing> try_bearing(Tokens& tokens) {
    const std::size_t words = tokens.phrase_length();
    const auto bearing = parse_bearing(tokens.peek(words));
    if (bearing) tokens.skip(words);
    return bearing;
}

}  // namespace galloper
