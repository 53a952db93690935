#pragma once

#include "core/calendar.hpp"
#include "core/text.hpp"

namespace galloper {

// What an HTML body calls its picture.
inline constexpr std::string_view picture_id = "map@galloper";

struct Attachment {
    std::string name;
    std::string subtype;  // of text
    std::string text;
};

// To one address, and no other.
struct Letter {
    std::string from;
    std::string to;
    std::string id;
    std::string thread;   // the id that all of a game's letters refer to
    std::string answers;  // the id of the message that it replies to
    Instant date;
    std::string subject;
    std::string text;
    std::string html;  // optional
    std::string png;   // shown in the HTML
    std::vector<Attachment> attachments;
};

// With CRLF and short lines. The same letter always gives the same bytes.
std::string mime_of(const Letter& letter);

}  // namespace galloper
