#pragma once

#include <map>
#include <optional>
#include <string>

#include "rules/rule_book.hpp"
#include "rules/tokens.hpp"

namespace galloper {

// The names of one kind of thing. A name may hold words of the language, so the longest that fits is taken.
template <class T>
class Glossary {
public:
    struct Match {
        const T* meaning;
        std::size_t words;
    };

    // The first meaning given to a name stands.
    void add(const std::string& name, T meaning) {
        if (!entries_.try_emplace(spoken(name), std::move(meaning)).second) return;
        names_.push_back(name);
        longest_ = std::max(longest_, Tokens(name).left());
    }

    [[nodiscard]] const T* find(std::string_view name) const {
        const auto found = entries_.find(spoken(name));
        return found == entries_.end() ? nullptr : &found->second;
    }

    [[nodiscard]] std::optional<Match> match(const Tokens& tokens) const {
        for (std::size_t words = std::min(longest_, tokens.left()); words > 0; --words) {
            if (const auto found = entries_.find(tokens.peek(words)); found != entries_.end())
                return Match{&found->second, words};
        }
        return std::nullopt;
    }

    [[nodiscard]] const Names& names() const { return names_; }

private:
    std::map<std::string, T> entries_;
    Names names_;
    std::size_t longest_ = 0;
};

// Every name that a line may use. A player's is made from their view, so no message can hint at a secret.
struct Lexicon {
    const RuleBook* rules = nullptr;
    Glossary<Place> places;
    Glossary<ContactId> enemies;
    Glossary<std::string> friends;  // units and commands, giving the name as the scenario spells it
};

// The parts that actions and conditions share. Each takes what it reads, or throws a Slip.
Place take_place(Tokens& tokens, const Lexicon& lexicon);
ContactId take_enemy(Tokens& tokens, const Lexicon& lexicon);
std::string take_friend(Tokens& tokens, const Lexicon& lexicon);
const Formation* take_formation(Tokens& tokens, const Lexicon& lexicon);
Length take_distance(Tokens& tokens);
int take_number(Tokens& tokens, std::string_view measure, std::string_view example);  // `%` only in "percent"

// These take nothing if it isn't there.
const Formation* try_formation(Tokens& tokens, const Lexicon& lexicon);
std::optional<Bearing> try_bearing(Tokens& tokens);

template <class Enum>
std::optional<Enum> try_word(Tokens& tokens) {
    std::optional<Enum> longest;
    for (const Enum value : all_values<Enum>()) {
        if (tokens.sees(word(value)) && (!longest || word(value).size() > word(*longest).size())) longest = value;
    }
    if (longest) tokens.take(word(*longest));
    return longest;
}

}  // namespace galloper
