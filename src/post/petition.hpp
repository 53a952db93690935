#pragma once

#include "core/words.hpp"
#include "formats/pasted.hpp"
#include "mail/message.hpp"

namespace galloper {

enum class Asking : std::uint8_t { Status, Resend, Help, Extend };

template <>
struct Words<Asking> {
    static constexpr std::array list{"status", "resend", "help", "extend"};
};

// A sheet that came in a message.
struct Candidate {
    Cutting cutting;
    std::string file;  // none if it was in the body
    std::string game;
    std::string key;
};

// What a message holds that could be meant for us, before anything is known of the game.
struct Petition {
    std::vector<Candidate> sheets;
    std::vector<std::pair<int, Phrase>> strays;
    std::optional<Asking> asks;
    std::optional<Seconds> extension;
    std::string words;  // of the request
    Names asides;       // lines outside the sheet that its sender may have meant as orders

    std::string game;  // from lines of their own, outside any sheet
    std::string key;
    bool forwards = false;
    bool has_odd_spaces = false;
    Names unread;
};

Petition petition_in(const Message& message);

// What a player's game says about which sheet could be meant.
struct Expectation {
    int turn = 0;
    std::string prefilled;
    bool has_sheet = false;
};

// The sheets that the sender could have meant to send: those quoted from earlier mail, and our own returned with
// the reply, are put aside.
std::vector<Candidate> fresh_sheets(const Petition& petition, const Expectation& expected);

// The one that is meant, or why that cannot be known. There must be one at least.
Checked<Candidate> sheet_meant(const Petition& petition, const Expectation& expected);

}  // namespace galloper
