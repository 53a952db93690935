#include "channels/web/console/first_page.hpp"

#include "channels/web/console/game_state.hpp"
#include "channels/web/console/new_games.hpp"
#include "channels/web/console/umpires.hpp"
#include "hosting/host.hpp"

namespace galloper::channels {

bool offers_solo_to(const ServerOptions& options, const HttpRequest& request) {
    const bool is_through_proxy =
        request.headers.contains("x-forwarded-for") || request.headers.contains("forwarded");
    return !hosting::is_game_folder(options.folder) &&
           ((options.is_private && !is_through_proxy) || umpires_of(options.folder).lets_anyone_play_solo);
}

HttpResponse first_page_state(ServerParts& server, const HttpRequest& request) {
    io::Json json{{"games", io::Json::array()},
                  {"examples", offers_solo_to(server.options, request) ? examples_as_json() : io::Json::array()}};
    for (const ServedGame& game : server.games.all()) {
        if (game.access.is_public) json["games"].push_back(summary_of(server, game));
    }
    return response_of(json);
}

HttpResponse start_visitors_solo(ServerParts& server, const HttpRequest& request) {
    const auto place = server.work.place_to_read(maker_of_games(""));
    const Checked<std::string> link =
        Form::in(request).and_then([&](const Form& form) { return make_solo_game(server, "", form); });
    return link ? response_of({{"link", *link}}) : refusal_response(link.error());
}

}  // namespace galloper::channels
