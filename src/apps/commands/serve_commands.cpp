#include "apps/commands/serve_commands.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <thread>

#include "channels/mail/mail_settings.hpp"
#include "channels/web/console/umpires.hpp"
#include "channels/web/site.hpp"
#include "hosting/host.hpp"

namespace galloper::apps {
namespace {

volatile std::sig_atomic_t is_interrupted = 0;

// The first signal lets the server finish what it is doing, and a second stops it at once.
void stop_on_signals() {
    struct sigaction action {};
    action.sa_handler = [](int /*signal*/) { is_interrupted = 1; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
}

// systemd names its journal by device and inode.
bool is_output_logged() {
    const char* journal = std::getenv("JOURNAL_STREAM");
    struct stat output {};
    return journal != nullptr && fstat(STDOUT_FILENO, &output) == 0 &&
           fmt::format("{}:{}", output.st_dev, output.st_ino) == journal;
}

// A server whose log can no longer be written goes on serving.
TextSink never_failing(const TextSink& sink) {
    return [sink](std::string_view text) {
        try {
            sink(text);
        } catch (const MachineFailure&) {
            return;
        }
    };
}

// Returns the address that was typed, or else that in the settings. It is empty if there is neither.
Checked<std::string> public_url_for(const Session& session, const ServeArguments& arguments) {
    Checked<std::string> typed = arguments.url.empty() ? "" : channels::server_url_from({arguments.url, {"--url"}});
    const Checked<channels::MailSettings> settings = channels::settings_for(session.game);
    if (!settings) return refuse(settings.error());
    if (!typed || !typed->empty()) return typed;
    if (settings->written_url.empty() && !channels::is_loopback(arguments.address))
        return refuse({"--listen"}, "the players' links need the address by which they will reach this machine",
                      fmt::format("Add it, like `--url http://192.168.1.20:{}`.", arguments.port));
    return settings->written_url;
}

std::string greeting(const channels::ServerOptions& options, std::size_t games) {
    const std::string link =
        is_output_logged() ? fmt::format("`galloper -g {} serve --link` prints it, since it is never put in a log.",
                                         options.folder)
                           : channels::umpire_url(options.url, channels::umpires_token(options.folder, "", false));
    return fmt::format(
        "Serving {} from {}{}.\n\nThe umpire's link, for you alone:\n  {}\n{}\n  {}/\n\nLeave this running. Ctrl-C "
        "stops it.\n",
        counted(static_cast<int>(games), "game", "games"), options.folder,
        options.is_private ? ", to this machine only" : "", link,
        options.is_private && !hosting::is_game_folder(options.folder)
            ? "The first page, where you can play the computer:"
            : "The first page:",
        options.url);
}

std::string server_url_for(const std::string& folder) {
    const std::string url = channels::settings_for(folder).value_or(channels::MailSettings()).hosting.url;
    return !url.empty() ? url
                        : hosting::server_of(folder)
                              .value_or(hosting::ServerAddress{fmt::format("http://127.0.0.1:{}", usual_port)})
                              .url;
}

}  // namespace

Exit serve_command(const Session& session, const ServeArguments& arguments) {
    const Checked<std::string> url = public_url_for(session, arguments);
    if (!url) return session.refused(url.error());
    channels::HttpServer http(arguments.address, arguments.port);
    if (std::filesystem::create_directories(session.game))
        session.out(fmt::format("Made the folder {}.\n", session.game));
    const std::string host = arguments.address == "::1" ? "[::1]" : arguments.address;
    const std::string base = url->empty() ? fmt::format("http://{}:{}", host, http.port()) : *url;
    hosting::remember_server(session.game, {base, !arguments.url.empty()});

    stop_on_signals();
    const auto now = [&session] { return session.is_time_given ? session.now : Instant{std::time(nullptr)}; };
    channels::ServerParts server(
        {session.game, base, url->empty(), now, never_failing(session.out), never_failing(session.err)});
    channels::Site site(server);
    const std::string welcome = greeting(server.options, server.games.all().size());
    http.start([&site](const channels::HttpRequest& request) { return site.admit(request); });
    server.options.out(welcome);
    while (is_interrupted == 0) {
        server.rounds.look_round();
        for (int tenth = 0; tenth < 10 && is_interrupted == 0; ++tenth)
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    http.stop();
    return Exit::Done;
}

Exit umpire_link_command(const Session& session, bool renews) {
    if (!std::filesystem::is_directory(session.game))
        return session.refused(
            mistake({session.game}, "there is no such folder", "Name the one that is served, with `-g`."));
    return session.print(
        channels::umpire_url(server_url_for(session.game), channels::umpires_token(session.game, "", renews)) +
        "\n");
}

Exit player_link_command(const Session& session, const std::string& player, bool renews) {
    const Checked<std::string> token = hosting::token_for_seat(session.context(), player, renews);
    if (token && renews)
        session.err("The old link and the old key no longer work, and any sheet for the open turn is void.\n");
    return session.print(token.map([&](const std::string& secret) {
        return hosting::player_url(server_url_for(session.game), secret) + "\n";
    }));
}

}  // namespace galloper::apps
