#include "channels/web/site.hpp"

#include <fmt/core.h>

#include "channels/web/console/console_routes.hpp"
#include "channels/web/console/first_page.hpp"
#include "channels/web/console/umpires.hpp"
#include "channels/web/pages.hpp"
#include "channels/web/reader_routes.hpp"

namespace galloper::channels {
namespace {

// The first two are for each link, and the others for each address.
constexpr Allowance reading_allowance{1000, 100, 64};
constexpr Allowance changing_allowance{300, 0.5, 3};
constexpr Allowance stranger_allowance{600, 30, 64};
constexpr Allowance solo_allowance{20, 1.0 / 60, 2};

// Files are uploaded in base64, which is a third larger.
constexpr std::size_t largest_upload = 16U << 20U;
constexpr std::size_t largest_form = 4U << 10U;

using Answer = std::function<HttpResponse(const HttpRequest&)>;

// The port is not compared, since a tunnel may bring the request in by another.
bool names_loopback(const std::string& host) {
    const std::size_t port = host.rfind(':');
    const std::string name = port == npos || host.ends_with(']') ? host : host.substr(0, port);
    return name == "localhost" || name == "127.0.0.1" || name == "[::1]";
}

// A page at another name that leads to this machine must not be able to read from it.
bool is_for_this_host(const HttpRequest& request, const ServerOptions& options) {
    const std::string host = fold(request.header("host"));
    return (!host.empty() && options.url.ends_with("://" + host)) || names_loopback(host);
}

// A program that is not a browser sends neither header.
bool is_from_own_page(const HttpRequest& request, const ServerOptions& options) {
    const std::string site = request.header("sec-fetch-site");
    const std::string origin = fold(request.header("origin"));
    const std::string host = fold(request.header("host"));
    const bool is_own_origin =
        origin.empty() || origin == options.url || (names_loopback(host) && origin == "http://" + host);
    return is_own_origin && (site.empty() || site == "same-origin");
}

// A proxy on this machine adds the address that it was reached from, at the end of the header.
std::string client_of(const HttpRequest& request) {
    const std::string forwarded = request.header("x-forwarded-for");
    return is_loopback(request.peer) && !forwarded.empty() ? std::string(trim(split(forwarded, ',').back()))
                                                           : request.peer;
}

// Only an umpire is told the cause of a failure, since it may name anything in the game.
Answer guarded(const ServerOptions& options, bool tells_cause, Answer answer) {
    return [&options, tells_cause, answer = std::move(answer)](const HttpRequest& request) {
        const auto failed = [&](const std::exception& failure, std::string_view advice, HttpStatus status) {
            if (request.method == "POST") options.err(fmt::format("galloper: error: {}.\n", failure.what()));
            return plain_response(
                tells_cause ? fmt::format("{}.\n\n{}", capitalised(failure.what()), advice) : std::string(advice),
                status);
        };
        try {
            return answer(request);
        } catch (const store::StillLocked&) {
            return plain_response("The game is busy, and nothing has changed. Try again in a moment.",
                                  HttpStatus::Unavailable);
        } catch (const game::Unfinished& failure) {
            return failed(failure, "That has been stored, but the server then failed. Tell whoever looks after it.",
                          HttpStatus::Failed);
        } catch (const std::exception& failure) {
            return failed(
                failure,
                "The game is held up by a fault on the server, and nothing has changed. Try again later, or "
                "tell whoever looks after the server.",
                HttpStatus::Unavailable);
        }
    };
}

Admission within(Throttle& throttle, const std::string& client, Admission admission) {
    admission.ticket = throttle.admit(client);
    if (admission.ticket) return admission;
    return refused_with(plain_response(
        "There have been too many requests, and nothing has changed. Try again in a moment.", HttpStatus::TooMany));
}

}  // namespace

Site::Site(ServerParts& server)
    : server_(server),
      readings_(reading_allowance),
      changes_(changing_allowance),
      strangers_(stranger_allowance),
      strangers_games_(solo_allowance) {}

Admission Site::admit(const HttpRequest& request) {
    Admission admission = admit_plainly(request);
    if (request.method != "GET" || !request.header("accept").starts_with("text/html")) return admission;
    admission.answer = [answer = std::move(admission.answer)](const HttpRequest& whole) {
        const HttpResponse response = answer(whole);
        return response.status == HttpStatus::Ok ? response : message_page(response);
    };
    return admission;
}

Admission Site::admit_plainly(const HttpRequest& request) {
    if (!is_for_this_host(request, server_.options))
        return refused_with(plain_response("Galloper does not serve that name. Its owner can give it with `--url`.",
                                           HttpStatus::Misdirected));
    if (request.method != "GET" && request.method != "POST") return refused_with(not_found());
    if (request.method == "POST" && !is_from_own_page(request, server_.options))
        return refused_with(plain_response("That came from a page of another site, and nothing has changed.",
                                           HttpStatus::Forbidden));
    if (std::optional<Admission> admission = admit_link(request)) return std::move(*admission);
    return admit_stranger(request);
}

std::optional<Admission> Site::admit_link(const HttpRequest& request) {
    if (request.path.size() < 2) return std::nullopt;
    const std::string& token = request.path[1];
    const bool is_change = request.method == "POST";
    Admission admission;
    if (const auto folder = request.path[0] == "play" ? server_.games.folder_with_link(token) : std::nullopt) {
        admission = {guarded(server_.options, false,
                             [this, folder, token](const HttpRequest& whole) {
                                 return answer_reader(server_, *folder, token, whole);
                             }),
                     is_change ? io::largest_file : 0};
    } else if (const auto umpire_name =
                   request.path[0] == "umpire" ? umpire_with_link(server_.options.folder, token) : std::nullopt) {
        admission = {guarded(server_.options, true,
                             [this, umpire_name](const HttpRequest& whole) {
                                 return answer_umpire(server_, *umpire_name, whole);
                             }),
                     is_change ? largest_upload : 0};
    } else {
        return std::nullopt;
    }
    return within(is_change ? changes_ : readings_, token, std::move(admission));
}

// A link or a game that is not known may have been made a moment ago by a command, so the folder is looked through.
Admission Site::admit_stranger(const HttpRequest& request) {
    const Strings& path = request.path;
    Admission admission = within(
        strangers_, client_of(request),
        {guarded(server_.options, false, [this](const HttpRequest& whole) { return answer_stranger(whole); })});
    if (admission.is_refusal) return admission;
    if (path.size() >= 2 && path[0] == "play") {
        server_.games.all();
        if (std::optional<Admission> found = admit_link(request)) return std::move(*found);
    }
    if (request.method == "GET") return admission;
    if (path != Strings{"solo"} || !offers_solo_to(server_.options, request)) return refused_with(not_found());
    admission.largest_body = largest_form;
    return server_.options.is_private ? admission
                                      : within(strangers_games_, client_of(request), std::move(admission));
}

HttpResponse Site::answer_stranger(const HttpRequest& request) {
    const Strings& path = request.path;
    if (request.method == "POST") return start_visitors_solo(server_, request);
    if (path.empty()) return own_page("first-page.html");
    if (path == Strings{"state"}) return first_page_state(server_, request);
    if (path == Strings{"robots.txt"}) return plain_response("User-agent: *\nDisallow: /");
    if (path.size() == 2 && path[0] == "static") return static_file(path[1]);
    const std::optional<ServedGame> game =
        path.size() >= 2 && path[0] == "watch" ? server_.games.called(path[1]) : std::nullopt;
    return game && game->access.is_public ? answer_reader(server_, game->folder, "", request) : not_found();
}

}  // namespace galloper::channels
