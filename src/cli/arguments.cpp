#include "cli/arguments.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <filesystem>

#include "cli/background.hpp"
#include "cli/manual.hpp"
#include "cli/output_format.hpp"
#include "core/length.hpp"
#include "host/upkeep.hpp"
#include "post/commands.hpp"

namespace galloper {
namespace {

// CLI11 would read `010` as octal.
CLI::Validator whole_number(int least) {
    const auto check = [least](std::string& text) {
        const auto number = parse_whole(text);
        if (!number || *number < least) return fmt::format("`{}` is not a whole number from {} up", text, least);
        text = std::to_string(*number);
        return std::string();
    };
    return {check, ""};
}

template <class Enum>
CLI::Validator one_of(const std::string& what) {
    const auto check = [what](std::string& text) {
        text = fold(text);
        return from_word<Enum>(text)
                   ? std::string()
                   : fmt::format("`{}` is not {}. Use {}", text, what, list_with(all_words<Enum>(), "or"));
    };
    return {check, ""};
}

// A name that ends with a slash is a folder to be made.
CLI::Validator in_a_folder() {
    const auto check = [](const std::string& file) {
        const std::filesystem::path folder = std::filesystem::path(file).parent_path();
        std::error_code ignored;
        return file.ends_with('/') || folder.empty() || std::filesystem::is_directory(folder, ignored)
                   ? std::string()
                   : fmt::format("there is no folder called `{}`", folder.string());
    };
    return {check, ""};
}

class CommandLine {
public:
    explicit CommandLine(Session session) : session_(std::move(session)) {
        app_.set_version_flag("--version", "galloper " GALLOPER_VERSION);
        app_.footer(
            "Try `galloper demo` first, and `galloper COMMAND --help` for an example of each command.\n"
            "Exit codes: 0 done, 1 refused, 2 wrong usage, 3 waiting for sheets, 4 the machine failed.");
        app_.add_flag("--man-page", prints_manual_, "Print the man page, as roff");
        app_.add_flag("--completion", prints_completion_, "Print the script that completes commands in bash");
        app_.require_subcommand(0, 1);
        add_shared_options(app_);
        add_starting_commands();
        add_playing_commands();
        add_reading_commands();
        add_report_commands();
        add_design_commands();
        add_mail_commands();

        add_deadline_commands();
        add_seat_command();
        add_correcting_commands();
    }

    Exit run(int count, const char* const* arguments) {
        try {
            app_.parse(count, arguments);
        } catch (const CLI::ParseError& error) {
            return error.get_exit_code() == 0 ? static_cast<Exit>(app_.exit(error)) : wrong_usage(explain(error));
        }
        if (prints_manual_ || prints_completion_) {
            session_.out((prints_manual_ ? man_page_of : bash_completion_of)(app_));
            return Exit::Done;
        }
        if (app_.get_subcommands().empty()) {
            session_.err(app_.help());
            return Exit::Usage;
        }
        const auto now = parse_instant(now_);
        if (!now && !now_.empty())
            return wrong_usage(fmt::format("`{}` is not a time. Write it like 2027-03-01T20:00:00Z", now_));
        session_.now = now.value_or(session_.now);
        const std::string name = app_.get_subcommands().front()->get_name();
        const Exit outcome = actions_.at(name)();
        const bool is_by_hand = name == "submit" || name == "run" || name == "autoplay";
        if (outcome == Exit::Done && is_by_hand && !run_.dry_run)
            pack_if_due(session_.game, session_.onlooker(), [&] {
                start_in_background({"-g", session_.game, "pack"});
            });
        return outcome;
    }

private:
    void add_shared_options(CLI::App& app) {
        app.add_option("-g,--game", session_.game, "The game's folder (default: the current one)")
            ->type_name("GAME");
        app.add_option("--now", now_, "Use this time, in ISO 8601, instead of the clock")->type_name("TIME");
    }

    CLI::App& command(const std::string& name, const std::string& does, const std::string& example,
                      std::function<Exit()> action) {
        CLI::App& command = *app_.add_subcommand(name, does);
        command.footer("Example:\n  " + example);
        add_shared_options(command);
        actions_[name] = std::move(action);
        return command;
    }

    void add_starting_commands() {
        command("demo", "Play the built-in Quatre Bras from its example sheets", "galloper demo my-demo", [this] {
            return demo_command(session_, name_);
        }).add_option("DIR", name_, "Where to put the game (default: galloper-demo)");
        CLI::App& create =
            command("new", "Make a game, open turn 1 and write the first reports",
                    "galloper new wall --scenario tutorial", [this] {
                        if (scenario_.empty() == campaign_.empty())
                            return wrong_usage("a game is made from either `--scenario` or `--campaign`");
                        return new_command(session_, name_, scenario_, campaign_, seed_);
                    });
        create.add_option("GAME", name_, "The folder to make; its name is the game's id")->required();
        create
            .add_option(
                "--scenario", scenario_,
                "A scenario file, or tutorial, quatre-bras, approach, neerwinden, mollwitz, maida or outpost")
            ->type_name("FILE|NAME");
        create.add_option("--campaign", campaign_, "A campaign file, or june-1815")->type_name("FILE|NAME");
        create.add_option("--seed", seed_, "Fix the dice. A seed can be guessed, so leave it out for a real game");
        CLI::App& trial = command("try", "Play case files, and compare them with what they expect",
                                  "galloper try what-if.yaml --show umpire",
                                  [this] { return try_command(session_, files_, name_); });
        trial.add_option("CASE", files_, "Case files, or folders of them")->required();
        trial.add_option("--show", name_, "Print this player's reports, or the umpire's")->type_name("PLAYER");
    }

    void add_playing_commands() {
        command("sheet", "Print a player's pre-filled sheet for the open turn",
                "galloper -g wall sheet south > south.yaml", [this] { return sheet_command(session_, name_); })
            .add_option("PLAYER", name_, "Whose sheet")
            ->required();
        CLI::App& check =
            command("check", "Print the receipt for a sheet, and store nothing",
                    "galloper -g wall check south.yaml\n  galloper check south.yaml --report south.html", [this] {
                        return audit_.report.empty() ? check_command(session_, files_)
                                                     : check_by_report_command(session_, files_, audit_.report);
                    });
        check.add_option("SHEET", files_, "Sheet files; - is standard input")->required();
        check
            .add_option("--report", audit_.report, "Check against this HTML or JSON report, with no game's folder")
            ->type_name("REPORT");
        command("submit", "Print the receipt for a sheet, and store it", "galloper -g wall submit south.yaml",
                [this] { return submit_command(session_, files_); })
            .add_option("SHEET", files_, "Sheet files; - is standard input. A player's latest sheet stands")
            ->required();
        CLI::App& run =
            command("run", "Play the open turn, and write the reports",
                    "galloper -g wall run south.yaml north.yaml", [this] { return run_command(session_, run_); });
        run.add_option("SHEET", run_.sheets, "Sheets to submit first");
        run.add_flag("--force", run_.force, "Play the pre-filled sheet for anyone who is missing");
        CLI::Option* dry = run.add_flag("--dry-run", run_.dry_run, "Print the umpire's report, and store nothing");
        run.add_option("-o,--output", run_.page, "Write the dry run's report to this file, as a page")
            ->type_name("FILE")
            ->check(in_a_folder())
            ->needs(dry);
        command("autoplay", "Let the computer write the missing sheets, and play",
                "galloper -g wall autoplay --turns 3", [this] { return autoplay_command(session_, turns_); })
            .add_option("--turns", turns_, "How many turns to play, if the game lasts (default: 1)")
            ->type_name("N")
            ->transform(whole_number(1));
    }

    void add_reading_commands() {
        command("status", "Show the open turn, who is Red, who has sent a sheet, and the result",
                "galloper -g wall status",
                [this] { return status_command(session_, json_ ? StatusFormat::Json : StatusFormat::Words); })
            .add_flag("--json", json_, "As JSON");
        command("log", "List the game's history", "galloper -g wall log", [this] { return log_command(session_); });
        command("pack", "Compress the game's history now, as it does by itself from time to time",
                "galloper -g wall pack", [this] { return pack_command(session_); });
        CLI::App& verify = command(
            "verify", "Replay the whole history and compare it, or check the dice in one report",
            "galloper -g wall verify\n  galloper verify --report turn-4.html --previous turn-3.html --sheet "
            "turn-4.yaml",
            [this] {
                return audit_.report.empty() ? verify_command(session_, audit_.received)
                                             : audit_command(session_, audit_);
            });
        CLI::Option* report =
            verify.add_option("--report", audit_.report, "Check this report's dice, with no game's folder")
                ->type_name("THIS");
        CLI::Option* previous =
            verify.add_option("--previous", audit_.previous, "The same player's report from the turn before")
                ->type_name("LAST")
                ->needs(report);
        verify.add_option("--sheet", audit_.sheet, "The sheet sent between the two, to check its salt")
            ->type_name("SHEET")
            ->needs(previous);
        verify
            .add_option("--received", audit_.received,
                        "After the replay, confirm that these reports are ones that it gave")
            ->type_name("REPORT")
            ->excludes(report);
    }

    void add_report_commands() {
        CLI::App& report = command("report", "Print a report that has been issued",
                                   "galloper -g wall report south --turn 2 -o south.html\n  galloper -g wall "
                                   "report spectator --forum discord -o posts/",
                                   [this] { return print_report(); });
        report
            .add_option("PLAYER", report_.viewer,
                        "A player, umpire, spectator, or after-action once the game has ended")
            ->required();
        report
            .add_option("--turn", report_.turn, "The report after this turn; 0 is the set-up (default: the latest)")
            ->type_name("N")
            ->transform(whole_number(0));
        report.add_option("--battle", report_.battle, "In a campaign, from this battle (default: the latest)")
            ->type_name("N")
            ->transform(whole_number(1));
        report.add_flag("--history", report_.history,
                        "Include every earlier turn, and charts of strength and morale");
        add_output_options(report,
                           "html, json, text, markdown, bbcode or png (default: by the file's ending, text on a "
                           "terminal, else html)");
        report.add_option("--forum", forum_, "Fit the limits of discourse, phpbb or discord")
            ->type_name("NAME")
            ->transform(one_of<Forum>("a forum"));
        report
            .add_option("--limit", report_.edition.limit,
                        "The most characters in a post, if the forum's own differs")
            ->type_name("N")
            ->transform(whole_number(shortest_post_limit));
        CLI::App& preview =
            command("preview", "Draw a scenario's table without making a game",
                    "galloper preview ligny.yaml -o ligny.html", [this] { return print_preview(); });
        preview.add_option("SCENARIO", scenario_, "A scenario file, or a built-in name")->required();
        preview.add_option("--as", report_.viewer, "Show only what this player will see")->type_name("PLAYER");
        add_output_options(preview, "html or png (default: by the file's ending, else html)");
    }

    void add_design_commands() {
        CLI::App& rules = command(
            "rules", "List the rule sets, or print the rules that are in force in one",
            "galloper rules house.yaml -o rules.html", [this] {
                report_.edition.format =
                    from_word<Format>(format_).value_or(format_by_ending(report_.output).value_or(Format::Text));
                if (report_.edition.format != Format::Html && report_.edition.format != Format::Text)
                    return wrong_usage("a rule book is text or html");
                return rules_command(session_, name_, report_);
            });
        rules.add_option("NAME", name_, "A built-in rule set, a rule file, or a game's folder");
        add_output_options(rules, "text or html (default: by the file's ending, else text)");
        CLI::App& simulate =
            command("simulate", "Play the computer against itself, and give the wins, length and losses",
                    "galloper simulate ligny.yaml --games 200 --rules house.yaml", [this] {
                        simulation_.format = json_ ? StatusFormat::Json : StatusFormat::Words;
                        simulation_.shows_progress = simulation_.shows_progress || isatty(STDERR_FILENO) != 0;
                        return simulate_command(session_, simulation_);
                    });
        simulate.add_option("SCENARIO", simulation_.scenario, "A scenario file, or a built-in name")->required();
        simulate.add_option("--games", simulation_.games, "How many (default: 100)")
            ->type_name("N")
            ->transform(whole_number(1));
        simulate.add_option("--rules", simulation_.rules, "Play by these in place of the scenario's")
            ->type_name("FILE|NAME");
        simulate.add_option("--seed", simulation_.seed,
                            "Game 7 has the dice of `new --seed` with this text and then 7");
        simulate.add_flag("--progress", simulation_.shows_progress,
                          "Show the progress bar, though this is no terminal");
        simulate.add_flag("--json", json_, "As JSON");
    }

    void add_mail_commands() {
        command("receive", "Take one mail, and reply to it. Exits with 75 if it should be tried again",
                "galloper -g games receive < message.eml",
                [this] { return receive_command(session_, name_.empty() ? "-" : name_); })
            .add_option("FILE", name_, "The message (default: standard input)");
        command("tick", "Fetch the mail, remind, play any turn that is due, and send the letters",
                "galloper -g games tick", [this] { return tick_command(session_); });
        CLI::App& mail =
            command("mail", "Try the mail settings, or send a player's report again",
                    "galloper -g games mail test\n  galloper -g wall mail resend south", [this] {
                        if ((action_ == "test") != name_.empty())
                            return wrong_usage("it is `mail test`, or `mail resend PLAYER`");
                        return action_ == "test" ? mail_test_command(session_) : resend_command(session_, name_);
                    });
        mail.add_option("ACTION", action_, "test or resend")
            ->required()
            ->transform(CLI::IsMember({"test", "resend"}, CLI::ignore_case).description(""));
        mail.add_option("PLAYER", name_, "Whose report to send again");
    }

    void add_seat_command() {
        CLI::App& player = command(
            "player", "Add, replace or remove a player, or change a seat's address, key or commands",
            "galloper -g wall player address south south@example.org\n  galloper -g ligny player add gerard "
            "gerard@example.org --command \"IV Corps\"\n  galloper -g ligny player remove gerard --to grouchy",
            [this] { return change_seat(); });
        player
            .add_option("ACTION", action_,
                        "address; key or replace, which void the old key and sheet; computer; add; remove; command")
            ->required()
            ->transform(one_of<SeatChange>("something to do to a seat"));
        player.add_option("PLAYER", seating_.player, "The seat, which keeps its name")->required();
        player.add_option("ADDRESS", seating_.email, "Where its letters are to go. With `command`, the command");
        player.add_option("--side", seating_.side, "The side that a new player joins");
        player.add_option("--command", seating_.commands, "A command for the player; it may be given again")
            ->allow_extra_args(false);
        player.add_option("--to", seating_.heir, "Who has a leaver's commands (default: the commander-in-chief)")
            ->type_name("PLAYER");
    }

    void add_correcting_commands() {
        CLI::App& amend = command("amend", "Apply a ruling, and write the reports again",
                                  "galloper -g wall amend ruling.yaml --dry-run",
                                  [this] { return amend_command(session_, correction_); });
        amend.add_option("FILE", correction_.ruling, "The ruling")->required();
        amend.add_option("--why", correction_.why, "The reason, if the file has none")->type_name("TEXT");

        CLI::App& rewind =
            command("rewind", "Go back to the end of an earlier turn, by adding commits",
                    "galloper -g wall rewind --to 3 --why \"south's sheet was lost in the post\"", [this] {
                        correction_.rewinds = true;
                        return rewind_command(session_, correction_);
                    });
        Rewinding& rewinding = correction_.rewinding;
        rewind.add_option("--to", rewinding.to, "The last turn to keep; 0 is the set-up")
            ->type_name("N")
            ->transform(whole_number(0))
            ->required();
        rewind.add_option("--why", correction_.why, "The reason, which players see once the game is over")
            ->type_name("TEXT")
            ->required();
        rewind.add_option("--announce", rewinding.announcement, "Words for every player")->type_name("TEXT");
        rewind.add_flag("--replay", rewinding.replays, "Play the next turn again, with the same sheets and dice");
        rewind.add_option("--amend", correction_.ruling, "Apply this ruling first")->type_name("FILE");
        rewind.add_flag("--without-rulings", rewinding.drops_rulings,
                        "Also take back the rulings made after the turn that is kept");
        for (CLI::App* each : {&amend, &rewind})
            each->add_flag("--dry-run", correction_.dry_run,
                           "Show what each player would be told, and store nothing");

        CLI::App& dispatches =
            command("dispatches", "List the dispatches, or pass or stop some",
                    "galloper -g ligny dispatches\n  galloper -g ligny dispatches pass 3 4", [this] {
                        if (action_.empty() != numbers_.empty())
                            return wrong_usage("give the dispatches' numbers, as `galloper dispatches` lists them");
                        return dispatches_command(session_, {numbers_, action_ == "stop"});
                    });
        dispatches.add_option("ACTION", action_, "pass or stop")
            ->transform(CLI::IsMember({"pass", "stop"}, CLI::ignore_case).description(""));
        dispatches.add_option("NUMBER", numbers_, "Which")->transform(whole_number(1));

        command("export", "Write a finished game as a git bundle, for the players to audit",
                "galloper -g wall export -o wall.bundle", [this] { return export_command(session_, name_); })
            .add_option("-o,--output", name_, "The file to write")
            ->type_name("FILE")
            ->check(in_a_folder())
            ->required();
    }

    Exit change_seat() {
        const SeatChange change = seating_.change = from_word<SeatChange>(action_).value();
        if (change == SeatChange::Command && !seating_.email.empty())
            seating_.commands.push_back(std::exchange(seating_.email, ""));
        const bool takes_address =
            change == SeatChange::Address || change == SeatChange::Replace || change == SeatChange::Add;
        const bool takes_commands = change == SeatChange::Add || change == SeatChange::Command;
        if ((!takes_address && !seating_.email.empty()) || (!takes_commands && !seating_.commands.empty()) ||
            (change != SeatChange::Add && !seating_.side.empty()) ||
            (change != SeatChange::Remove && !seating_.heir.empty()))
            return wrong_usage(fmt::format("`player {}` does not take all of that", action_));
        if (change == SeatChange::Address && seating_.email.empty())
            return wrong_usage("it is `player address PLAYER ADDRESS`");
        if (change == SeatChange::Command && seating_.commands.empty())
            return wrong_usage("it is `player command PLAYER COMMAND`");
        return seat_command(session_, seating_);
    }

    void add_deadline_commands() {
        command("pause", "Stop the deadlines, and play no turn by mail", "galloper -g wall pause",
                [this] { return pause_command(session_); });
        command("resume", "Go on with a paused game, with a new deadline", "galloper -g wall resume",
                [this] { return resume_command(session_); });
        command("extend", "Move the open turn's deadline",
                "galloper -g wall extend 2 days\n  galloper -g wall extend 2027-03-05 20:00",
                [this] { return extend_command(session_, join(files_, " ")); })
            .add_option("TIME", files_, "How much longer, or the new deadline in the game's time zone")
            ->required();
    }

    void add_output_options(CLI::App& app, const std::string& formats) {
        app.add_option("--format", format_, formats)->type_name("F")->transform(one_of<Format>("a format"));
        app.add_option("-o,--output", report_.output, "Write it to this file, or into this folder")
            ->type_name("FILE")
            ->check(in_a_folder());
    }

    Exit print_report() {
        report_.edition.forum = from_word<Forum>(forum_);
        report_.edition.format = from_word<Format>(format_).value_or(usual_format(report_));
        if (const auto doubt = doubt_about(report_, format_)) return wrong_usage(*doubt);
        if (report_.edition.format == Format::Png && report_.history)
            return wrong_usage("a picture shows one turn. Use `--turn` in place of `--history`");
        if (report_.edition.format == Format::Png && is_for_terminal(report_))
            return wrong_usage("a picture cannot be printed here. Add `-o map.png`");
        return report_command(session_, report_);
    }

    Exit print_preview() {
        if (report_.viewer.empty()) report_.viewer = umpire;
        if (is_for_terminal(report_)) report_.output = "./";
        report_.edition.format = from_word<Format>(format_).value_or(usual_format(report_));
        if (report_.edition.format != Format::Html && report_.edition.format != Format::Png)
            return wrong_usage("a preview is html or png");
        if (const auto doubt = doubt_about(report_, format_)) return wrong_usage(*doubt);
        return preview_command(session_, scenario_, report_);
    }

    [[nodiscard]] std::string explain(const CLI::ParseError& error) const {
        const Names extras = app_.remaining();
        if (!app_.get_subcommands().empty() || extras.empty() || extras.front().starts_with('-'))
            return error.what();
        Names commands;
        for (const auto& [name, action] : actions_) commands.push_back(name);
        const auto meant = nearest_spelling(extras.front(), commands);
        return fmt::format("`{}` is not a command{}", extras.front(),
                           meant ? fmt::format(", but `{}` is", *meant) : "");
    }

    [[nodiscard]] Exit wrong_usage(const std::string& cause) const {
        const std::string command =
            app_.get_subcommands().empty() ? "" : app_.get_subcommands().front()->get_name() + " ";
        session_.err(fmt::format("galloper: error: {}. See `galloper {}--help`.\n", cause, command));
        return Exit::Usage;
    }

    CLI::App app_{"Galloper is a play-by-email umpire for horse-and-musket wargames.", "galloper"};
    Session session_;
    std::map<std::string, std::function<Exit()>> actions_;
    std::string now_;
    std::string name_;
    std::string action_;
    std::string campaign_;
    Seating seating_;
    Correction correction_;
    std::vector<int> numbers_;
    std::string scenario_;

    std::optional<std::string> seed_;
    Names files_;
    RunRequest run_;
    ReportRequest report_;
    AuditRequest audit_;
    SimulationRequest simulation_;

    std::string format_;
    std::string forum_;
    int turns_ = 1;
    bool json_ = false;
    bool prints_manual_ = false;
    bool prints_completion_ = false;
};

}  // namespace

Exit run_arguments(int count, const char* const* arguments, Session session) {
    return CommandLine(std::move(session)).run(count, arguments);
}

}  // namespace galloper
