#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <map>
#include <memory>

#include "host/commands.hpp"

namespace galloper {

// The commands, and what they all share. Each family of them adds itself.
class CommandLine {
public:
    explicit CommandLine(Session session);

    CLI::App& command(const std::string& name, const std::string& does, const std::string& example,
                      std::function<Exit()> action);

    // A place for what is typed, which lasts until the command has run.
    template <class T>
    T& blank() {
        const auto value = std::make_shared<T>();
        blanks_.push_back(value);
        return *value;
    }

    Exit run(int count, const char* const* arguments);

    // For the actions.
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] Exit wrong_usage(const std::string& cause) const;

private:
    void add_shared_options(CLI::App& app);
    [[nodiscard]] std::string explain(const CLI::ParseError& error) const;

    CLI::App app_{"Galloper is a play-by-email umpire for horse-and-musket wargames.", "galloper"};
    Session session_;
    std::map<std::string, std::function<Exit()>> actions_;
    std::vector<std::shared_ptr<void>> blanks_;
    std::string now_;
    bool prints_manual_ = false;
    bool prints_completion_ = false;
};

// In the order of `--help`.
void add_starting_commands(CommandLine& line);
void add_playing_commands(CommandLine& line);
void add_reading_commands(CommandLine& line);
void add_report_commands(CommandLine& line);
void add_design_commands(CommandLine& line);
void add_mail_commands(CommandLine& line);
void add_deadline_commands(CommandLine& line);
void add_seat_command(CommandLine& line);
void add_correcting_commands(CommandLine& line);

}  // namespace galloper
