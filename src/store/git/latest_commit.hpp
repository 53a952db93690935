// Finds a game's latest commit quickly enough to be asked for every web request. The web channel calls it to see
// whether what it remembers of a game is still true.
#pragma once

#include <string>

namespace galloper::store {

// Returns text that changes with every commit. It is empty if the game cannot be read.
std::string mark_of_latest_commit(const std::string& folder);

}  // namespace galloper::store
