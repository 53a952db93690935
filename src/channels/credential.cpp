#include "channels/credential.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "io/system/run_program.hpp"

namespace galloper::channels {

Credential secret_in(const io::YamlValue& value, Credential::Kind kind) {
    if (!value.node()->is(io::YamlNode::Kind::Map)) {
        value.error(std::string(never_written), std::string(how_to_give_secret));
        return {};
    }
    const io::YamlMap form(value, "a password", {"command", "environment"});
    if (static_cast<bool>(form["command"]) == static_cast<bool>(form["environment"]))
        value.error("this needs either `command` or `environment`", "Give one of them.");
    return {kind, form["command"].text(), form["environment"].text()};
}

std::string secret_from(const Credential& credential, Seconds patience) {
    const auto& [kind, command, variable] = credential;
    if (command.empty()) {
        const char* value = std::getenv(variable.c_str());
        if (value == nullptr || *value == 0)
            throw MachineFailure(fmt::format(
                "the environment variable {} is not set. Set it wherever Galloper is run, in the timer too",
                variable));
        return value;
    }
    const io::ProgramResult finished = io::run_program({"sh", "-c", command}, "", patience);
    std::string line = replace_all(split(finished.output, '\n').front(), "\r", "");
    if (!finished.succeeded || line.empty())
        throw MachineFailure(
            fmt::format("`{}` gave no password ({}). It must print one on its first line, and ask no questions",
                        command, finished.succeeded ? "it printed nothing" : finished.complaint));
    return line;
}

}  // namespace galloper::channels
