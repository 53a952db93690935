#pragma once

#include <string>
#include <vector>

#include "core/diagnostic.hpp"
#include "core/length.hpp"
#include "drill/unit.hpp"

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

struct WrittenSerial {
    Phrase name;
    std::vector<Phrase> units;
    Phrase blocks;
    Origin place;  // of `at` or `enters`
    std::optional<Point> at;
    Bearing facing;
    bool in_field = false;
    std::optional<Entrance> enters;
};

struct WrittenMessage {
    Phrase to;
    Phrase text;
    Phrase sketch;  // `yes` or `no`
};

// A name, and what the entry says of it.
struct WrittenEntry {
    Phrase name;
    Phrase value;
};

// What is said once, and never carried over.
struct WrittenOnce {
    std::vector<WrittenMessage> messages;
    std::vector<WrittenEntry> hand_overs;
    std::vector<WrittenDeclaration> options;
    std::vector<WrittenDeclaration> answers;
    std::vector<WrittenEntry> picks;
};

struct WrittenOrders {
    std::vector<WrittenCheck> checkoff;
    std::vector<WrittenDeclaration> declarations;
    Phrase until;
    std::vector<WrittenSerial> serials;  // on a set-up sheet, and never carried over
    Origin origin;
    Phrase deputy;
    Phrase waive;
    WrittenOnce once;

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
    Phrase battle;
    Phrase phase;
    Phrase step;
    bool has_declarations = true;  // the key is there, even if nothing is under it
};

}  // namespace galloper
