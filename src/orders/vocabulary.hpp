#pragma once

#include <map>

#include "view/view.hpp"

namespace galloper {

// One way to write an action or a condition. A word in capitals is a blank, and square brackets are optional.
struct Wording {
    std::string topic;
    std::string pattern;  // move to PLACE [facing DIR]
    std::optional<Verb> verb;
    const Formation* formation = nullptr;
};

enum class Pointing : std::uint8_t { Nothing, Ground, Enemy, Friend, Direction };

template <>
struct Words<Pointing> {
    static constexpr std::array list{"nothing", "ground", "enemy", "friend", "direction"};
};

// What may fill a blank.
struct Blank {
    std::string label;
    Pointing pointing = Pointing::Nothing;  // what a click on the map gives it
    Names choices;
    std::string number;  // the usual one, if the blank takes a number
};

// All that this player can write in the open turn, from the rule set, the map and the contacts.
struct Vocabulary {
    std::vector<Wording> actions;
    std::vector<Wording> conditions;
    std::map<std::string, Blank> blanks;
};

Vocabulary vocabulary_for(const View& view);

// Whether troops of this type could ever do it.
bool suits(const Wording& action, const TroopType& type);

}  // namespace galloper
