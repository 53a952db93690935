// Who may reach a game through `galloper serve`: each player's secret link, whose game it is, and whether it is
// shown to the public. All this is kept beside the history and never in it, so no backup or export has a link.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/actions/context.hpp"

namespace galloper::hosting {

struct PlayerLink {
    std::string player;
    std::string token;
    // These two say how the seat stood when the link was made: the digest of its key, and the journal's last entry.
    std::string key_digest;
    int entry = 0;
};

struct GameAccess {
    std::string game;  // The game's id, which tells a copy of its folder from the original.
    std::vector<PlayerLink> links;
    std::string umpire;        // This is empty if the game is run by the machine's owner.
    std::string umpire_plays;  // The umpire's own seat, if he is to be shown no more than that player is.
    bool is_public = false;
    bool is_solo = false;
    std::optional<int> fog_lifted_at;  // The entry that had ended the game when the umpire lifted the fog.
};

// Returns 128 random bits as text, even in a seeded game.
std::string new_token();

std::string access_file(const std::string& folder);
// A file that is missing or damaged lets nobody in.
GameAccess access_in(const std::optional<std::string>& text);
GameAccess read_access(const std::string& folder);
void change_access(const std::string& folder, const std::function<void(GameAccess&)>& change);

// A link dies when its seat is given a new key, a new player or to the computer.
bool is_live(const PlayerLink& link, const game::Game& game);

// Whether everybody may read the after-action report. A rewind brings the fog back.
bool is_fog_lifted(const GameAccess& access, const game::Game& game);

// Returns the secret part of the player's link, and makes one if need be. The game must be locked.
std::string token_for(const game::Game& game, const std::string& player);

// Does the same for a name that the umpire has typed. With `renews`, the old link is revoked, and so is the key,
// which whoever had the link could read.
Checked<std::string> token_for_seat(const game::ActionContext& context, const std::string& player, bool renews);

std::string player_url(const std::string& server, const std::string& token);

// Where `galloper serve` last served a folder.
struct ServerAddress {
    std::string url;
    bool is_public = false;  // It was given with `--url`, and so is worth putting in a letter.
};

void remember_server(const std::string& folder, const ServerAddress& address);
// Looks in that folder, and then in the one above it.
std::optional<ServerAddress> server_of(const std::string& folder);

}  // namespace galloper::hosting
