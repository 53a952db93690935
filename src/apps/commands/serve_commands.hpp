// The commands for playing in a browser: `serve`, and `player link`.
#pragma once

#include <string>

#include "apps/commands/session.hpp"

namespace galloper::apps {

inline constexpr int usual_port = 1815;

struct ServeArguments {
    int port = usual_port;
    std::string address = "127.0.0.1";  // The address of this machine to listen on.
    std::string url;
};

// It runs until it is interrupted.
Exit serve_command(const Session& session, const ServeArguments& arguments);

// These print a link. With `renews`, they revoke the old one first.
Exit umpire_link_command(const Session& session, bool renews);
Exit player_link_command(const Session& session, const std::string& player, bool renews);

}  // namespace galloper::apps
