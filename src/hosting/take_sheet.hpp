// Puts a player's sheet into a hosted game. `answer_request` calls this for a sheet that came in a message, and the
// web channel for one that came by a link.
#pragma once

#include <string>

#include "hosting/hosted_game.hpp"

namespace galloper::hosting {

// Stages the sheet, and any terms in it. `written` is when it was sent. Returns a paragraph on what has come of the
// terms, if there were any.
std::string stage_players_sheet(HostedGame& hosted, game::AcceptedSheet accepted, Instant written);

// Returns what the player is told has come of the terms.
std::string stage_players_terms(HostedGame& hosted, PlayerId player, Terms terms);

// Checks and commits a sheet that is known to be from that player, and so needs no key. Returns the receipt. A
// refusal changes nothing.
Checked<std::string> take_sheet_from(HostedGame& hosted, const std::string& player, const io::Document& sheet);

}  // namespace galloper::hosting
