#include "game/actions/reports.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "base/core/lists.hpp"
#include "battle/fog/build_view.hpp"
#include "game/actions/status.hpp"
#include "game/after_action.hpp"
#include "game/public_views.hpp"
#include "io/scenario/read_scenario.hpp"
#include "report/page/page_additions.hpp"
#include "report/report.hpp"

namespace galloper::game {
namespace {

Archive end_of_battle(const Game& game, int battle) {
    const Archive now = game.archive();
    return now.as_far_as(now.last_of_battle(battle).value().commit);
}

std::vector<View> views_of(const Game& game, const std::string& viewer, const Archive& then, bool whole_game) {
    std::vector<View> views;
    if (viewer == spectator) {
        if (!whole_game) return {spectators_view(then)};
        for (const store::CommitId& commit : then.positions()) {
            View view = spectators_view(then.as_far_as(commit));
            if (views.empty() || views.back().turn < view.turn) views.push_back(std::move(view));
        }
        return views;
    }
    const std::string stored = viewer == after_action ? std::string(umpire) : viewer;
    views = whole_game ? game.history_of(stored, then) : std::vector{game.view_issued(stored, then)};
    for (View& view : views) view.player = viewer;
    if (viewer != after_action || game.journals().top().is_over()) return views;

    return without_the_absent(views, game.view_issued(stored, end_of_battle(game, then.entry().battle)));
}

report::SheetStatus sheet_status_of(const Game& game, PlayerId id, Instant now) {
    const store::HostState host_state = current_host_state(game);
    const std::string& name = game.world().setting->players[id].name;
    const SheetState state = sheet_state(game, id);
    report::SheetStatus sheet_status{name, sheet_state_text(state), state == SheetState::Awaited};
    if (sheet_status.is_awaited && host_state.deadline)
        sheet_status.state =
            (now > *host_state.deadline ? "LATE, since " : "sheet awaited, by ") + host_state.deadline_text;
    const store::JournalEntry& last = game.journal().last();
    const Archive archive = game.archive();
    const auto add = [&](const store::JournalEntry& entry, const Archive& then) {
        for (const store::SheetRecord& sheet : entry.sheets) {
            if (sheet.player == name)
                sheet_status.sheets.emplace_back(
                    fmt::format("{} {}{}{}", entry.is_on_map ? "Day" : "Turn", entry.turn,
                                sheet.pause.empty() ? "" : ", " + sheet.pause,
                                entry.ends_turn() ? ", as played" : ""),
                    io::plain_text({name, then.read_required(paths::sheet(name, sheet.pause))}).value_or(""));
        }
    };
    if (!last.ends_turn()) add(last, archive);
    if (const auto played = archive.playing_of(last.battle, game.world().turn))
        add(played->entry, archive.as_far_as(played->commit));
    return sheet_status;
}

std::string umpires_page(const Game& game, Instant now) {
    std::vector<View> viewers;
    std::vector<report::SheetStatus> sheet_statuses;
    for (const PlayerId id : game.world().players.ids()) {
        if (!battle::has_part_in(game.world(), id)) continue;
        viewers.push_back(game.view_issued(game.world().setting->players[id].name, game.archive()));
        sheet_statuses.push_back(sheet_status_of(game, id, now));
    }
    viewers.push_back(game.view_issued(std::string(umpire), game.archive()));
    return report::html_overview(viewers, sheet_statuses, game.templates());
}

// Returns the history as far as the point that the request asks about.
Checked<Archive> position_for(const Game& game, const ReportRequest& request, const std::string& viewer,
                              std::optional<int> linked) {
    const Origin origin{game.folder()};
    const int present = game.world().setting->battle;
    const int battle = linked.value_or(present);
    if (battle > present)
        return refuse(origin, fmt::format("battle {} has not begun", battle),
                      fmt::format("Ask for a battle from 1 to {}.", present));
    Archive then = battle < present ? end_of_battle(game, battle) : game.archive();
    const int last = then.entry().last_played();
    if (request.turn > last)
        return refuse(
            origin,
            fmt::format("{} {} has not been played", turn_word(*game.world().setting), request.turn.value()),
            fmt::format("Ask for a {} from 0, the set-up, to {}.", turn_word(*game.world().setting), last));
    if (request.turn) then = then.as_far_as(then.position_after(battle, *request.turn).value().commit);
    if (const auto player = find_player(*game.world().setting, viewer);
        player && !battle::has_part_in(game.world(), *player))
        return refuse(origin, fmt::format("{} had no part in that battle", viewer),
                      "Leave out `--battle`, for their report from the map.");
    if (find_player(*game.world().setting, viewer) && !then.read(paths::report(viewer, "json")))
        return refuse(origin, fmt::format("{} had not yet joined the game", viewer), "Ask for a later turn.");
    return then;
}

// The rest of a campaign's players may not even know that a battle has been fought.
std::string advice_on(const Game& game, const std::string& viewer) {
    if (const Strings battles = game.parts_in_play(viewer);
        game.journal().awaits_battles() && !battles.front().empty())
        return fmt::format(
            "This is the map as it was at dawn. For the battle that {} is fighting, add `--battle \"{}\"`.", viewer,
            game.journals().at(battles.front()).world().setting->title);
    std::vector<PlayerId> present = game.world().players.ids();
    std::erase_if(present, [&](PlayerId id) { return !battle::has_part_in(game.world(), id); });
    if ((viewer != after_action && viewer != spectator) || present.size() == game.world().players.size() ||
        game.journals().top().is_over())
        return "";
    return fmt::format("Until the campaign is over, show this only to those who were there: {}.",
                       list_with(names_of(game.world(), present), "and"));
}

Strings print_issued(const Game& game, const std::string& viewer, const Archive& then,
                     const ReportRequest& request) {
    const report::Format format = request.options.format;
    const bool whole_game = request.history || viewer == after_action;
    if (!whole_game && !request.is_made_afresh && viewer != spectator &&
        (format == report::Format::Html || format == report::Format::Json))
        return {game.report_issued(viewer, then, format)};
    const std::vector<View> turns = views_of(game, viewer, then, whole_game && format != report::Format::Png);
    report::ReportOptions options = request.options;
    options.picture = game.picture();
    const Strings parts = report::print(turns, options, game.templates());
    return whole_game && format == report::Format::Json ? Strings{"[\n" + parts.front() + "]\n"} : parts;
}

}  // namespace

Checked<PrintedReport> report_from(const Game& game, const ActionContext& context, const ReportRequest& request) {
    const auto viewer = viewer_called({context.folder}, *game.world().setting, request.viewer,
                                      {std::string(umpire), std::string(spectator), std::string(after_action)});
    if (!viewer) return refuse(viewer.error());
    const Checked<Archive> then = position_for(game, request, *viewer, context.linked_battle(game));
    if (!then) return refuse(then.error());
    const bool has_ended = game.world().result || then->entry().battle < game.world().setting->battle;
    if (*viewer == after_action && !has_ended)
        return refuse({context.folder}, "the game is still running, and an after-action report would lift the fog",
                      "Post `galloper report spectator` until it has ended.");
    const bool is_overview = *viewer == umpire && request.options.format == report::Format::Html &&
                             !request.history && !request.turn && !context.linked_battle(game);
    Strings parts =
        is_overview ? Strings{umpires_page(game, context.now)} : print_issued(game, *viewer, *then, request);
    if (request.options.format == report::Format::Html) {
        const bool is_latest = then->entry().opening == game.journal().last().opening;
        parts.front() = report::with_additions(
            std::move(parts.front()),
            {.deadline = is_latest && request.shows_deadline ? game.archive().deadline() : "",
             .picture = game.picture()});
    }
    const std::string battle = replace_all(game.part().substr(game.part().find('/') + 1), "/", "-");
    return PrintedReport{
        std::move(parts), *viewer,
        fmt::format("{}{}-{}", battle, turn_word(*game.world().setting), then->entry().last_played()),
        advice_on(game, *viewer)};
}

Checked<PrintedReport> report_for(const ActionContext& context, const ReportRequest& request) {
    return context.open_at_any_battle(Access::Read).and_then([&](const Game& game) {
        return report_from(game, context, request);
    });
}

}  // namespace galloper::game
