// The routes under an umpire's link: his games, new games, and for the machine's owner the other umpires.
#pragma once

#include <string>

#include "channels/web/server_parts.hpp"

namespace galloper::channels {

// The request's path begins with the link of the umpire who has that name.
HttpResponse answer_umpire(ServerParts& server, const std::string& name, const HttpRequest& request);

}  // namespace galloper::channels
