#pragma once

#include <cstdint>

#include "core/calendar.hpp"
#include "core/text.hpp"

namespace galloper {

inline constexpr std::size_t largest_message = 25'000'000;

enum class Sender : std::uint8_t { Person, Machine, Postmaster };

// Some text that came with a message, in UTF-8. Quoted lines begin with `>`, however the client marked them.
struct Passage {
    std::string name;  // of its file; none for the body
    std::string text;
    std::string second_text;  // the HTML, where the client sent the body in both ways
    bool enclosed = false;    // in another message, which was attached to this one
};

struct Message {
    std::string id;
    std::string from;  // the bare address
    std::string subject;
    std::optional<Instant> date;
    Names answers;  // the ids in In-Reply-To
    Sender sender = Sender::Person;
    bool forwards = false;
    std::vector<Passage> passages;
    Names unread;  // attachments that are not text

    // Of a bounce: where it says who could not be reached, and why.
    std::string failure;
};

// Never fails: what is no message at all has no sender and no text.
Message read_message(std::string_view raw);

// The same for every copy of a message, whichever way each one came.
std::string fingerprint_of(const Message& message);

}  // namespace galloper
