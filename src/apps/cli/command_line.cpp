#include "apps/cli/command_line.hpp"

#include <fmt/format.h>

#include "apps/cli/completion.hpp"
#include "apps/cli/man_page.hpp"

namespace galloper::apps {

CommandLine::CommandLine(Session session) : session_(std::move(session)) {
    app_.set_version_flag("--version", "galloper " GALLOPER_VERSION);
    app_.footer(
        "Try `galloper demo` first, and `galloper COMMAND --help` for an example of each command.\n"
        "Exit codes: 0 done, 1 refused, 2 wrong usage, 3 waiting for sheets, 4 the machine failed,\n"
        "5 verified only in part.");
    app_.add_flag_callback(
        "--man-page", [this] { printer_ = man_page_of; }, "Print the man page, as roff");
    app_.add_flag_callback(
        "--completion", [this] { printer_ = bash_completion_of; },
        "Print the script that completes commands in bash");
    app_.add_flag_callback(
        "--zsh-completion", [this] { printer_ = zsh_completion_of; },
        "Print the script that completes commands in zsh");
    app_.require_subcommand(0, 1);
    add_shared_options(app_);
}

CLI::App& CommandLine::command(const std::string& name, const std::string& does, const std::string& example,
                               std::function<Exit()> action) {
    CLI::App& command = *app_.add_subcommand(name, does);
    command.footer("Example:\n  " + example);
    add_shared_options(command);
    actions_[name] = std::move(action);
    return command;
}

void CommandLine::add_battle_option(CLI::App& command, const std::string& help) {
    command.add_option("--battle", session_.battle, help)->type_name("NAME");
}

Exit CommandLine::run(int count, const char* const* arguments) {
    // `galloper help run` is taken for `galloper run --help`.
    std::vector<const char*> words(arguments, arguments + count);
    if (count > 1 && std::string_view(words[1]) == "help") {
        words.erase(words.begin() + 1);
        words.push_back("--help");
    }
    try {
        app_.parse(count, words.data());
    } catch (const CLI::ParseError& error) {
        return error.get_exit_code() == 0 ? static_cast<Exit>(app_.exit(error)) : wrong_usage(explain(error));
    }
    if (printer_ != nullptr) {
        session_.out(printer_(app_));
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
    session_.is_time_given = now.has_value();
    return actions_.at(app_.get_subcommands().front()->get_name())();
}

Exit CommandLine::wrong_usage(const std::string& cause) const {
    const std::string command =
        app_.get_subcommands().empty() ? "" : app_.get_subcommands().front()->get_name() + " ";
    session_.err(fmt::format("galloper: error: {}. See `galloper {}--help`.\n", cause, command));
    return Exit::Usage;
}

void CommandLine::add_shared_options(CLI::App& app) {
    app.add_option("-g,--game", session_.game, "The game's folder (default: the current one)")->type_name("GAME");
    app.add_option("--now", now_, "Use this time, in ISO 8601, instead of the clock")->type_name("TIME");
}

std::string CommandLine::explain(const CLI::ParseError& error) const {
    const Strings extras = app_.remaining();
    if (!app_.get_subcommands().empty() || extras.empty() || extras.front().starts_with('-')) return error.what();
    Strings commands;
    for (const auto& [name, action] : actions_) commands.push_back(name);
    const auto meant = nearest_spelling(extras.front(), commands);
    return fmt::format("`{}` is not a command{}", extras.front(),
                       meant ? fmt::format(", but `{}` is", *meant) : "");
}

}  // namespace galloper::apps
