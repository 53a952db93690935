#pragma once

// Does what a player's message asks: it takes a sheet, or answers `status`, `resend`, `extend` or `resign`. A
// channel calls it once it knows whose message it is.

#include "hosting/hosted_game.hpp"
#include "hosting/player_request.hpp"

namespace galloper::hosting {

// How the sender is known. An address can be forged, so it is good only for a reply that changes no play.
// An account on Discord or Discourse cannot be forged, and stands for the key.
enum class Proof : std::uint8_t { Address, Key, Account };

// Acts on the request, puts the reply in the outbox, and commits both. Returns what it did, in a few words.
std::string answer_request(HostedGame& hosted, PlayerId player, const PlayerRequest& request, Proof proof);

// Whether the message has a sheet for the open turn that the game has never sent or received.
bool has_new_sheet(HostedGame& hosted, PlayerId player, const PlayerRequest& request);

// Puts the latest report in the outbox once more. `answers` is the id of the message that asked for it.
void resend_report(HostedGame& hosted, PlayerId player, const std::string& answers);

}  // namespace galloper::hosting
