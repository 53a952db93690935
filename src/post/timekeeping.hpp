#pragma once

#include "post/correspondence.hpp"

namespace galloper {

// Until all the mail has been read, a sheet that is missing may yet have been sent.
enum class Inbox : std::uint8_t { Read, Unread };

// Does whatever the clock calls for, and commits it: at most one turn. Gives what it did, a line for each.
std::string keep_time(Correspondence& post, Inbox inbox);

// Takes the present time to be right.
void trust_clock(const Correspondence& post);

}  // namespace galloper
