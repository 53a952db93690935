#pragma once

#include <array>

#include "core/calendar.hpp"
#include "core/text.hpp"
#include "core/words.hpp"

namespace galloper {

// A letter that has yet to be accepted. Its MIME and its picture are made when it is sent.
struct Owed {
    std::string player;  // or the umpire; none for a stranger
    std::string address;
    int number = 0;  // among the letters to that player, so that it says nothing of anyone else's
    Instant time;
    std::string subject;
    std::string text;
    std::optional<int> report;        // the entry of the journal as of which the report goes with it
    bool has_history = false;         // its page has every earlier turn
    std::string answers;              // the id of the message that it replies to
    std::string trouble;              // why it last failed
    std::optional<Instant> in_doubt;  // when it went, and the server never answered
};

struct Correspondent {
    std::string player;
    std::string seat;  // a digest of the address and the key, which shows when either has changed
    int letters = 0;
    std::optional<int> reported;     // the last entry whose report has been owed
    std::string sheet;               // the digest of the last one that came by mail
    Instant written;                 // and when it was sent
    std::optional<Instant> mending;  // when a later one for the open turn was refused
};

struct Answered {
    std::string whom;
    Instant time;
};

enum class Hold : std::uint8_t { None, Umpire, Clock };

template <>
struct Words<Hold> {
    static constexpr std::array list{"none", "umpire", "clock"};
};

// All that the post remembers of one game, or of the mail that is for no game.
struct Postbag {
    std::optional<int> turn;  // the last one played, when the deadline was set
    int opening = 0;          // and the entry that it was set for
    Instant opened;
    std::optional<Instant> deadline;
    std::string deadline_text;
    Hold hold = Hold::None;
    Names done;  // what happens only once in a turn, and has
    std::vector<Correspondent> correspondents;
    std::vector<Owed> owed;
    Names seen;                      // the fingerprints of the latest messages
    std::vector<Answered> answered;  // in the last day

    Correspondent& correspondent(const std::string& player);
    Owed& owe(Owed letter);

    // Each gives whether this is the first time.
    bool once(const std::string& what);
    bool first_sight_of(const std::string& fingerprint);

    // Counts a reply, unless there have been so many to them in a day.
    bool may_answer(const std::string& whom, int most, Instant now);
};

std::string save_postbag(const Postbag& bag);

// An empty one, if there is no file.
Postbag load_postbag(const std::optional<std::string>& text);

}  // namespace galloper
