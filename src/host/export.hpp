#pragma once

#include "host/game.hpp"

namespace galloper {

// Returns a finished game's history as a git bundle that every player may be given. It is written afresh, without
// the mail addresses, the letters and the umpire's own files, and it verifies just if the game does. The game must
// be locked.
Checked<std::string> bundle_for_players(const Game& game, const Telling& progress);

}  // namespace galloper
