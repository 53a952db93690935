#pragma once

#include <cstdint>

#include "core/calendar.hpp"
#include "core/text.hpp"

namespace galloper {

// Where a password or a token is to be had. It is never itself in a file of ours.
struct Secret {
    enum class Kind : std::uint8_t { Password, Token };

    Kind kind = Kind::Password;
    std::string command;
    std::string variable;
};

// One way in or out: a server, or else a Maildir or a `sendmail` command.
struct Account {
    std::string url;
    std::string local;
    std::string login;
    std::optional<Secret> secret;
    std::string certificate;  // a file, to be trusted in place of the system's
    bool needs_tls = true;
    Seconds patience = 60;

    [[nodiscard]] bool is_set() const { return !url.empty() || !local.empty(); }
    [[nodiscard]] const std::string& name() const { return url.empty() ? local : url; }
};

}  // namespace galloper
