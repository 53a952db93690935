#pragma once

// The names that a line of orders may use, and the readers of names, numbers and directions that the grammars of
// verbs and conditions share.

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>

#include "base/core/by_text.hpp"
#include "model/view/view.hpp"
#include "orders/language/tokens.hpp"

namespace galloper::orders {

// Holds the names of one kind of thing. A name may contain words of the language, so the longest that fits is
// taken.
template <class T>
class NameTable {
public:
    struct Match {
        const T* meaning;
        std::size_t words;
    };

    // If the name is already in the table, it keeps its first meaning.
    void add(const std::string& name, T meaning) {
        if (add_short_name(name, std::move(meaning))) names_.push_back(name);
    }

    // A short name is understood, but is never offered in a menu or a hint. Returns whether the name is new.
    bool add_short_name(const std::string& name, T meaning) {
        std::string words = as_tokens(name);
        if (!words.empty()) {
            std::size_t& longest = longest_[static_cast<unsigned char>(words.front())];
            longest = std::max(longest, static_cast<std::size_t>(std::ranges::count(words, ' ')) + 1);
        }
        return entries_.try_emplace(std::move(words), std::move(meaning)).second;
    }

    [[nodiscard]] const T* find(std::string_view name) const {
        const auto found = entries_.find(as_tokens(name));
        return found == entries_.end() ? nullptr : &found->second;
    }

    [[nodiscard]] std::optional<Match> match(const Tokens& tokens) const {
        const std::size_t longest =
            tokens.done() ? 0 : longest_[static_cast<unsigned char>(tokens.ahead(0).front())];
        for (std::size_t words = std::min(longest, tokens.left()); words > 0; --words) {
            if (const auto found = entries_.find(tokens.words_ahead(words)); found != entries_.end())
                return Match{&found->second, words};
        }
        return std::nullopt;
    }

    [[nodiscard]] const Strings& names() const { return names_; }

private:
    ByText<T> entries_;
    Strings names_;
    std::array<std::size_t, 256> longest_{};  // The most words in a name that begins with each byte.
};

using PlacesByWord = std::map<std::string, std::vector<Place>, std::less<>>;

// Holds every name that a line may use. A player's lexicon is made from their view, so no message can hint at a
// secret.
struct Lexicon {
    const RuleBook* rules = nullptr;
    NameTable<Place> places;
    NameTable<ContactId> enemies;
    NameTable<std::string> friends;  // Each unit and command, with its name as the scenario spells it.
    const View* view = nullptr;      // It is null for doctrine, which is written before there is any table.
    PlacesByWord described;          // The places that a word such as `ridge` could mean.
};

// Each of these consumes the words that it reads, or throws a ParseError.
ContactId take_enemy(Tokens& tokens, const Lexicon& lexicon);
std::string take_friend(Tokens& tokens, const Lexicon& lexicon);
const Formation* take_formation(Tokens& tokens, const Lexicon& lexicon);
Length take_distance(Tokens& tokens);

// Reads the degrees of a wheel or a turn.
int take_angle(Tokens& tokens);

// `measure` is the unit that an error names. The number may end in `%` only if that is "percent".
int take_number(Tokens& tokens, std::string_view measure, std::string_view example);

// Each of these consumes nothing, and returns nothing, if the next words are not what it reads.
const Formation* try_formation(Tokens& tokens, const Lexicon& lexicon);
std::optional<Bearing> try_bearing(Tokens& tokens);
std::optional<Bearing> try_compass_point(Tokens& tokens);
std::optional<Length> try_distance(Tokens& tokens);
std::optional<Arm> try_arm(Tokens& tokens);
std::optional<std::string> try_friend(Tokens& tokens, const Lexicon& lexicon);
// Reads `left` as -1 and `right` as 1, with any words such as `to the` before them and `flank` after.
std::optional<int> try_side(Tokens& tokens);
// Reads `on the left of FRIEND` or `on his left`, and returns the side and the friend.
std::optional<std::pair<int, std::string>> try_side_of_friend(Tokens& tokens, const Lexicon& lexicon);
// Reads `enemy`, or the name of the enemy's side.
bool take_word_for_enemy(Tokens& tokens, const Lexicon& lexicon);

template <class T>
const T* try_name(Tokens& tokens, const NameTable<T>& table) {
    Tokens rest = tokens;
    if (!table.match(rest)) rest.take_any("the|our|my");
    const auto match = table.match(rest);
    if (!match || !rest.ends_name(match->words)) return nullptr;
    rest.skip(match->words);
    tokens = rest;
    return match->meaning;
}

// Refuses the next words, which are not one of these names.
[[noreturn]] void unknown_name(Tokens& tokens, const Strings& names, std::string_view what,
                               std::string_view advice);

template <class Enum>
std::optional<Enum> try_word(Tokens& tokens) {
    std::optional<Enum> longest;
    for (const Enum value : all_values<Enum>()) {
        if (tokens.sees(word(value)) && (!longest || word(value).size() > word(*longest).size())) longest = value;
    }
    if (longest) tokens.take(word(*longest));
    return longest;
}

}  // namespace galloper::orders
