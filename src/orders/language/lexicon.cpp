#include "orders/language/lexicon.hpp"

#include <fmt/core.h>

#include <array>

#include "base/core/lists.hpp"

namespace galloper::orders {
namespace {

constexpr std::array other_measures{"cm",  "mm",    "m",    "metres", "meters", "yards",
                                    "yds", "paces", "feet", "foot",   "ft"};

bool inches_at(const Tokens& tokens, std::size_t place) {
    const auto word = tokens.ahead(place);
    return word == "inches" || word == "inch" || word == "ins" ||
           (word == "in" && (tokens.ends_name(place + 1) || tokens.ahead(place + 1) == "of"));
}

bool is_fraction(std::string_view word) {
    return word.size() == 3 && is_digit(word[0]) && word[1] == '/' && is_digit(word[2]);
}

// A number is three tokens if a comma stands between its digits with no space, and otherwise one.
std::size_t words_in_number(const Tokens& tokens) {
    const bool has_comma = tokens.ahead(1) == "," && tokens.left() > 2 && is_digit(tokens.ahead(2).front());
    return has_comma && tokens.typed(3).find(' ') == npos ? 3 : 1;
}

// Reads `Hoghton's retreat` or `Cleeves' guns`, which stand for the troops themselves.
const std::string* try_owner(Tokens& tokens, const Lexicon& lexicon) {
    constexpr std::size_t longest_owner = 6;
    constexpr Phrases belongings = "guns|battery|men|troops|charge|attack|advance|retreat|withdrawal";
    Tokens rest = tokens;
    rest.take("the");
    const Tokens start = rest;
    for (std::size_t words = 1; words <= longest_owner && !rest.ends_phrase(0); ++words) {
        rest.skip();
        std::string owner = start.peek(words);
        if (owner.ends_with("'s")) owner.resize(owner.size() - 2);
        const std::string* name = rest.sees_any(belongings) ? lexicon.friends.find(owner) : nullptr;
        if (name == nullptr) continue;
        rest.skip();
        tokens = rest;
        return name;
    }
    return nullptr;
}

}  // namespace

// A whole name with stray words after it gets a different message from a misspelt name.
void unknown_name(Tokens& tokens, const Strings& names, std::string_view what, std::string_view advice) {
    tokens.take("the");
    const std::string typed = tokens.typed(tokens.phrase_length());
    for (std::size_t words = nearest_spelling(typed, names) ? 0 : std::min<std::size_t>(tokens.phrase_length(), 20);
         words-- > 1;) {
        const std::string name = tokens.typed(words);
        if (!contains(names, as_tokens(name), as_tokens)) continue;
        tokens.skip(words);
        tokens.fail(fmt::format("`{}` means nothing after `{}`", tokens.typed(tokens.phrase_length()), name),
                    "Remove it, or put it on a line of its own.");
    }
    tokens.expected(what, suggest(typed, names, advice));
}

ContactId take_enemy(Tokens& tokens, const Lexicon& lexicon) {
    if (const ContactId* contact = try_name(tokens, lexicon.enemies)) return *contact;
    if (lexicon.friends.find(tokens.typed(tokens.phrase_length())) != nullptr) {
        tokens.fail(fmt::format("`{}` is on your own side", tokens.typed(tokens.phrase_length())),
                    "Name an enemy by the label in your report, like `E1`.");
    }
    unknown_name(tokens, lexicon.enemies.names(), "an enemy that you know of",
                 "Use a label or a name from the contacts in your report, like `E1`.");
}

std::optional<std::string> try_friend(Tokens& tokens, const Lexicon& lexicon) {
    const std::string* name = try_name(tokens, lexicon.friends);
    if (name == nullptr) name = try_owner(tokens, lexicon);
    if (name != nullptr) return tokens.last_friend = *name;
    return !tokens.last_friend.empty() && tokens.take_any("it|them|him") ? std::optional(tokens.last_friend)
                                                                         : std::nullopt;
}

std::string take_friend(Tokens& tokens, const Lexicon& lexicon) {
    if (const std::optional<std::string> name = try_friend(tokens, lexicon)) return *name;
    tokens.take("our");
    unknown_name(tokens, lexicon.friends.names(), "a unit on your side", "Use a name from your roster.");
}

bool take_word_for_enemy(Tokens& tokens, const Lexicon& lexicon) {
    if (tokens.take_any("enemy|enemies|enemy's|enemy unit|enemy units|enemy troops|foe")) return true;
    const View* view = lexicon.view;
    if (view == nullptr || !view->side || lexicon.places.match(tokens) || lexicon.friends.match(tokens) ||
        lexicon.enemies.match(tokens))
        return false;
    // A side that is called North is not named in this way, since `face north` means the direction.
    const std::string side = as_tokens(view->setting->sides[enemy_of(*view->side)]);
    return !parse_bearing(side) && tokens.take(side);
}

std::optional<Arm> try_arm(Tokens& tokens) {
    if (tokens.take_any("cavalry|horse|horsemen|cav")) return Arm::Cavalry;
    if (tokens.take_any("artillery|guns|battery|batteries|cannon")) return Arm::Artillery;
    if (tokens.take_any("infantry|foot|battalion|battalions")) return Arm::Infantry;
    return try_word<Arm>(tokens);
}

std::optional<int> try_side(Tokens& tokens) {
    Tokens rest = tokens;
    rest.take_any("to|on");
    rest.take_any("the|our|my|its|your");
    const int side = rest.take("left") ? -1 : rest.take("right") ? 1 : 0;
    if (side == 0) return std::nullopt;
    rest.take_any("flank|wing");
    tokens = rest;
    return side;
}

std::optional<std::pair<int, std::string>> try_side_of_friend(Tokens& tokens, const Lexicon& lexicon) {
    Tokens rest = tokens;
    // Either side would do, so the right is taken.
    if (rest.take_any("next to|alongside|beside")) {
        const std::optional<std::string> name = try_friend(rest, lexicon);
        if (name) tokens = rest;
        return name ? std::optional(std::pair(1, *name)) : std::nullopt;
    }
    rest.take_any("to|on");
    const bool is_his = rest.take_any("his|their") && !rest.last_friend.empty();
    const std::optional<int> side = try_side(rest);
    const std::optional<std::string> name = is_his                    ? rest.last_friend
                                            : side && rest.take("of") ? try_friend(rest, lexicon)
                                                                      : std::nullopt;
    if (!side || !name) return std::nullopt;
    tokens = rest;
    return std::pair(*side, *name);
}

const Formation* try_formation(Tokens& tokens, const Lexicon& lexicon) {
    constexpr auto other_names = std::to_array<PhrasesFor<std::string_view>>({
        {"attack column", "column of attack|assault column|attack columns"},
        {"column",
         "columns|column of march|march columns|column of route|road column|attack column|attack columns|"
         "column of attack|assault column"},
        {"line", "lines|line of battle|battle line|firing line"},
        {"square", "squares"},
        {"skirmish", "skirmish order|skirmish line|open order|skirmishers"},
    });
    const Formation* longest = nullptr;
    Tokens after = tokens;
    const auto keep_if_longest = [&](const Formation* formation, const Tokens& rest) {
        if (formation == nullptr || rest.left() >= after.left()) return;
        longest = formation;
        after = rest;
    };
    const auto consider = [&](const Formation* formation, Phrases names) {
        if (Tokens rest = tokens; rest.take_any(names)) keep_if_longest(formation, rest);
    };
    const RuleBook& rules = *lexicon.rules;
    for (const Formation& formation : rules.formations) {
        if (Tokens rest = tokens; rest.take(formation.name)) keep_if_longest(&formation, rest);
    }
    for (const auto& [name, others] : other_names) consider(find_named(rules.formations, name), others);
    if (rules.blocks) consider(&rules.blocks->field, "field formation|field");
    const Formation* column = find_named(rules.formations, "column");
    consider(column != nullptr || !rules.blocks ? column : &rules.blocks->column, "march column");
    tokens = after;
    return longest;
}

const Formation* take_formation(Tokens& tokens, const Lexicon& lexicon) {
    if (const Formation* formation = try_formation(tokens, lexicon)) return formation;
    tokens.expected("a formation", suggest_one_of(tokens.peek(), names_of(lexicon.rules->formations)));
}

Length take_distance(Tokens& tokens) {
    const std::size_t words = words_in_number(tokens);
    const auto length = parse_length(replace_all(tokens.peek(words), " ", ""));
    if (!length && words > 1)
        tokens.fail("this comma may mark thousands or decimals", "Leave it out, or write a point, like `2.5`.");
    if (!length || *length <= Length{} || *length > longest_table)
        tokens.expected("a distance", "Give a number of inches above 0, like `4` or `2.5`.");
    if (tokens.ahead(words) == "," && parse_whole(tokens.ahead(words + 1)))
        tokens.fail("a comma here would end the condition or the order", "Use a point for decimals, like `2.5`.");
    if (const std::string typed = fold(tokens.typed(words)); typed.ends_with('\'') && !typed.ends_with("''"))
        tokens.fail(fmt::format("`{}` may be feet or inches", tokens.typed(words)), "Give inches, like `12`.");
    const Tokens at_number = tokens;
    tokens.skip(words);
    if (contains(other_measures, tokens.ahead(0)))
        at_number.fail(fmt::format("distances are inches on the table, not {}", tokens.typed()),
                       "Give inches, like `4` or `2.5`.");
    if (is_fraction(tokens.ahead(0))) at_number.fail("a distance has no fractions", "Write a decimal, like `2.5`.");
    if (inches_at(tokens, 0)) tokens.skip();
    return *length;
}

int take_number(Tokens& tokens, std::string_view measure, std::string_view example) {
    const std::size_t words = words_in_number(tokens);
    const std::string typed = fold(tokens.typed(words));
    const bool is_distance = typed.ends_with('"') || typed.ends_with('\'') || inches_at(tokens, words) ||
                             contains(other_measures, tokens.ahead(words));
    if (is_distance || (typed.ends_with('%') && measure != "percent"))
        tokens.fail(fmt::format("this is measured in {}", measure), fmt::format("Write it like `{}`.", example));
    const std::string figures = replace_all(tokens.peek(words), " ", "");
    const auto number = measure == "degrees" ? parse_degrees(figures) : parse_whole(replace_all(figures, "°", ""));
    if (!number || *number < 0) tokens.expected("a whole number", fmt::format("Write it like `{}`.", example));
    if (tokens.ahead(words) == "," && parse_whole(tokens.ahead(words + 1)))
        tokens.fail("a comma here would end the condition or the order",
                    "Write the number without one, like `1200`.");
    tokens.skip(words);
    return *number;
}

int take_angle(Tokens& tokens) {
    const Tokens at_number = tokens;
    const int degrees = take_number(tokens, "degrees", "wheel left 45");
    if (degrees == 0 || degrees > 180)
        at_number.fail("a wheel is from 1 to 180 degrees", "Use `face` to turn any other way.");
    tokens.take_any("degrees|deg");
    return degrees;
}

std::optional<Bearing> try_bearing(Tokens& tokens) {
    // A decimal comma does not end the phrase.
    const std::size_t before_comma = words_in_number(tokens) - 1;
    Tokens rest = tokens;
    rest.skip(before_comma);
    for (std::size_t words = before_comma + std::min<std::size_t>(rest.phrase_length(), 3); words > before_comma;
         --words) {
        const auto bearing = parse_bearing(replace_all(tokens.peek(words), " , ", ","));
        if (!bearing || !tokens.ends_name(words)) continue;
        tokens.skip(words);
        return bearing;
    }
    return std::nullopt;
}

std::optional<Bearing> try_compass_point(Tokens& tokens) {
    Tokens rest = tokens;
    rest.take_any("the|due");
    if (rest.done() || is_digit(rest.ahead(0).front())) return std::nullopt;
    for (std::size_t words = std::min<std::size_t>(rest.left(), 2); words > 0; --words) {
        const std::string phrase = rest.peek(words);
        const std::size_t ending = std::min(phrase.find("ward"), phrase.find("ern"));
        if (const auto bearing = parse_bearing(phrase.substr(0, ending))) {
            rest.skip(words);
            tokens = rest;
            return bearing;
        }
    }
    return std::nullopt;
}

std::optional<Length> try_distance(Tokens& tokens) {
    Tokens rest = tokens;
    rest.take_any("by|about|up to|another");
    if (rest.done() ||
        (!is_digit(rest.ahead(0).front()) && rest.ahead(0).front() != '-' && rest.ahead(0).front() != '.'))
        return std::nullopt;
    // A name such as `2nd Brigade` begins with a digit too.
    if (const std::string_view word = rest.ahead(0);
        is_letter(word.back()) && !parse_length(word) && !word.ends_with('m'))
        return std::nullopt;
    const Length distance = take_distance(rest);
    tokens = rest;
    return distance;
}

}  // namespace galloper::orders
