#pragma once

#include "view/sheet.hpp"
#include "view/sighting.hpp"

namespace galloper {

// What a pause calls for. Of a player who has no part in it, it calls for nothing.
enum class Call : std::uint8_t { Lists, Options, Answers, Pick, Nothing };
template <>
struct Words<Call> {
    static constexpr std::array list{"lists", "options", "answers", "pick", "nothing"};
};

// One of the viewer's units in a dialogue. Blue has a question for each Red unit that it faces.
struct Question {
    Party unit;
    std::vector<Party> foes;
    std::vector<Offer> options;
};

// Where a turn at one of the slower paces has stopped.
struct Pause {
    std::string phase;
    Call call = Call::Lists;
    std::vector<WrittenCheck> checks;  // of each of the viewer's units, as they were sealed
    std::vector<Question> questions;

    // `phase b`, or `phase b, answers`.
    [[nodiscard]] std::string name() const {
        return "phase " + phase + (call == Call::Lists ? "" : ", " + std::string(word(call)));
    }
    [[nodiscard]] bool is_dialogue() const { return call != Call::Lists; }
};

}  // namespace galloper
