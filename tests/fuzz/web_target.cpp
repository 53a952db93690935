// The target for the web server's routes. Each input is a few requests to a fresh copy of a folder of games.

#include <fmt/core.h>

#include <filesystem>

#include "base/core/lists.hpp"
#include "channels/mail/mail_settings.hpp"
#include "channels/web/console/umpires.hpp"
#include "channels/web/site.hpp"
#include "inputs.hpp"
#include "report/map/png.hpp"
#include "scratch_games.hpp"
#include "targets.hpp"

namespace galloper::fuzz {
namespace {

// A file that is uploaded stands between backquotes in the input, where it can be mutated as text.
std::string with_uploads_encoded(std::string_view body) {
    std::string encoded;
    for (bool is_file = false; !body.empty(); is_file = !is_file) {
        const std::string part = take_up_to('`', body);
        encoded += is_file ? report::in_base64(part) : part;
    }
    return encoded;
}

// The text is a method and an address, any headers, an empty line, and the body.
channels::HttpRequest request_from(std::string_view text) {
    channels::HttpRequest request{
        .method = take_up_to(' ', text), .headers = {{"host", "localhost"}}, .peer = "::1"};
    const std::string address = take_up_to('\n', text);
    std::string_view query = address;
    const std::string path = take_up_to('?', query);
    for (const std::string_view name : split(path, '/')) {
        if (!name.empty()) request.path.emplace_back(name);
    }
    const auto note = [](std::string_view line, char separator, std::map<std::string, std::string>& values) {
        const std::string name = fold(valid_utf8(take_up_to(separator, line)));
        values[name] = valid_utf8(trim(line));
    };
    note(query, '=', request.query);
    for (std::string line; !(line = take_up_to('\n', text)).empty();) note(line, ':', request.headers);
    request.body = with_uploads_encoded(text);
    return request;
}

// The server catches every exception, and gives one of these two statuses for it.
void expect_answer(channels::Site& site, channels::HttpRequest request) {
    const channels::Admission admission = site.admit(request);
    request.body.resize(std::min(request.body.size(), admission.largest_body));
    const channels::HttpResponse response = admission.answer(request);
    const bool has_failed =
        response.status == channels::HttpStatus::Failed || response.status == channels::HttpStatus::Unavailable;
    ensure(!has_failed, response.content->start);
}

// A game that has a player on a forum is held up until there are settings for it, and that is no fault.
void expect_no_failure(std::string_view log) {
    if (log.find("error:") == npos || log.find("mail.yaml has no `disco") != npos) return;
    fmt::print(stderr, "The server has logged this: {}", log);
    std::abort();
}

}  // namespace

// Only the games that the input names are served. The owner's link is `owner`, and another umpire's is `guest`.
void take_as_web_requests(const std::string& bytes) {
    const store::ScratchFolder folder(scratch_path("served"));
    channels::change_umpires(folder.path(), [](channels::Umpires& umpires) {
        umpires.links = {{"", "owner"}, {"Guest", "guest"}};
    });
    for (const std::string& name : sample_names()) {
        if (bytes.find(name) != npos) copy_of_game(name, folder.path());
    }
    channels::ServerParts server({folder.path(), "http://localhost", true, [] { return now; },
                                  [](std::string_view /*news*/) {}, expect_no_failure});
    channels::Site site(server);
    std::map<std::string, std::string> stamps;
    for (const channels::ServedGame& game : server.games.all())
        stamps[game.folder] = channels::ServedGames::stamp_of(game.folder);
    for (const std::string_view text : split(bytes, form_feed)) expect_answer(site, request_from(text));
    for (const channels::ServedGame& game : server.games.all()) {
        if (stamps[game.folder] != channels::ServedGames::stamp_of(game.folder))
            expect_answer(site, request_from(fmt::format("GET /umpire/owner/games/{}/state", game.name)));
    }
}

}  // namespace galloper::fuzz
