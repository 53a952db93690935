// The parts of the server that its routes work with.
#pragma once

#include "channels/web/rounds.hpp"
#include "channels/web/served_games.hpp"
#include "channels/web/server_options.hpp"
#include "channels/web/work_queue.hpp"

namespace galloper::channels {

struct ServerParts {
    explicit ServerParts(ServerOptions given) : options(std::move(given)) {}

    ServerOptions options;
    WorkQueue work;
    ServedGames games{options, work};
    Rounds rounds{options, work, games};
};

}  // namespace galloper::channels
