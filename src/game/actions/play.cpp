#include "game/actions/play.hpp"

#include <fmt/core.h>

#include "game/audit/held_report.hpp"
#include "game/find_by_name.hpp"
#include "game/wording.hpp"
#include "io/sheet/write_sheet.hpp"
#include "report/page/page_additions.hpp"
#include "report/report.hpp"

namespace galloper::game {
namespace {

std::string ending_text(const battle::World& world) {
    const Setting& setting = *world.setting;
    return fmt::format("{} ended with {} {}", setting.title.empty() ? "the game" : setting.title,
                       turn_word(setting), world.turn);
}

Checked<Game> open_unfinished(const ActionContext& context, Access access, std::optional<Fights> fights) {
    Checked<Game> game = context.open(access);
    if (game && game->journal().is_over())
        return refuse({context.folder}, ending_text(game->world()), "See `galloper status` for the result.");
    if (game && fights && !game->world().theatre)
        return refuse({context.folder}, "`--fights` is for a day on the map of a campaign",
                      "Leave it out. `galloper fight` changes a battle that has been set up.");
    return game;
}

// Returns the battle that the umpire has named, or else every part that is being played.
Strings parts_to_play(const Game& game) {
    return game.part().empty() ? game.parts_in_play() : Strings{game.part()};
}

PartRun before_playing(const Game& game) {
    const Journal& journal = game.journal();
    return {RunOutcome::Played, journal.last(), game.world().setting->name,
            names_of(game.world(), journal.awaited()), journal.is_paused()};
}

void play(Game& game, PartRun& run, std::optional<Fights> fights, Instant now) {
    game.stage_turn(now, game.part().empty() ? fights : std::nullopt);
    run.entry = game.journal().last();
    run.name = game.world().setting->name;
}

Checked<AcceptedSheet> receive_handed_in(const Game& game, const HandedInSheet& sheet) {
    const Setting& setting = *game.world().setting;
    IntakeContext intake{setting, game.seats(), [&](PlayerId player) { return game.journal().view_of(player); },
                         sheet.sender || setting.seeded ? KeyRule::Optional : KeyRule::Required};
    if (sheet.sender) {
        const Checked<PlayerId> sender = player_called(setting, *sheet.sender);
        if (!sender) return refuse(sender.error());
        intake.sender = *sender;
    }
    if (!sheet.file) return refuse(sheet.file.error());
    return receive_sheet(intake, *sheet.file);
}

// Only a seeded game takes a sheet that has neither a key nor a named sender.
void warn_if_unproved(const Game& game, const AcceptedSheet& accepted, Diagnostics& diagnostics) {
    if (accepted.has_key || !game.journal().has_sheet_with_key(accepted.player)) return;
    diagnostics.warn({accepted.document.name},
                     fmt::format("this sheet has no key, and replaces one that had {}'s",
                                 game.world().setting->players[accepted.player].name),
                     "Make sure who sent it. A game that was made with `--seed` takes a sheet from anybody.");
}

struct GivenTerms {
    std::string part;
    PlayerId player;
    Terms terms = Terms::Resign;
};

using PlayersTerms = std::vector<GivenTerms>;

struct StagedSheets {
    Receipts receipts;
    PlayersTerms terms;  // These have yet to be staged.
};

Checked<StagedSheets> stage_sheets(const ActionContext& context, Checked<Game>& game,
                                   const std::vector<HandedInSheet>& sheets) {
    if (!game) return refuse(game.error());
    const std::string named = game->part();
    StagedSheets staged;
    Diagnostics& diagnostics = staged.receipts.warnings;
    for (const HandedInSheet& sheet : sheets) {
        if (sheet.file) context.sink.progress("Reading " + sheet.file->name);
        if (sheet.file && game->journals().top().world().theatre)
            game->turn_to(game->part_for_sheet(heading_of_sheet(*sheet.file, "player"),
                                               heading_of_sheet(*sheet.file, "battle")));
        Checked<AcceptedSheet> accepted = receive_handed_in(*game, sheet);
        diagnostics.add(accepted ? accepted->warnings : accepted.error());
        if (!accepted) continue;
        const PlayerId player = accepted->player;
        if (!sheet.sender) warn_if_unproved(*game, *accepted, diagnostics);
        staged.receipts.texts.push_back(receipt_of(game->journal().view_of(player), *accepted, game->templates()));
        std::erase_if(staged.terms, [&](const GivenTerms& earlier) {
            return earlier.player == player && earlier.part == game->part();
        });
        if (const auto terms = accepted->submission.orders.terms)
            staged.terms.push_back({game->part(), player, *terms});
        game->stage_sheet(std::move(*accepted), context.now);
    }
    game->turn_to(named);
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    return staged;
}

// Terms come after all the sheets, since they may end the battle. The second side to offer a draw accepts it.
// Returns the player whose terms were staged last, and leaves the game turned to their part.
std::optional<PlayerId> stage_all_terms(Game& game, PlayersTerms all, Instant now) {
    std::ranges::stable_sort(all, std::greater(), &GivenTerms::terms);
    for (const auto& [part, player, terms] : all) {
        game.turn_to(part);
        game.stage_terms(player, terms, now);
    }
    return all.empty() ? std::nullopt : std::optional(all.back().player);
}

void write_missing_sheets(const ActionContext& context, Game& game, const Strings& missing) {
    for (const std::string& name : missing) {
        context.sink.progress(fmt::format("Writing {}'s sheet", name));
        game.stage_computer_sheet(find_player(*game.world().setting, name).value(), context.now);
    }
}

// At a pause the computer lets its lists stand.
PartRun play_for_the_missing(const ActionContext& context, Game& game, std::optional<Fights> fights) {
    const Journal& journal = game.journal();
    PartRun run = before_playing(game);
    if (journal.is_paused()) run.missing.clear();
    write_missing_sheets(context, game, run.missing);
    do play(game, run, fights, context.now);
    while (journal.is_paused() && !journal.awaits_battles());
    game.commit();
    return run;
}

// The record of a paused turn's dice is the real one, and would give away the rolls that are still to come.
std::string report_of_dry_run(const Game& game, DryRun form) {
    View view = game.journal().umpire_view();
    view.dice.clear();
    view.notices.emplace_back("This is a dry run, with trial dice. The real turn will be rolled afresh.");
    return form == DryRun::Page
               ? report::with_additions(report::html_report(view, game.templates()), {.picture = game.picture()})
               : report::text_report(view, game.templates());
}

Checked<Receipts> receipts_against(const View& view, const std::vector<InputFile>& sheets) {
    Receipts receipts;
    for (const InputFile& file : sheets) {
        const Checked<AcceptedSheet> accepted = file ? receive_sheet(view, *file) : refuse(file.error());
        receipts.warnings.add(accepted ? accepted->warnings : accepted.error());
        if (accepted) receipts.texts.push_back(receipt_of(view, *accepted, report::Templates::built_in()));
    }
    if (receipts.warnings.errors() > 0) return refuse(receipts.warnings);
    return receipts;
}

}  // namespace

Checked<std::string> sheet_for(const ActionContext& context, const std::string& player) {
    Checked<Game> game = context.open(Access::Read);
    if (!game) return refuse(game.error());
    const Strings parts = game->part().empty() ? game->parts_in_play(player) : Strings{game->part()};
    if (parts.size() > 1)
        return refuse({context.folder}, fmt::format("{} has troops in more than one of the day's battles", player),
                      "Add `--battle` and its name, which `galloper status` gives.");
    game->turn_to(parts.front());
    const Journal& journal = game->journal();
    const Checked<PlayerId> id = player_called(*game->world().setting, {player, {context.folder}});
    if (!id) return refuse(id.error());
    if (game->world().result)
        return refuse({context.folder}, ending_text(game->world()),
                      journal.is_over() ? "No more sheets are needed." : "`galloper run` opens the next battle.");
    if (!journal.is_open() || !battle::has_part_in(game->world(), *id))
        return refuse(
            {context.folder},
            fmt::format("no sheet is asked of {} {}", player,
                        journal.awaits_battles() ? "until the day's battles are over" : "for that battle"),
            "`galloper status` says what the day is waiting for.");
    if (journal.is_paused() && !journal.is_asked(*id))
        return refuse({context.folder}, fmt::format("nothing is asked of {} at this pause", player),
                      "`galloper status` says who is awaited.");
    return io::prefilled_sheet(journal.view_of(*id));
}

Checked<Receipts> check_sheets(const ActionContext& context, const std::vector<HandedInSheet>& sheets) {
    Checked<Game> game = context.open(Access::Read);
    return stage_sheets(context, game, sheets).map([](const StagedSheets& staged) { return staged.receipts; });
}

Checked<Receipts> check_sheets(const InputFile& report, const std::vector<InputFile>& sheets) {
    const Checked<HeldReport> held = report.and_then(read_held_report);
    if (!held) return refuse(held.error());
    const View& view = held->view;
    if (!view.side || view.dice.empty())
        return refuse({report->name}, "this is not a player's report",
                      "Give the report of the player whose sheet it is.");
    return unless_damaged(report->name, [&] { return receipts_against(view, sheets); });
}

Checked<SubmittedSheets> submit_sheets(const ActionContext& context, const std::vector<HandedInSheet>& sheets) {
    Checked<Game> game = context.open(Access::Write);
    const Checked<StagedSheets> staged = stage_sheets(context, game, sheets);
    if (!staged) return refuse(staged.error());
    const std::optional<PlayerId> player = stage_all_terms(*game, staged->terms, context.now);
    const std::string outcome = player ? terms_outcome_text(*game, *player) : "";
    game->commit();
    return SubmittedSheets{staged->receipts, outcome, game->world().result.has_value()};
}

Checked<TurnRun> run_turn(const ActionContext& context, const RunRequest& request) {
    const bool is_dry = request.dry_run != DryRun::No;
    Checked<Game> game = open_unfinished(context, is_dry ? Access::Read : Access::Write, request.fights);
    if (game && request.fights && game->journal().awaits_battles())
        return refuse({context.folder}, "the day's battles have been set up already",
                      "Leave out `--fights`. `galloper fight` changes how they are fought.");
    Checked<StagedSheets> staged = stage_sheets(context, game, request.sheets);
    if (!staged) return refuse(staged.error());
    if (is_dry) game->use_trial_dice();
    TurnRun run{std::move(staged->receipts)};
    const Strings parts = parts_to_play(*game);
    const bool has_terms = stage_all_terms(*game, staged->terms, context.now).has_value();
    for (const std::string& part : parts) {
        game->turn_to(part);
        PartRun& own = run.parts.emplace_back(before_playing(*game));
        if (has_terms && game->world().result)
            own.outcome = RunOutcome::EndedByTerms;
        else if ((!request.force && !own.missing.empty()) || game->world().setting->fights == Fights::Table)
            own.outcome = RunOutcome::Waiting;
        if (own.outcome != RunOutcome::Played) continue;
        if (request.writes_missing && !own.was_paused) write_missing_sheets(context, *game, own.missing);
        play(*game, own, request.fights, context.now);
        if (is_dry && (request.dry_run == DryRun::Text || run.dry_run_report.empty()))
            run.dry_run_report += report_of_dry_run(*game, request.dry_run);
    }
    if (!is_dry) game->commit();
    run.state = state_of_play(*game);
    return run;
}

Checked<StateOfPlay> autoplay(const ActionContext& context, int turns, std::optional<Fights> fights,
                              const std::function<void(const PartRun&, const Setting&)>& on_played) {
    Checked<Game> game = open_unfinished(context, Access::Write, fights);
    if (!game) return refuse(game.error());
    const std::string named = game->part();
    for (int played = 0; played < turns && !game->journal().is_over(); game->turn_to(named)) {
        Strings parts = parts_to_play(*game);
        std::erase_if(parts, [&](const std::string& part) {
            return game->journals().at(part).world().setting->fights == Fights::Table;
        });
        if (parts.empty()) break;
        for (const std::string& part : parts) {
            game->turn_to(part);
            const PartRun run = play_for_the_missing(context, *game, fights);
            on_played(run, *game->world().setting);
        }
        played += game->journal().last().kind == store::EntryKind::Battle ? 0 : 1;
    }
    return state_of_play(*game);
}

}  // namespace galloper::game
