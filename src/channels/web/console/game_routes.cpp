#include "channels/web/console/game_routes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "channels/mail/mail_settings.hpp"
#include "channels/web/console/form.hpp"
#include "channels/web/console/game_changes.hpp"
#include "channels/web/console/game_state.hpp"
#include "channels/web/pages.hpp"
#include "game/actions/audit.hpp"
#include "game/actions/reports.hpp"

namespace galloper::channels {
namespace {

HttpResponse refused_to_player() {
    return plain_response(
        "You are playing in this game, and that would show you the other side. If you must see it, first say on "
        "the "
        "game's page that you no longer play.",
        HttpStatus::Forbidden);
}

// This is the umpire's own report, with the script for making a ruling on it.
HttpResponse table_page(game::Game& game, game::ActionContext context, const std::string& battle) {
    if (!battle.empty() && game.world().theatre) {
        const Checked<std::string> part = game.battle_called(battle);
        if (!part) return not_found();
        game.turn_to(*part);
    }
    context.folder.clear();
    return report_page(game::report_from(game, context, {.viewer = std::string(umpire)}).value().parts.front(),
                       "ruling", "", game.moment());
}

HttpResponse read_game(ServerParts& server, const ServedGame& served, const std::string& route,
                       const HttpRequest& request) {
    const game::ActionContext context = server.options.context_in(served.folder);
    const auto place = server.work.place_to_read(served.folder);
    if (route == "export") {
        const Checked<std::string> bundle = game::export_game(context);
        return bundle ? download_response(*bundle, served.name + ".bundle")
                      : refusal_response(bundle.error(), served.folder);
    }
    Checked<hosting::HostedGame> hosted = open_hosted(context, game::Access::Read);
    if (!hosted) return plain_response(refusal_text(hosted.error(), served.folder), HttpStatus::Unavailable);
    game::Game& game = hosted->game();
    if (route == "state") return response_of(console_state(server.options, served, *hosted));
    if (route == "backup") return download_response(game.repository().bundle(), served.name + "-backup.bundle");
    return is_umpire_playing(served.access, game) ? refused_to_player()
                                                  : table_page(game, context, request.parameter("battle"));
}

HttpResponse change_game(ServerParts& server, const ServedGame& served, const GameChange& change,
                         const HttpRequest& request) {
    const Checked<Form> form = Form::in(request);
    if (!form) return refusal_response(form.error());
    const auto place = server.work.place_to_change(served.folder);
    ChangeContext context{server.options.context_in(served.folder), served, server.options.url};
    if (!served.access.umpire_plays.empty()) {
        const Checked<game::Game> game = context.action.open(game::Access::Read);
        if (!game) return refusal_response(game.error(), served.folder);
        context.is_playing = is_umpire_playing(served.access, *game);
        const std::string battle = game->world().theatre ? form->text("battle") : "";
        const Checked<std::string> part = battle.empty() ? battle : game->battle_called(battle);
        const bool is_unnamed = change.route == "result" && battle.empty();
        if (context.is_playing &&
            (change.shows_both_sides || is_unnamed || !part || !may_umpire_see(served.access, *game, *part)))
            return refused_to_player();
    }
    context.action.battle = form->text("battle");
    context.action.moment = form->text("moment");
    const Checked<io::Json> outcome = change.make(context, *form);
    if (!outcome) return refusal_response(outcome.error(), served.folder);
    if (!form->flag("dry_run")) server.rounds.play_what_is_due(served.folder);
    return response_of(*outcome);
}

}  // namespace

HttpResponse answer_about_game(ServerParts& server, const ServedGame& served, const std::string& route,
                               const HttpRequest& request) {
    if (request.method == "POST") {
        const auto change = std::ranges::find(game_changes(), route, &GameChange::route);
        return change == game_changes().end() ? not_found() : change_game(server, served, *change, request);
    }
    if (route.empty()) return own_page("console.html");
    return contains(Strings{"state", "table", "backup", "export"}, route)
               ? read_game(server, served, route, request)
               : not_found();
}

}  // namespace galloper::channels
