#include <fmt/core.h>

#include "apps/cli/command_line.hpp"
#include "apps/cli/validators.hpp"
#include "apps/commands/serve_commands.hpp"
#include "channels/web/http/http_server.hpp"

namespace galloper::apps {

void add_serve_command(CommandLine& line) {
    constexpr int highest_port = 65535;
    auto& arguments = line.variable<ServeArguments>();
    bool& prints_link = line.variable<bool>();
    bool& renews = line.variable<bool>();
    CLI::App& serve = line.command(
        "serve", "Let players and umpires use every game in a folder from a browser",
        "galloper -g games serve\n  galloper -g games serve --url https://games.example.org", [&] {
            if (prints_link || renews) return umpire_link_command(line.session(), renews);
            if (arguments.port > highest_port)
                return line.wrong_usage(fmt::format("a port is at most {}", highest_port));
            if (fold(arguments.address) == "localhost") arguments.address = ServeArguments().address;
            if (!channels::is_ip_address(arguments.address))
                return line.wrong_usage(fmt::format(
                    "`{}` is not an IP address. `--listen 0.0.0.0` listens on every network", arguments.address));
            return serve_command(line.session(), arguments);
        });
    serve
        .add_option("--port", arguments.port,
                    fmt::format("The port to listen on; 0 is any that is free (default: {})", usual_port))
        ->type_name("N")
        ->transform(whole_number(0));
    serve.add_option("--url", arguments.url, "The address by which players reach the server, for their links")
        ->type_name("PUBLIC_URL");
    serve
        .add_option("--listen", arguments.address,
                    "Listen on this address of the machine (default: only for itself)")
        ->type_name("IP");
    serve.add_flag("--link", prints_link, "Only print the umpire's link");
    serve.add_flag("--new-link", renews, "Only revoke the umpire's link, and print a new one");
}

}  // namespace galloper::apps
