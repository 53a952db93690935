#pragma once

#include "host/game.hpp"
#include "store/postbag.hpp"

namespace galloper {

// How a game stands, in the words that several commands share.

// The latest entry's reports, or all of them, and whom each is for.
std::string where_reports_are(const Game& game);
std::string state_of_play(const Game& game);

// `sent`, `awaited`, `standing`, `computer` or `not needed`.
std::string sheet_state(const Game& game, PlayerId id);

// The post's record of the open turn, if it has one.
Postbag postbag_now(const Game& game);

}  // namespace galloper
