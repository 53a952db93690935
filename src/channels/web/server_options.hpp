// How `galloper serve` has been asked to run. Every part of the server is given this.
#pragma once

#include <functional>
#include <string>

#include "game/actions/context.hpp"

namespace galloper::channels {

struct ServerOptions {
    std::string folder;  // A folder of games, or one game.
    std::string url;     // Every link begins with this.
    // Whether the server listens on loopback and has no public address, so that its visitors are at this machine.
    bool is_private = true;
    std::function<Instant()> now;

    // These are the server's log, which never has a link in it. They may be called on any thread.
    TextSink out;
    TextSink err;

    [[nodiscard]] game::ActionContext context_in(const std::string& game) const { return {game, now(), {err}}; }
};

}  // namespace galloper::channels
