#include "apps/cli/arguments.hpp"

#include "apps/cli/command_line.hpp"

namespace galloper::apps {

Exit run_arguments(int count, const char* const* arguments, Session session) {
    CommandLine line(std::move(session));
    for (const auto add : {add_starting_commands, add_serve_command, add_playing_commands, add_battle_commands,
                           add_reading_commands, add_report_commands, add_design_commands, add_mail_commands,
                           add_deadline_commands, add_player_command, add_correcting_commands})
        add(line);
    return line.run(count, arguments);
}

}  // namespace galloper::apps
