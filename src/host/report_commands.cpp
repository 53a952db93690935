#include <fmt/core.h>

#include "core/lists.hpp"
#include "fog/observe.hpp"
#include "host/commands.hpp"
#include "host/delivery.hpp"
#include "host/game.hpp"
#include "host/state_of_play.hpp"
#include "report/report.hpp"
#include "store/scenario.hpp"

namespace galloper {
namespace {

Checked<std::string> viewer_called(const Origin& origin, const Setting& setting, const std::string& name,
                                   Names others) {
    if (const auto player = find_player(setting, name)) return setting.players[*player].name;
    if (contains(others, fold(name))) return fold(name);
    const Names players = names_of(setting.players);
    others.insert(others.begin(), players.begin(), players.end());
    return refuse(origin, fmt::format("there is no report for `{}`", name), suggest_one_of(name, others));
}

std::vector<View> views_of(const Game& game, const std::string& viewer, const Archive& then, bool whole_game) {
    std::vector<View> views;
    if (viewer == spectator) {
        std::vector<Archive> positions;
        for (const CommitId& commit : whole_game ? then.positions() : std::vector<CommitId>())
            positions.push_back(then.as_far_as(commit));
        if (!whole_game) positions.push_back(then);
        for (const Archive& position : positions) {
            View view =
                observe_as_spectator(load_game(position.needed(paths::game), position.needed(paths::state)).world);
            if (views.empty() || views.back().turn < view.turn) views.push_back(std::move(view));
        }
        return views;
    }
    const std::string stored = viewer == after_action ? std::string(umpire) : viewer;
    views = whole_game ? game.history_of(stored, then) : std::vector{game.view_issued(stored, then)};
    for (View& view : views) view.player = viewer;
    return views;
}

Filing filing_of(const Game& game, PlayerId id, Instant now) {
    const Postbag bag = postbag_now(game);
    const std::string& name = game.world().setting->players[id].name;
    const std::string state = sheet_state(game, id);
    Filing filing{name, state == "computer" ? "played by the computer" : "sheet " + state, state == "awaited"};
    if (filing.is_awaited && bag.deadline)
        filing.state = (now > *bag.deadline ? "LATE, since " : "sheet awaited, by ") + bag.deadline_text;
    const Entry& last = game.journal().last();
    const Archive archive = game.archive();
    const auto add = [&](const Entry& entry, const Archive& then) {
        for (const Docket& sheet : entry.sheets) {
            if (sheet.player == name)
                filing.sheets.emplace_back(
                    fmt::format("Turn {}{}{}", entry.turn, sheet.pause.empty() ? "" : ", " + sheet.pause,
                                entry.ends_turn() ? ", as played" : ""),
                    plain_text({name, then.needed(paths::sheet(name, sheet.pause))}).value_or(""));
        }
    };
    if (!last.ends_turn()) add(last, archive);
    if (const auto played = archive.playing_of(last.battle, game.world().turn))
        add(played->entry, archive.as_far_as(played->commit));
    return filing;
}

std::string umpires_page(const Game& game, Instant now) {
    std::vector<View> viewers;
    std::vector<Filing> filings;
    for (const PlayerId id : game.world().players.ids()) {
        viewers.push_back(game.view_issued(game.world().setting->players[id].name, game.archive()));
        filings.push_back(filing_of(game, id, now));
    }
    viewers.push_back(game.view_issued(std::string(umpire), game.archive()));
    return html_overview(viewers, filings, game.templates());
}

// With no turn and no battle it is the latest, which may be from a pause.
Checked<Archive> position_for(const Game& game, const ReportRequest& request, const std::string& viewer) {
    const Origin origin{game.folder()};
    const int present = game.world().setting->battle;
    const int battle = request.battle.value_or(present);
    if (battle > present)
        return refuse(origin, fmt::format("battle {} has not begun", battle),
                      fmt::format("Ask for a battle from 1 to {}.", present));
    Archive then = game.archive();
    if (battle < present)
        then = then.as_far_as(
            then.latest([&](const Record& record) { return record.entry.battle == battle; }).value().commit);
    const int last = then.entry().last_played();
    if (request.turn > last)
        return refuse(origin, fmt::format("turn {} has not been played", request.turn.value()),
                      fmt::format("Ask for a turn from 0, the set-up, to {}.", last));
    if (request.turn) then = then.as_far_as(then.position_after(battle, *request.turn).value().commit);
    if (find_player(*game.world().setting, viewer) && !then.read(paths::report(viewer, "json")))
        return refuse(origin, fmt::format("{} had not yet joined the game", viewer), "Ask for a later turn.");
    return then;
}

Names issue(const Game& game, const std::string& viewer, const Archive& then, const ReportRequest& request) {
    const Format format = request.edition.format;
    const bool whole_game = request.history || viewer == after_action;
    if (!whole_game && viewer != spectator && (format == Format::Html || format == Format::Json))
        return {game.report_issued(viewer, then, format)};
    const std::vector<View> turns = views_of(game, viewer, then, whole_game && format != Format::Png);
    const Names parts = print(turns, request.edition, game.templates());
    return whole_game && format == Format::Json ? Names{"[\n" + parts.front() + "]\n"} : parts;
}

Checked<World> table_set_up_by(const std::string& scenario, Diagnostics& diagnostics) {
    const Checked<Node> root = find_scenario(scenario).and_then(parse_scenario);
    if (!root) return refuse(root.error());
    auto world = read_scenario(whole_file(*root, diagnostics), {"preview"});
    if (!world) return refuse(diagnostics);
    return open_battle(std::move(*world), Digest{});
}

}  // namespace

Exit report_command(const Session& session, const ReportRequest& request) {
    const auto game = Game::open(session.game, Access::Read, session.onlooker());
    if (!game) return session.refused(game.error());
    const World& world = game->world();
    const auto viewer = viewer_called({session.game}, *world.setting, request.viewer,
                                      {std::string(umpire), std::string(spectator), std::string(after_action)});
    if (!viewer) return session.refused(viewer.error());
    const Checked<Archive> then = position_for(*game, request, *viewer);
    if (!then) return session.refused(then.error());
    if (*viewer == after_action && !game->journal().is_over()) {
        return session.refused(mistake({session.game},
                                       "the game is still running, and an after-action report would lift the fog",
                                       "Post `galloper report spectator` until it has ended."));
    }
    const bool is_live = *viewer == umpire && request.edition.format == Format::Html && !request.history &&
                         !request.turn && !request.battle;
    deliver(session, is_live ? Names{umpires_page(*game, session.now)} : issue(*game, *viewer, *then, request),
            request, fmt::format("{}-turn-{}", *viewer, then->entry().last_played()));
    return Exit::Done;
}

Exit preview_command(const Session& session, const std::string& scenario, const ReportRequest& request) {
    Diagnostics warnings;
    const Checked<World> world = table_set_up_by(scenario, warnings);
    const auto viewer = world.and_then([&](const World& table) {
        return viewer_called({scenario}, *table.setting, request.viewer, {std::string(umpire)});
    });
    if (!viewer) return session.refused(viewer.error());
    session.err(warnings.text());
    const auto player = find_player(*world->setting, *viewer);
    View view = player ? observe(*world, *player) : observe_as_umpire(*world);
    view.events.clear();
    view.dice.clear();
    view.key.clear();
    const Templates templates = Templates::built_in();
    const bool page = request.edition.format == Format::Html;
    deliver(session, page ? Names{html_preview(view, templates)} : print({&view, 1}, request.edition, templates),
            request, "preview");
    return Exit::Done;
}

}  // namespace galloper
