// The console's routes for one game. Each calls the same action as the command of that name does.
#pragma once

#include <string>

#include "channels/web/server_parts.hpp"

namespace galloper::channels {

// `route` is the last name of the path. The umpire must be known to run this game.
HttpResponse answer_about_game(ServerParts& server, const ServedGame& served, const std::string& route,
                               const HttpRequest& request);

}  // namespace galloper::channels
