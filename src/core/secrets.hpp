#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/digest.hpp"

namespace galloper {

// How every key derives from the game's secret. docs/dice.md gives the same scheme for players.

Digest secret_from_seed(std::string_view seed);
// What stands for the game's secret in a campaign's later battle, and in a turn that has been reopened so often.
Digest secret_in_force(const Digest& game_secret, int battle, int reopenings);
Digest side_secret(const Digest& game_secret, std::string_view side, int turn);

// Under `fog: command` each player has a secret of their own, since allies may not know each other's rolls.
Digest player_secret(const Digest& game_secret, std::string_view player, int turn);

// Published a turn before the secret is used, so that the host cannot swap it.
Digest commitment_to(const Digest& side_secret);

// Allies who share a key see the hashes of each other's salts. The mask, which only its own player is shown, keeps
// them from confirming a guess.
std::string salt_mask(const Digest& game_secret, std::string_view player, int turn);

// The mask is empty for a player who shares a key with nobody.
Digest salt_hash(std::string_view salt, std::string_view mask = {});

// How every mail address in an export ends.
inline constexpr std::string_view withheld_domain = "@invalid";

// What an export has in place of a salt that holds a mail address. It has the same `salt_hash`.
std::string withheld_salt(std::string_view salt);

Digest turn_key(const Digest& side_secret, std::vector<Digest> salt_hashes);

// Four words that prove who sent a sheet.
std::string player_key(const Digest& game_secret, std::string_view player);

// For the player who takes a seat over in that entry of the journal.
std::string successor_key(const Digest& game_secret, std::string_view player, int entry);

// Only the letters count.
bool is_same_key(std::string_view typed, std::string_view key);

}  // namespace galloper
