// Turns a letter from the outbox into posts for Discord or Discourse. Everybody's words are escaped here, so that
// none can ping anyone or break out of its place.
#pragma once

#include <string>
#include <vector>

#include "channels/forums/forum_service.hpp"
#include "hosting/hosted_game.hpp"

namespace galloper::channels {

// Every mark of that game's posts begins with this.
std::string mark_of_game(const std::string& game);

// The same letter always gives posts with the same marks. `hosted` is null for a letter that is about no game.
std::vector<ForumPost> posts_for(const store::OwedLetter& letter, const hosting::HostedGame* hosted,
                                 const ForumAccount& account);

}  // namespace galloper::channels
