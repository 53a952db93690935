// Tells a player how the open turn stands, as far as the fog allows. The reply to `status` and the player's own
// page both use it.
#pragma once

#include <string>

#include "hosting/hosted_game.hpp"

namespace galloper::hosting {

// Returns whether the player's sheet is in and who is awaited, and on a second line when sheets are due.
std::string status_for(HostedGame& hosted, PlayerId player);

// Returns a sentence that names those who are awaited, if the fog allows everybody to know.
std::string awaited_in_public(const game::Game& game);

// Returns when the sheet that stands was sent. One that the umpire submitted counts from when that was done.
Instant standing_since(HostedGame& hosted, PlayerId player);

// Whether the turn waits a while for this player to think again, after a ruling or a refusal, though a sheet is in.
bool may_think_again(HostedGame& hosted, PlayerId player);

}  // namespace galloper::hosting
