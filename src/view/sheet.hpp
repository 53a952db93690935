#pragma once

#include <string>
#include <vector>

#include "core/diagnostic.hpp"
#include "core/length.hpp"

namespace galloper {

// A sheet as it was written, before any of its words have been given a meaning.

struct Phrase {
    std::string text;
    Origin origin;
};

struct WrittenCheck {
    Phrase name;
    Phrase phases;
};

struct WrittenList {
    Phrase phases;  // empty for every phase
    std::vector<Phrase> lines;
};

struct WrittenDeclaration {
    Phrase name;
    std::vector<WrittenList> lists;
};

struct WrittenOrders {
    std::vector<WrittenCheck> checkoff;
    std::vector<WrittenDeclaration> declarations;
    Phrase until;

    // They are to be played in that turn without waiting for the player.
    [[nodiscard]] bool stand_in(int turn) const { return parse_whole(until.text) >= turn; }
};

struct Sheet {
    Phrase game;
    Phrase turn;
    Phrase player;
    Phrase key;
    Phrase salt;
    WrittenOrders orders;
};

}  // namespace galloper
