#pragma once

// Parses the arguments with CLI11, and runs the command that they name. Each `*_options.cpp` file adds one family
// of commands, and `run_arguments` lists the families.

#include <CLI/CLI.hpp>
#include <functional>
#include <map>
#include <memory>

#include "apps/commands/commands.hpp"

namespace galloper::apps {

class CommandLine {
public:
    explicit CommandLine(Session session);

    CLI::App& command(const std::string& name, const std::string& does, const std::string& example,
                      std::function<Exit()> action);

    // Gives a command the option `--battle`. `help` says what it does there.
    void add_battle_option(CLI::App& command,
                           const std::string& help = "In a map campaign, the battle that is meant");

    // Returns a variable for CLI11 to fill in, which lasts until the command has run.
    template <class T>
    T& variable() {
        const auto value = std::make_shared<T>();
        variables_.push_back(value);
        return *value;
    }

    Exit run(int count, const char* const* arguments);

    // A command's action calls these.
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] Exit wrong_usage(const std::string& cause) const;

private:
    void add_shared_options(CLI::App& app);
    [[nodiscard]] std::string explain(const CLI::ParseError& error) const;

    CLI::App app_{"Galloper is a play-by-email umpire for horse-and-musket wargames.", "galloper"};
    Session session_;
    std::map<std::string, std::function<Exit()>> actions_;
    std::vector<std::shared_ptr<void>> variables_;
    std::string now_;
    std::string (*printer_)(const CLI::App&) = nullptr;  // This is set if the man page or a script is asked for.
};

// These are in the order in which `--help` lists the commands.
void add_starting_commands(CommandLine& line);
void add_serve_command(CommandLine& line);
void add_playing_commands(CommandLine& line);
void add_battle_commands(CommandLine& line);
void add_reading_commands(CommandLine& line);
void add_report_commands(CommandLine& line);
void add_design_commands(CommandLine& line);
void add_mail_commands(CommandLine& line);
void add_deadline_commands(CommandLine& line);
void add_player_command(CommandLine& line);
void add_correcting_commands(CommandLine& line);

}  // namespace galloper::apps
