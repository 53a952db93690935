#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "apps/commands/commands.hpp"
#include "apps/commands/state_of_play_text.hpp"
#include "apps/commands/write_output.hpp"
#include "base/core/lists.hpp"
#include "game/actions/new_game.hpp"
#include "game/actions/play.hpp"

namespace galloper::apps {
namespace {

std::string unused_demo_folder() {
    std::string folder = "galloper-demo";
    for (int number = 2; std::filesystem::exists(folder); ++number)
        folder = fmt::format("galloper-demo-{}", number);
    return folder;
}

// A reply that is saved as `ney.txt` or `ney 2.txt` is taken to be from ney, and so needs no key.
std::optional<WrittenText> sender_of_reply(const std::filesystem::path& file, const Strings& players) {
    std::string stem = fold(file.stem().string());
    for (int tries = 0; tries < 2; ++tries) {
        const auto player = std::ranges::find(players, stem, [](const std::string& name) { return fold(name); });
        if (player != players.end()) return WrittenText{*player, {file.string()}};
        stem.erase(stem.find_last_not_of("0123456789 -_()") + 1);
    }
    return std::nullopt;
}

// The files are taken in the order in which they were saved, so that a player's later reply stands.
std::vector<game::HandedInSheet> replies_in(const Session& session, const std::string& folder) {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string name = fold(entry.path().filename().string());
        const bool is_clutter =
            name.starts_with('.') || name.ends_with('~') || name == "thumbs.db" || name == "desktop.ini";
        if (entry.is_regular_file() && !is_clutter) files.emplace_back(entry.last_write_time(), entry.path());
    }
    if (files.empty())
        return {{refuse({folder}, "there are no replies in this folder",
                        "Save each one in it as a text file, named after its player.")}};
    std::ranges::sort(files);
    const Strings players =
        game::status_of(session.context())
            .map([](const game::GameStatus& status) { return names_of(status.state.setting->players); })
            .value_or(Strings());
    std::vector<game::HandedInSheet> replies;
    replies.reserve(files.size());
    for (const auto& [time, file] : files)
        replies.push_back({io::read_document(file.string()), sender_of_reply(file, players)});
    return replies;
}

std::vector<game::HandedInSheet> read_sheets(const Session& session, const SheetFiles& sheets) {
    std::vector<game::HandedInSheet> read;
    for (std::size_t i = 0; i < sheets.files.size(); ++i) {
        const std::string& path = sheets.files[i];
        session.progress("Reading " + path);
        std::error_code not_a_folder;
        for (game::HandedInSheet& sheet : std::filesystem::is_directory(path, not_a_folder)
                                              ? replies_in(session, path)
                                              : std::vector<game::HandedInSheet>{{io::read_document(path)}}) {
            if (!sheets.senders.empty())
                sheet.sender = WrittenText{sheets.senders.at(sheets.senders.size() == 1 ? 0 : i), {"--from"}};
            read.push_back(std::move(sheet));
        }
    }
    return read;
}

void print_receipts(const Session& session, const game::Receipts& receipts) {
    session.err(receipts.warnings.text());
    for (const std::string& receipt : receipts.texts) session.out(receipt + "\n");
}

Exit print_check(const Session& session, const Checked<game::Receipts>& receipts) {
    if (!receipts) return session.refused(receipts.error());
    print_receipts(session, *receipts);
    return session.print("This was only a check: nothing has been stored.\n");
}

std::string title_of(const game::PartRun& run) {
    return run.entry.title.empty() ? "" : run.entry.title + ": ";
}

std::string what_was_played(const game::PartRun& run) {
    const store::JournalEntry& entry = run.entry;
    if (entry.kind == store::EntryKind::Battle) return fmt::format("Opened battle {}, {}", entry.battle, run.name);
    if (entry.is_on_map)
        return fmt::format("Played {}day {}", entry.battles.empty() ? "" : "the marches of ", entry.turn);
    return fmt::format("{}Played turn {}{}", title_of(run), entry.turn,
                       entry.pause.empty() ? "" : " as far as " + entry.pause);
}

std::string run_text(const game::PartRun& run) {
    const store::JournalEntry& entry = run.entry;
    if (run.outcome == game::RunOutcome::EndedByTerms) return "";
    if (run.outcome == game::RunOutcome::Played) {
        const std::string stand_in =
            run.was_paused ? ", with the standing lists of " : ", with the pre-filled sheet for ";
        return what_was_played(run) + (run.missing.empty() ? "" : stand_in + list_with(run.missing, "and")) + ".\n";
    }
    if (run.missing.empty())
        return fmt::format("{} is waiting for its result from the club's table: see `galloper result`.\n",
                           entry.title);
    return fmt::format("{}{} {}{} is waiting for {}.\n", title_of(run), entry.is_on_map ? "Day" : "Turn",
                       entry.last_played() + 1, entry.pause.empty() ? "" : ", " + entry.pause + ",",
                       list_with(run.missing, "and"));
}

}  // namespace

Exit demo_command(const Session& session, const std::string& folder) {
    const game::ActionContext context = session.context_in(folder.empty() ? unused_demo_folder() : folder);
    const Checked<game::CreatedGame> demo = game::create_demo(context);
    if (!demo) return session.refused(demo.error());
    const game::StateOfPlay& state = demo->state;
    session.err(demo->file_warnings.text());
    session.out(fmt::format("Played {} turns of {} from the example sheets. Open these in a browser:\n{}",
                            state.last_played, state.setting->name, where_reports_are(context.folder, state)));
    return session.print(
        fmt::format("To play on, write a sheet (`galloper -g {0} sheet {1}`), or try `galloper -g {0} autoplay`.\n",
                    context.folder, state.setting->players.front().name));
}

Exit new_command(const Session& session, const std::string& folder, const std::string& scenario,
                 const std::string& campaign, const std::optional<std::string>& seed) {
    const Checked<game::CreatedGame> created = game::create_game(
        session.context_in(folder), {campaign.empty() ? scenario : campaign, !campaign.empty(), seed});
    if (!created) return session.refused(created.error());
    session.err(created->file_warnings.text() + created->address_warnings.text());
    return session.print(fmt::format("{} is set up. Each player's report has their first sheet in it:\n{}{}",
                                     created->state.setting->name, where_reports_are(folder, created->state),
                                     what_comes_next(folder, created->state)));
}

Exit sheet_command(const Session& session, const std::string& player) {
    return session.print(game::sheet_for(session.context(), player));
}

Exit check_command(const Session& session, const SheetFiles& sheets) {
    return print_check(session, game::check_sheets(session.context(), read_sheets(session, sheets)));
}

Exit check_by_report_command(const Session& session, const Strings& sheets, const std::string& report) {
    const game::InputFile report_file = io::read_document(report, io::largest_report);
    std::vector<game::InputFile> files;
    for (const std::string& file : sheets) files.push_back(io::read_document(file));
    return print_check(session, game::check_sheets(report_file, files));
}

Exit submit_command(const Session& session, const SheetFiles& sheets) {
    const auto submitted = game::submit_sheets(session.context(), read_sheets(session, sheets));
    if (std::error_code ignored; !submitted && std::filesystem::is_directory(sheets.files.front(), ignored))
        session.err("Nothing has been stored for anyone. Mend these replies, or take them out of the folder:\n");
    if (!submitted) return session.refused(submitted.error());
    print_receipts(session, submitted->receipts);
    if (!submitted->terms_outcome.empty()) session.out(submitted->terms_outcome + "\n");
    if (!submitted->has_battle_ended) session.out("Stored. A later sheet for this turn would replace it.\n");
    return Exit::Done;
}

Exit run_command(const Session& session, const RunArguments& arguments) {
    const game::DryRun dry_run = !arguments.dry_run       ? game::DryRun::No
                                 : arguments.page.empty() ? game::DryRun::Text
                                                          : game::DryRun::Page;
    const auto run = game::run_turn(
        session.context(), {read_sheets(session, arguments.sheets), arguments.force, dry_run, arguments.fights});
    if (!run) return session.refused(run.error());
    print_receipts(session, run->receipts);
    const std::string reports = where_reports_are(session.game, run->state);
    const std::string next = what_comes_next(session.game, run->state);
    std::string done;
    for (const game::PartRun& part : run->parts) done += run_text(part);
    const auto has = [&](game::RunOutcome outcome) {
        return contains(run->parts, outcome, &game::PartRun::outcome);
    };
    if (!has(game::RunOutcome::Played) && !has(game::RunOutcome::EndedByTerms)) {
        const bool lacks_sheets =
            std::ranges::any_of(run->parts, [](const game::PartRun& part) { return !part.missing.empty(); });
        session.out(done + (lacks_sheets
                                ? "`galloper run --force` plays the pre-filled sheet for anyone who is missing.\n"
                                : ""));
        return Exit::Waiting;
    }
    if (!has(game::RunOutcome::Played))
        return session.print(done + next +
                             (arguments.dry_run ? "This was a dry run: nothing has been stored.\n" : reports));
    if (!arguments.dry_run) return session.print(done + reports + next);
    if (dry_run == game::DryRun::Page) write_file(arguments.page, run->dry_run_report);
    return session.print(
        (dry_run == game::DryRun::Page ? arguments.page : run->dry_run_report) +
        "\nThis was a dry run with trial dice, which say nothing of the real ones: nothing has been stored.\n");
}

Exit autoplay_command(const Session& session, int turns, std::optional<Fights> fights) {
    const auto print_turn = [&](const game::PartRun& run, const Setting& setting) {
        session.out(fmt::format(
            "{}.{}\n", what_was_played(run),
            run.missing.empty() ? "" : " The computer wrote for " + list_with(run.missing, "and") + "."));
        if (turns == 1 && run.missing.size() == setting.players.size() && run.entry.turn > 0)
            session.out(
                fmt::format("No sheet had been stored for anyone. If you did not mean that, `galloper rewind "
                            "{}--to {} --why \"No sheet\"` takes the {} back.\n",
                            setting.title.empty() ? "" : fmt::format("--battle \"{}\" ", setting.title),
                            run.entry.turn - 1, turn_word(setting)));
    };
    const Checked<game::StateOfPlay> state = game::autoplay(session.context(), turns, fights, print_turn);
    if (!state) return session.refused(state.error());
    return session.print(where_reports_are(session.game, *state) + what_comes_next(session.game, *state));
}

}  // namespace galloper::apps
