// What the server's first page offers to a visitor who has no link: the public games, and perhaps a solo game.
#pragma once

#include "channels/web/server_parts.hpp"

namespace galloper::channels {

// A solo game is offered to somebody at this machine, and to anybody else only if the owner has said so.
bool offers_solo_to(const ServerOptions& options, const HttpRequest& request);

HttpResponse first_page_state(ServerParts& server, const HttpRequest& request);
HttpResponse start_visitors_solo(ServerParts& server, const HttpRequest& request);

}  // namespace galloper::channels
