#include <unistd.h>

#include "apps/cli/command_line.hpp"
#include "apps/cli/output_format.hpp"
#include "apps/cli/validators.hpp"

namespace galloper::apps {
namespace {

// The format and the forum are still the words that were typed.
struct TypedReportOptions {
    ReportArguments report;
    std::string format;
    std::string forum;
    std::string place;
};

void add_output_options(CLI::App& app, TypedReportOptions& wanted, const std::string& formats) {
    app.add_option("--format", wanted.format, formats)
        ->type_name("F")
        ->transform(one_of<report::Format>("a format"));
    app.add_option("-o,--output", wanted.report.output, "Write it to this file, or into this folder")
        ->type_name("FILE")
        ->check(in_a_folder());
}

void add_forum_options(CLI::App& app, std::string& forum, std::optional<std::size_t>& limit) {
    app.add_option("--forum", forum, "Fit the limits of discourse, phpbb or discord")
        ->type_name("NAME")
        ->transform(one_of<report::Forum>("a forum"));
    app.add_option("--limit", limit, "The most characters in a post, if the forum's own differs")
        ->type_name("N")
        ->transform(whole_number(report::shortest_post_limit));
}

Exit print_report(const CommandLine& line, TypedReportOptions wanted) {
    wanted.report.options.forum = from_word<report::Forum>(wanted.forum);
    wanted.report.options.format = from_word<report::Format>(wanted.format).value_or(default_format(wanted.report));
    if (const auto doubt = objection_to_output(wanted.report, wanted.format)) return line.wrong_usage(*doubt);
    if (wanted.report.options.format == report::Format::Png && wanted.report.history)
        return line.wrong_usage("a picture shows one turn. Use `--turn` in place of `--history`");
    if (wanted.report.options.format == report::Format::Png && is_for_terminal(wanted.report))
        return line.wrong_usage("a picture cannot be printed here. Add `-o map.png`");
    return report_command(line.session(), wanted.report);
}

void add_posts_command(CommandLine& line) {
    auto& folder = line.variable<std::string>();
    auto& forum = line.variable<std::string>() = "phpbb";
    auto& options = line.variable<report::ReportOptions>();
    CLI::App& posts = line.command(
        "posts", "Write every player's forum post, and the public one, into a folder",
        "galloper -g wall posts turn-3 --forum phpbb", [&] {
            options.forum = from_word<report::Forum>(forum);
            const bool is_markdown = report::limits_of(options.forum.value()).markup == report::Markup::Markdown;
            options.format = is_markdown ? report::Format::Markdown : report::Format::Bbcode;
            return posts_command(line.session(), folder, options);
        });
    posts.add_option("FOLDER", folder, "Where to write them")->required();
    add_forum_options(posts, forum, options.limit);
}

Exit print_preview(const CommandLine& line, const std::string& scenario, TypedReportOptions wanted) {
    if (wanted.report.viewer.empty()) wanted.report.viewer = umpire;
    if (is_for_terminal(wanted.report)) wanted.report.output = "./";
    wanted.report.options.format = from_word<report::Format>(wanted.format).value_or(default_format(wanted.report));
    if (wanted.report.options.format != report::Format::Html && wanted.report.options.format != report::Format::Png)
        return line.wrong_usage("a preview is html or png");
    if (const auto doubt = objection_to_output(wanted.report, wanted.format)) return line.wrong_usage(*doubt);
    return preview_command(line.session(), scenario, wanted.place, wanted.report);
}

}  // namespace

void add_report_commands(CommandLine& line) {
    auto& wanted = line.variable<TypedReportOptions>();
    auto& scenario = line.variable<std::string>();
    CLI::App& report = line.command("report", "Print a report that has been issued",
                                    "galloper -g wall report south --turn 2 -o south.html\n  galloper -g wall "
                                    "report spectator --forum discord -o posts/",
                                    [&] { return print_report(line, wanted); });
    report
        .add_option("PLAYER", wanted.report.viewer,
                    "A player, umpire, spectator, or after-action once the battle has ended")
        ->required();
    report
        .add_option("--turn", wanted.report.turn,
                    "The report after this turn; 0 is the set-up (default: the latest)")
        ->type_name("N")
        ->transform(whole_number(0));
    line.add_battle_option(report,
                           "From this battle: its name in a map campaign, or its number among linked battles");
    report.add_flag("--history", wanted.report.history,
                    "Include every earlier turn, and charts of strength and morale");
    add_output_options(report, wanted,
                       "html, json, text, markdown, bbcode or png (default: by the file's ending, text on a "
                       "terminal, else html)");
    add_forum_options(report, wanted.forum, wanted.report.options.limit);
    add_posts_command(line);

    CLI::App& preview = line.command(
        "preview", "Draw a scenario's table, or a campaign's map, without making a game",
        "galloper preview ligny.yaml -o ligny.html", [&] { return print_preview(line, scenario, wanted); });
    preview.add_option("SCENARIO", scenario, "The file of a scenario or a map campaign, or a built-in name")
        ->required();
    preview
        .add_option("--place", wanted.place, "In a campaign, draw the kind of ground that a battle here would have")
        ->type_name("PLACE");
    preview.add_option("--as", wanted.report.viewer, "Show only what this player will see")->type_name("PLAYER");
    add_output_options(preview, wanted, "html or png (default: by the file's ending, else html)");
}

void add_design_commands(CommandLine& line) {
    auto& wanted = line.variable<TypedReportOptions>();
    auto& name = line.variable<std::string>();
    auto& simulation = line.variable<SimulateArguments>();
    auto& of_map = line.variable<bool>();
    CLI::App& rules =
        line.command("rules", "List the rule sets, or print the rules that are in force in one",
                     "galloper rules house.yaml -o rules.html", [&] {
                         wanted.report.options.format =
                             from_word<report::Format>(wanted.format)
                                 .value_or(format_by_ending(wanted.report.output).value_or(report::Format::Text));
                         if (wanted.report.options.format != report::Format::Html &&
                             wanted.report.options.format != report::Format::Text)
                             return line.wrong_usage("a rule book is text or html");
                         return rules_command(line.session(), name, of_map, wanted.report);
                     });
    rules.add_option("NAME", name, "A built-in rule set, a rule file, or a game's folder");
    rules.add_flag("--map", of_map, "Print the rules of the map in a campaign, and not those of its battles");
    add_output_options(rules, wanted, "text or html (default: by the file's ending, else text)");
    CLI::App& simulate =
        line.command("simulate", "Play the computer against itself, and give the wins, length and losses",
                     "galloper simulate ligny.yaml --games 200 --rules house.yaml", [&] {
                         simulation.shows_progress = simulation.shows_progress || isatty(STDERR_FILENO) != 0;
                         return simulate_command(line.session(), simulation);
                     });
    simulate
        .add_option("SCENARIO", simulation.scenario, "A scenario's or a map campaign's file, or a built-in name")
        ->required();
    simulate.add_option("--games", simulation.games, "How many (default: 100)")
        ->type_name("N")
        ->transform(whole_number(1));
    simulate.add_option("--rules", simulation.rules, "Play by these in place of the scenario's")
        ->type_name("FILE|NAME");
    simulate.add_option("--seed", simulation.seed,
                        "Game 7 of a scenario has the dice of `new --seed` with this text and then 7");
    simulate.add_flag("--progress", simulation.shows_progress, "Show the progress bar, though this is no terminal");
    simulate.add_flag("--json", simulation.as_json, "As JSON");
}

}  // namespace galloper::apps
