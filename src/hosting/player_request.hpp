#pragma once

// What a player's message asks for, whatever channel brought it, and which of the sheets in it is meant. A channel
// fills in the request, and `answer_request` acts on it.

#include "base/core/calendar.hpp"
#include "base/core/enum_words.hpp"
#include "io/repair/extract_sheets.hpp"

namespace galloper::hosting {

enum class RequestKind : std::uint8_t { Status, Resend, Help, Extend, Terms };

constexpr auto spellings(RequestKind /*value*/) {
    return std::array{"status", "resend", "help", "extend", "terms"};
}

// A sheet that came in a message.
struct CandidateSheet {
    io::ExtractedSheet extracted;
    std::string file;  // This is empty if the sheet was in the body of the message.
    std::string game;
    std::string key;
};

// Everything in a message that could be meant for Galloper. It is filled in before anything is known of the game.
struct PlayerRequest {
    std::string message_id;
    std::string fingerprint;            // This is the same for every copy of the message.
    std::optional<Instant> sent;        // This comes from a server's clock, since a sender's own may be wrong.
    std::optional<Instant> not_before;  // The time of the latest of Galloper's letters that it answers.

    std::vector<CandidateSheet> sheets;
    std::vector<std::pair<int, WrittenText>> strays;  // Lines of a sheet outside any, with their depth of quoting.
    std::optional<RequestKind> asks;
    std::optional<Seconds> extension;
    std::optional<Terms> terms;
    std::string words;  // The request, as the player put it.
    Strings own_lines;  // All the lines that its sender wrote outside the sheet.
    Strings asides;     // Lines outside the sheet that its sender may have meant as orders.

    // These three come from lines of their own, outside any sheet.
    std::string game;
    std::string key;
    std::string battle;

    bool forwards = false;
    bool is_edit = false;                // It is an earlier message, which its sender has since changed.
    bool answers_other_message = false;  // It replies to someone else's message, and may have brought that along.
    bool has_odd_spaces = false;
    Strings unread;  // The names of attachments that are not text.
};

// What a player's game says about which sheet could be meant.
struct ExpectedSheet {
    int turn = 0;
    std::string prefilled;
    std::optional<std::string> standing;  // The sheet that would be played now.
    Strings received;                     // Every sheet that has been taken for this turn.
};

bool was_received(const CandidateSheet& sheet, const ExpectedSheet& expected);

// Returns the sheets that the sender could have meant to send. Those quoted from earlier messages, and our own
// returned with the reply, are put aside.
std::vector<CandidateSheet> fresh_sheets(const PlayerRequest& request, const ExpectedSheet& expected);

// Returns the sheet that is meant, or why that cannot be known. The request must have at least one sheet.
Checked<CandidateSheet> sheet_meant(const PlayerRequest& request, const ExpectedSheet& expected);

}  // namespace galloper::hosting
