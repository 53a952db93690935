// The routes under a player's link, and those of a game's public page.
#pragma once

#include <string>

#include "channels/web/server_parts.hpp"

namespace galloper::channels {

// The request's path begins with two names, which have led to this game. `token` is empty for the public.
HttpResponse answer_reader(ServerParts& server, const std::string& folder, const std::string& token,
                           const HttpRequest& request);

}  // namespace galloper::channels
