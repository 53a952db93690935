#include <fmt/core.h>

#include <filesystem>

#include "assets/assets.hpp"
#include "fog/observe.hpp"
#include "host/commands.hpp"
#include "host/delivery.hpp"
#include "host/game.hpp"
#include "host/roll.hpp"
#include "host/state_of_play.hpp"
#include "report/narrative.hpp"
#include "report/report.hpp"
#include "store/scenario.hpp"

namespace galloper {
namespace {

constexpr std::string_view demo_battle = "quatre-bras";

std::string waiting_for(const Game& game) {
    const Names awaited = names_of(game.world(), game.journal().awaited());
    if (awaited.empty()) return "Every sheet is in: `galloper run` plays the turn.\n";
    return fmt::format("Turn {}{} is waiting for {}.\n", game.world().turn + 1,
                       game.journal().is_paused() ? ", " + game.journal().last().pause + "," : "",
                       list_with(awaited, "and"));
}

Checked<Game> open_unfinished(const Session& session, Access access) {
    auto game = Game::open(session.game, access, session.onlooker());
    if (game && game->journal().is_over())
        return refuse({session.game}, fmt::format("the game ended with turn {}", game->world().turn),
                      "See `galloper status` for the result.");
    return game;
}

Checked<Handed> read_handed_in(const Game& game, const SheetFiles& sheets, std::size_t index) {
    std::optional<PlayerId> sender;
    if (!sheets.senders.empty()) {
        const std::string& name = sheets.senders.at(sheets.senders.size() == 1 ? 0 : index);
        const Checked<PlayerId> named = player_called(*game.world().setting, {name, {"--from"}});
        if (!named) return refuse(named.error());
        sender = *named;
    }
    return read_document(sheets.files.at(index)).and_then([&](const Document& post) {
        return take_pasted_sheet(post,
                                 [&](const Document& sheet) { return take_sheet(game.journal(), sheet, sender); });
    });
}

// Only a seeded game takes a sheet on its own word.
void warn_if_unproved(const Game& game, const Handed& handed, Diagnostics& diagnostics) {
    const PlayerId player = handed.accepted.player;
    if (handed.accepted.has_key || !game.journal().has_sheet_with_key(player)) return;
    diagnostics.warn({handed.sheet.name},
                     fmt::format("this sheet has no key, and replaces one that had {}'s",
                                 game.world().setting->players[player].name),
                     "Make sure who sent it. A game that was made with `--seed` takes a sheet from anybody.");
}

// Stages every sheet and gives their receipts, or refuses them all with every mistake that they have.
Checked<std::string> stage_sheets(const Session& session, Game& game, const SheetFiles& sheets) {
    Diagnostics diagnostics;
    Names receipts;
    for (std::size_t index = 0; index < sheets.files.size(); ++index) {
        session.progress("Reading " + sheets.files[index]);
        Checked<Handed> handed = read_handed_in(game, sheets, index);
        diagnostics.add(handed ? handed->accepted.warnings : handed.error());
        if (!handed) continue;
        if (sheets.senders.empty()) warn_if_unproved(game, *handed, diagnostics);
        receipts.push_back(
            receipt_of(game.journal().view_of(handed->accepted.player), handed->accepted, game.templates()));
        game.stage_sheet(handed->sheet, std::move(handed->accepted), session.now);
    }
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    session.err(diagnostics.text());
    return receipts.empty() ? "" : join(receipts, "\n") + "\n";
}

Checked<Game> create_game(const Session& session, NewGame request, const std::string& scenario) {
    Diagnostics warnings;
    auto game =
        (request.is_campaign ? find_campaign(scenario) : find_scenario(scenario)).and_then([&](Document document) {
            request.scenario = std::move(document);
            return Game::create(request, warnings, session.onlooker());
        });
    if (game) session.err(warnings.text() + shared_addresses(game->world(), {scenario}).text());
    return game;
}

std::string what_was_played(const Game& game) {
    const Entry& entry = game.journal().last();
    if (entry.kind == EntryKind::Battle)
        return fmt::format("Opened battle {}, {}", entry.battle, game.world().setting->name);
    return fmt::format("Played turn {}{}", entry.turn,
                       game.journal().is_paused() ? " as far as " + entry.pause : "");
}

// The record of a paused turn's dice is the real one, and would give away the rolls that are still to come.
void show_dry_run(const Session& session, const Game& game, const std::string& page) {
    View view = game.journal().umpire_view();
    view.dice.clear();
    view.notices.emplace_back("This is a dry run, with trial dice. The real turn will be rolled afresh.");
    if (!page.empty()) write_file(page, html_report(view, game.templates()));
    session.out(
        (page.empty() ? text_report(view, game.templates()) : page) +
        "\nThis was a dry run with trial dice, which say nothing of the real ones: nothing has been stored.\n");
}

std::string unused_demo_folder() {
    std::string folder = "galloper-demo";
    for (int number = 2; std::filesystem::exists(folder); ++number)
        folder = fmt::format("galloper-demo-{}", number);
    return folder;
}

// Whether the example has a sheet from everyone for the open turn.
bool stage_example_sheets(const Session& session, Game& game) {
    for (const PlayerId id : game.journal().awaited()) {
        const std::string path = fmt::format("examples/{}/turn-{}/{}.yaml", demo_battle, game.world().turn + 1,
                                             game.world().setting->players[id].name);
        const auto text = find_asset(path);
        if (!text) return false;
        game.stage_own_sheet(id, {path, std::string(*text)}, session.now);
    }
    return !game.world().result;
}

}  // namespace

Exit demo_command(const Session& session, const std::string& folder) {
    const std::string battle(demo_battle);
    auto game = create_game(
        session, {folder.empty() ? unused_demo_folder() : folder, battle, {}, "demo", session.now}, battle);
    if (!game) return session.refused(game.error());
    while (stage_example_sheets(session, *game)) {
        game->stage_turn(session.now);
        game->commit();
    }
    session.out(fmt::format("Played {} turns of {} from the example sheets. Open these in a browser:\n{}",
                            game->world().turn, game->world().setting->name, where_reports_are(*game)));
    session.out(
        fmt::format("To play on, write a sheet (`galloper -g {0} sheet {1}`), or try `galloper -g {0} autoplay`.\n",
                    game->folder(), game->world().setting->players.front().name));
    return Exit::Done;
}

Exit new_command(const Session& session, const std::string& folder, const std::string& scenario,
                 const std::string& campaign, const std::optional<std::string>& seed) {
    const auto game = create_game(session, {folder, game_id_for(folder), {}, seed, session.now, !campaign.empty()},
                                  campaign.empty() ? scenario : campaign);
    if (!game) return session.refused(game.error());
    session.out(fmt::format("{} is set up. Each player's report has their first sheet in it:\n{}{}",
                            game->world().setting->name, where_reports_are(*game), state_of_play(*game)));
    return Exit::Done;
}

Exit check_command(const Session& session, const SheetFiles& sheets) {
    auto game = Game::open(session.game, Access::Read, session.onlooker());
    const auto receipts = game.and_then([&](Game& open) { return stage_sheets(session, open, sheets); });
    if (!receipts) return session.refused(receipts.error());
    session.out(*receipts + std::string(only_a_check));
    return Exit::Done;
}

Exit submit_command(const Session& session, const SheetFiles& sheets) {
    auto game = Game::open(session.game, Access::Write, session.onlooker());
    const auto receipts = game.and_then([&](Game& open) { return stage_sheets(session, open, sheets); });
    if (!receipts) return session.refused(receipts.error());
    game->commit();
    // All of this goes back to the player, so it must not say who else has written.
    session.out(*receipts + "Stored. A later sheet for this turn would replace it.\n");
    return Exit::Done;
}

Exit run_command(const Session& session, const RunRequest& request) {
    auto game = open_unfinished(session, request.dry_run ? Access::Read : Access::Write);
    const auto receipts = game.and_then([&](Game& open) { return stage_sheets(session, open, request.sheets); });
    if (!receipts) return session.refused(receipts.error());
    const Names missing = names_of(game->world(), game->journal().awaited());
    const std::string stand_in =
        game->journal().is_paused() ? ", with the standing lists of " : ", with the pre-filled sheet for ";
    const bool plays = request.force || missing.empty();
    if (request.dry_run) game->use_trial_dice();
    if (plays) game->stage_turn(session.now);
    if (!request.dry_run) game->commit();
    session.out(*receipts);
    if (!plays) {
        session.out(waiting_for(*game) +
                    "`galloper run --force` plays the pre-filled sheet for anyone who is missing.\n");
        return Exit::Waiting;
    }
    if (request.dry_run) {
        show_dry_run(session, *game, request.page);
        return Exit::Done;
    }
    const std::string without = missing.empty() ? "" : stand_in + list_with(missing, "and");
    session.out(fmt::format("{}{}.\n{}{}", what_was_played(*game), without, where_reports_are(*game),
                            state_of_play(*game)));
    return Exit::Done;
}

Exit autoplay_command(const Session& session, int turns) {
    auto game = open_unfinished(session, Access::Write);
    if (!game) return session.refused(game.error());
    for (int played = 0; played < turns && !game->journal().is_over();) {
        const std::vector<PlayerId> awaited =
            game->journal().is_paused() ? std::vector<PlayerId>() : game->journal().awaited();
        for (const PlayerId id : awaited) {
            session.progress(fmt::format("Writing {}'s sheet", game->world().setting->players[id].name));
            game->stage_own_sheet(id, computer_sheet_of(game->world(), id), session.now);
        }
        // At a pause the computer lets its lists stand.
        do game->stage_turn(session.now);
        while (game->journal().is_paused());
        game->commit();
        played += game->journal().last().kind == EntryKind::Turn ? 1 : 0;
        const std::string wrote =
            awaited.empty() ? ""
                            : " The computer wrote for " + list_with(names_of(game->world(), awaited), "and") + ".";
        session.out(fmt::format("{}.{}\n", what_was_played(*game), wrote));
    }
    session.out(where_reports_are(*game) + state_of_play(*game));
    return Exit::Done;
}

}  // namespace galloper
