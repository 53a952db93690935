#include <fmt/core.h>

#include "apps/cli/background_process.hpp"
#include "apps/cli/command_line.hpp"
#include "apps/cli/validators.hpp"
#include "base/core/lists.hpp"
#include "game/actions/upkeep.hpp"

namespace galloper::apps {
namespace {

Exit then_pack(const Session& session, Exit outcome) {
    if (outcome == Exit::Done)
        game::pack_if_due(session.game, session.context().sink, [&] {
            start_in_background({"-g", session.game, "pack"});
        });
    return outcome;
}

CLI::Option* add_senders(CLI::App& command, SheetFiles& sheets) {
    return command
        .add_option("--from", sheets.senders,
                    "Who sent the sheets, which then need no key; give it once for all, or once for each in order")
        ->type_name("PLAYER")
        ->allow_extra_args(false)
        ->delimiter(',');
}

// Runs the command, if `--from` has been given a number of times that fits the sheets.
Exit with_senders(const CommandLine& line, SheetFiles& sheets, const std::function<Exit()>& command) {
    for (std::string& sender : sheets.senders) sender = std::string(trim(sender));
    if (contains(sheets.senders, "")) return line.wrong_usage("`--from` needs a player's name");
    const std::size_t named = sheets.senders.size();
    if (named == 0 || named == sheets.files.size() || (named == 1 && !sheets.files.empty())) return command();
    return line.wrong_usage(
        fmt::format("`--from` names {} for {}: give it once for all the sheets, or once for each",
                    counted(static_cast<int>(named), "player", "players"),
                    counted(static_cast<int>(sheets.files.size()), "sheet", "sheets")));
}

void add_fights_option(CLI::App& command, std::string& fights) {
    command
        .add_option("--fights", fights,
                    "In a map campaign, how any battles that come of it are fought: play, computer or table")
        ->type_name("HOW")
        ->transform(one_of<Fights>("a way to fight a battle"));
}

void add_sheet_commands(CommandLine& line) {
    auto& player = line.variable<std::string>();
    auto& sheets = line.variable<SheetFiles>();
    auto& report = line.variable<std::string>();
    CLI::App& sheet = line.command("sheet", "Print a player's pre-filled sheet for the open turn",
                                   "galloper -g wall sheet south > south.yaml",
                                   [&] { return sheet_command(line.session(), player); });
    sheet.add_option("PLAYER", player, "Whose sheet")->required();
    line.add_battle_option(sheet);
    CLI::App& check =
        line.command("check", "Print the receipt for a sheet, and store nothing",
                     "galloper -g wall check south.yaml\n  galloper check south.yaml --report south.html", [&] {
                         if (!report.empty()) return check_by_report_command(line.session(), sheets.files, report);
                         return with_senders(line, sheets, [&] { return check_command(line.session(), sheets); });
                     });
    check.add_option("SHEET", sheets.files, "Sheet files; - is standard input")->required();
    CLI::Option* senders = add_senders(check, sheets);
    check.add_option("--report", report, "Check against this HTML or JSON report, with no game's folder")
        ->type_name("REPORT")
        ->excludes(senders);
    CLI::App& submit = line.command(
        "submit", "Print the receipt for a sheet, and store it",
        "galloper -g wall submit south.yaml\n  galloper -g wall submit --from south post.txt", [&] {
            return with_senders(line, sheets,
                                [&] { return then_pack(line.session(), submit_command(line.session(), sheets)); });
        });
    submit
        .add_option("SHEET", sheets.files,
                    "Sheet files, or a folder of replies; - is standard input. A player's latest sheet stands")
        ->required();
    add_senders(submit, sheets);
}

}  // namespace

void add_starting_commands(CommandLine& line) {
    auto& name = line.variable<std::string>();
    auto& scenario = line.variable<std::string>();
    auto& campaign = line.variable<std::string>();
    auto& seed = line.variable<std::optional<std::string>>();
    auto& cases = line.variable<Strings>();
    line.command("demo", "Play the built-in Quatre Bras from its example sheets", "galloper demo my-demo",
                 [&] { return demo_command(line.session(), name); })
        .add_option("DIR", name, "Where to put the game (default: galloper-demo)");
    CLI::App& create =
        line.command("new", "Make a game, open turn 1 and write the first reports",
                     "galloper new wall --scenario tutorial", [&] {
                         if (scenario.empty() == campaign.empty())
                             return line.wrong_usage("a game is made from either `--scenario` or `--campaign`");
                         return new_command(line.session(), name, scenario, campaign, seed);
                     });
    create.add_option("GAME", name, "The folder to make; its name is the game's id")->required();
    create
        .add_option(
            "--scenario", scenario,
            "A scenario file, or tutorial, quatre-bras, albuera, approach, dawn-march, neerwinden, mollwitz, maida "
            "or outpost")
        ->type_name("FILE|NAME");
    create.add_option("--campaign", campaign, "A campaign file, or the-road-north, belgium-1815 or june-1815")
        ->type_name("FILE|NAME");
    create.add_option("--seed", seed, "Fix the dice. A seed can be guessed, so leave it out for a real game");
    CLI::App& trial = line.command("try", "Play case files, and compare them with what they expect",
                                   "galloper try what-if.yaml --show umpire",
                                   [&] { return try_command(line.session(), cases, name); });
    trial.add_option("CASE", cases, "Case files, or folders of them")->required();
    trial.add_option("--show", name, "Print this player's reports, or the umpire's")->type_name("PLAYER");
}

void add_playing_commands(CommandLine& line) {
    auto& arguments = line.variable<RunArguments>();
    int& turns = line.variable<int>() = 1;
    auto& fights = line.variable<std::string>();
    add_sheet_commands(line);
    CLI::App& run = line.command(
        "run", "Play the open turn, and write the reports", "galloper -g wall run south.yaml north.yaml", [&] {
            arguments.fights = from_word<Fights>(fights);
            const Exit outcome =
                with_senders(line, arguments.sheets, [&] { return run_command(line.session(), arguments); });
            return arguments.dry_run ? outcome : then_pack(line.session(), outcome);
        });
    run.add_option("SHEET", arguments.sheets.files, "Sheets to submit first");
    add_senders(run, arguments.sheets);
    run.add_flag("--force", arguments.force, "Play the pre-filled sheet for anyone who is missing");
    CLI::Option* dry = run.add_flag("--dry-run", arguments.dry_run,
                                    "Play with trial dice, print the umpire's report, and store nothing");
    run.add_option("-o,--output", arguments.page, "Write the dry run's report to this file, as a page")
        ->type_name("FILE")
        ->check(in_a_folder())
        ->needs(dry);
    CLI::App& autoplay = line.command(
        "autoplay", "Let the computer write the missing sheets, and play", "galloper -g wall autoplay --turns 3",
        [&] {
            return then_pack(line.session(), autoplay_command(line.session(), turns, from_word<Fights>(fights)));
        });
    autoplay.add_option("--turns", turns, "How many turns to play, if the game lasts (default: 1)")
        ->type_name("N")
        ->transform(whole_number(1));
    for (CLI::App* each : {&run, &autoplay}) {
        add_fights_option(*each, fights);
        line.add_battle_option(*each, "In a map campaign, play only this one of the day's battles");
    }
}

void add_battle_commands(CommandLine& line) {
    auto& word = line.variable<std::string>();
    auto& winner = line.variable<std::string>();
    CLI::App& fight = line.command(
        "fight", "Choose how the day's battles are fought, in a map campaign",
        "galloper -g north fight computer\n  galloper -g belgium fight table --battle Ligny",
        [&] { return then_pack(line.session(), fight_command(line.session(), from_word<Fights>(word).value())); });
    fight.add_option("HOW", word, "play (by sheets), computer, or table (the club's own)")
        ->required()
        ->transform(one_of<Fights>("a way to fight a battle"));
    line.add_battle_option(fight, "Only this battle (default: all that have not ended)");

    CLI::App& result =
        line.command("result", "Enter the result of a battle that the club has fought on its own table",
                     "galloper -g belgium result > ligny.yaml\n  galloper -g belgium result ligny.yaml", [&] {
                         if (word.empty() && !winner.empty())
                             return line.wrong_usage("`--winner` goes with a file of the losses");
                         return result_command(line.session(), word, winner);
                     });
    result.add_option("FILE", word,
                      "The winner and the losses, as YAML or CSV. With no file, a blank sheet is printed");
    result.add_option("--winner", winner, "The side that won, or draw, if the file does not say")
        ->type_name("SIDE");
    line.add_battle_option(result, "The battle, if several are on the table");
}

void add_reading_commands(CommandLine& line) {
    auto& json = line.variable<bool>();
    auto& files = line.variable<VerifyArguments>();
    CLI::App& status =
        line.command("status", "Show the open turn, who is Red, who has sent a sheet, and the result",
                     "galloper -g wall status", [&] { return status_command(line.session(), json); });
    status.add_flag("--json", json, "As JSON");
    line.add_battle_option(status);
    line.command("log", "List the game's history", "galloper -g wall log",
                 [&] { return log_command(line.session()); });
    line.command("pack", "Compress the game's history now, as it does by itself from time to time",
                 "galloper -g wall pack", [&] { return pack_command(line.session()); });
    auto& backup = line.variable<std::string>();
    line.command("repair", "Put back any damaged part of the game's history, from its folder or from a backup",
                 "galloper -g wall repair /media/stick/wall",
                 [&] { return repair_command(line.session(), backup); })
        .add_option("BACKUP", backup, "The folder of a backup, or of any other copy of the game");
    CLI::App& verify = line.command(
        "verify", "Replay the whole history and compare it, or check the dice in one report",
        "galloper -g wall verify\n  galloper verify --report turn-4.html --previous turn-3.html --sheet "
        "turn-4.yaml",
        [&] {
            return files.report.empty() ? verify_command(line.session(), files.received)
                                        : verify_dice_command(line.session(), files);
        });
    CLI::Option* report =
        verify.add_option("--report", files.report, "Check this report's dice, with no game's folder")
            ->type_name("THIS");
    CLI::Option* previous =
        verify.add_option("--previous", files.previous, "The same player's report from the turn before")
            ->type_name("LAST")
            ->needs(report);
    verify.add_option("--sheet", files.sheet, "The sheet sent between the two, to check its salt")
        ->type_name("SHEET")
        ->needs(previous);
    verify
        .add_option("--received", files.received,
                    "After the replay, confirm that these reports are ones that it gave")
        ->type_name("REPORT")
        ->excludes(report);
}

}  // namespace galloper::apps
