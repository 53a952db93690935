// Where a password, a token or a key is to be had. The secret itself is never in any of Galloper's files. Every
// channel that logs in uses this.
#pragma once

#include <cstdint>
#include <string>

#include "base/core/calendar.hpp"
#include "io/yaml/yaml_value.hpp"

namespace galloper::channels {

struct Credential {
    enum class Kind : std::uint8_t { Password, Token };
    Kind kind = Kind::Password;
    std::string command;
    std::string variable;
};

inline constexpr std::string_view never_written = "a password or a token is never written in this file";
inline constexpr std::string_view how_to_give_secret =
    "Write `{command: COMMAND}` for a command that prints it, or `{environment: NAME}`.";

Credential secret_in(const io::YamlValue& value, Credential::Kind kind);

// Throws MachineFailure if it cannot be obtained. `patience` is how long a command is given.
std::string secret_from(const Credential& credential, Seconds patience);

}  // namespace galloper::channels
