#include "channels/web/console/console_routes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "channels/web/console/game_routes.hpp"
#include "channels/web/console/game_state.hpp"
#include "channels/web/console/new_games.hpp"
#include "channels/web/console/umpires.hpp"
#include "channels/web/pages.hpp"
#include "hosting/host.hpp"

namespace galloper::channels {
namespace {

bool runs(const std::string& umpire_name, const ServedGame& game) {
    return umpire_name.empty() || game.access.umpire == umpire_name;
}

HttpResponse home_state(ServerParts& server, const std::string& name) {
    const ServerOptions& options = server.options;
    io::Json json{{"umpire", name},
                  {"games", io::Json::array()},
                  {"is_private", options.is_private},
                  {"examples", hosting::is_game_folder(options.folder) ? io::Json::array() : examples_as_json()}};
    for (const ServedGame& game : server.games.all()) {
        if (runs(name, game))
            json["games"]
                .emplace_back(summary_of(server, game))
                .update(io::Json{{"umpire", game.access.umpire}, {"is_solo", game.access.is_solo}});
    }
    if (!name.empty()) return response_of(json);
    const Umpires umpires = umpires_of(options.folder);
    json["anyone_plays_solo"] = umpires.lets_anyone_play_solo;
    json["umpires"] = io::Json::array();
    for (const UmpireLink& link : umpires.links) {
        if (!link.name.empty())
            json["umpires"].push_back({{"name", link.name}, {"link", umpire_url(options.url, link.token)}});
    }
    return response_of(json);
}

// An umpire who is removed and added again under the same name has his games back. So a name that is in use is
// refused, or a second Smith would be given the first one's.
Checked<io::Json> change_umpire(const ServerOptions& options, const Form& form) {
    constexpr std::size_t longest_name = 60;
    const std::string name = form.text("name");
    const std::string action = form.text("action");
    if (name.empty() || name.size() > longest_name)
        return refuse_form("the umpire needs a name", fmt::format("Give one of up to {} letters.", longest_name));
    if (action == "add" && contains(umpires_of(options.folder).links, name, &UmpireLink::name))
        return refuse_form(fmt::format("there is an umpire called {} already", name),
                           "Give this one another name.");
    if (action != "remove")
        return io::Json{{"link", umpire_url(options.url, umpires_token(options.folder, name, action == "renew"))}};
    change_umpires(options.folder, [&](Umpires& umpires) {
        std::erase_if(umpires.links, [&](const UmpireLink& link) { return link.name == name; });
    });
    return io::Json::object();
}

Checked<io::Json> change_at_home(ServerParts& server, const std::string& name, const std::string& route,
                                 const Form& form) {
    if (route == "umpires") return change_umpire(server.options, form);
    if (route == "visitors") {
        change_umpires(server.options.folder,
                       [&](Umpires& umpires) { umpires.lets_anyone_play_solo = form.flag("solo"); });
        return io::Json::object();
    }
    const auto place = server.work.place_to_read(maker_of_games(name));
    if (route == "check") return check_source(form);
    if (route == "games")
        return make_game(server, name, form).map([](const std::string& made) { return io::Json{{"name", made}}; });
    return make_solo_game(server, name, form).map([](const std::string& link) { return io::Json{{"link", link}}; });
}

}  // namespace

HttpResponse answer_umpire(ServerParts& server, const std::string& name, const HttpRequest& request) {
    const Strings& path = request.path;
    const std::string route = path.size() > 2 ? path[2] : "";
    if (route == "games" && (path.size() == 4 || path.size() == 5)) {
        if (!server.games.called(path[3])) server.games.all();
        const std::optional<ServedGame> game = server.games.called(path[3]);
        return game && runs(name, *game)
                   ? answer_about_game(server, *game, path.size() == 5 ? path[4] : "", request)
                   : not_found();
    }
    if (path.size() > 3) return not_found();
    if (request.method == "GET")
        return route.empty() ? own_page("console.html") : route == "state" ? home_state(server, name) : not_found();
    const bool is_for_owner = route == "umpires" || route == "visitors";
    if (is_for_owner ? !name.empty() : !contains(Strings{"check", "games", "solo"}, route)) return not_found();
    const Checked<io::Json> outcome =
        Form::in(request).and_then([&](const Form& form) { return change_at_home(server, name, route, form); });
    return outcome ? response_of(*outcome) : refusal_response(outcome.error());
}

}  // namespace galloper::channels
