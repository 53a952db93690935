#pragma once

#include "post/correspondence.hpp"
#include "post/petition.hpp"

namespace galloper {

// A sender's address can be forged, so it is good only for what goes back to that address and changes no play.
enum class Proof : std::uint8_t { Address, Key };

// Does what one player's message asks, owes them the reply, and commits both. Gives what it did, in a few words.
std::string deal_with(Correspondence& post, PlayerId player, const Message& message, const Petition& petition,
                      Proof proof);

// The latest report, once more.
void resend_report(Correspondence& post, PlayerId player, const std::string& answers);

// Tells the umpire, once a turn, that a letter to this player has come back.
void pass_on_bounce(Correspondence& post, PlayerId player, const Message& bounce);

}  // namespace galloper
