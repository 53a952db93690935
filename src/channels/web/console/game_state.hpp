// How a game stands, as the console is told it. An umpire who plays is told nothing that depends on what his own
// troops cannot see.
#pragma once

#include "channels/web/server_parts.hpp"
#include "io/json/json.hpp"

namespace galloper::channels {

// Returns the game's name, its title and how far it has come, which anybody may be shown.
io::Json summary_of(ServerParts& server, const ServedGame& game);

// Whether the console must keep the other side from the umpire. Once the game is over it need not.
bool is_umpire_playing(const hosting::GameAccess& access, const game::Game& game);

// Whether the umpire may be shown that part of the game at all.
bool may_umpire_see(const hosting::GameAccess& access, const game::Game& game, const std::string& part);

io::Json console_state(const ServerOptions& options, const ServedGame& served, hosting::HostedGame& hosted);

}  // namespace galloper::channels
