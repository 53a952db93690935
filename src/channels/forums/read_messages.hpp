// Reads what players have sent to one game on one service, and has hosting answer it. Each game keeps its own place
// in each thread, so one that is held up loses nothing and delays no other.
#pragma once

#include <string>

#include "channels/forums/forum_threads.hpp"
#include "hosting/host.hpp"

namespace galloper::channels {

// Takes the messages of that seat's player. Throws if a sheet could be waiting where it cannot be read.
void read_private_messages(hosting::Host& host, ForumThreads& threads, const hosting::KnownSeat& seat);

// Looks in the public thread for sheets, keys and links. No sheet is ever played from there.
void read_public_messages(hosting::Host& host, ForumThreads& threads, const std::string& folder,
                          game::Service service);

}  // namespace galloper::channels
