#include "apps/cli/man_page.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "apps/cli/command_listing.hpp"

namespace galloper::apps {
namespace {

std::string in_roff(std::string_view text) {
    return "\\&" + replace_all(replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"), "\n", "\n\\&");
}

std::string option_in_roff(const CLI::Option& option) {
    const std::string type = option.get_type_name().substr(0, option.get_type_name().find(':'));
    const std::string name = option.get_positional() ? option.get_name(true) : join(flags_of(option), ", ");
    return fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", in_roff(name),
                       takes_a_value(option) ? " \\fI" + type + "\\fR" : "", in_roff(option.get_description()));
}

std::string command_in_roff(const CLI::App& command, const CLI::App& app) {
    std::string text = fmt::format(".SS {}\n{}.\n", command.get_name(), in_roff(command.get_description()));
    for (const CLI::Option* option : command.get_options()) {
        if (option->get_positional() || app.get_option_no_throw(flags_of(*option).back()) == nullptr)
            text += option_in_roff(*option);
    }
    return text + fmt::format(".PP\n.nf\n{}\n.fi\n", in_roff(command.get_footer()));
}

}  // namespace

std::string man_page_of(const CLI::App& app) {
    std::string page = fmt::format(R"(.TH GALLOPER 1 "" "Galloper {}"
.SH NAME
galloper \- play-by-email umpire for horse-and-musket wargames
.SH SYNOPSIS
\fBgalloper\fR [\fB\-g\fR \fIGAME\fR] \fICOMMAND\fR [\fIARGUMENT\fR]...
.SH DESCRIPTION
Each player sends one YAML sheet a turn.
Galloper plays the simultaneous turn on a measured table, writes each player a report of only what their troops could see,
and keeps the game in git.
.PP
{}
.SH OPTIONS
)",
                                   GALLOPER_VERSION, in_roff(app.get_footer()));
    for (const CLI::Option* option : app.get_options()) page += option_in_roff(*option);
    page += ".SH COMMANDS\n";
    for (const CLI::App* command : commands_of(app)) page += command_in_roff(*command, app);
    return page + R"(.SH FILES
Under the prefix that it is installed in, which for the Debian package is \fI/usr\fR:
.TP
.I share/doc/galloper/README.md
The manual's first page.
.TP
.I share/galloper
The example battles, the JSON Schemas, and the timers for games by mail.
.SH SEE ALSO
.BR git (1)
)";
}

}  // namespace galloper::apps
