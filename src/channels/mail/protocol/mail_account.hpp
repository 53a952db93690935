#pragma once

// The settings for one way of fetching or sending mail. They are read from mail.yaml, and given to `open_mailbox`
// or `MailTransport`.

#include <cstdint>

#include "base/core/calendar.hpp"
#include "base/core/text.hpp"
#include "channels/credential.hpp"

namespace galloper::channels {

// An account has either the `url` of a server, or in `local` the path of a Maildir or a `sendmail` command.
struct MailAccount {
    std::string url;
    std::string local;
    std::string login;
    std::optional<Credential> secret;
    std::string certificate;  // a file, to be trusted in place of the system's
    bool needs_tls = true;
    // This is how long to wait for the server or the command.
    Seconds patience = 60;

    [[nodiscard]] bool is_set() const { return !url.empty() || !local.empty(); }
    [[nodiscard]] const std::string& name() const { return url.empty() ? local : url; }
};

}  // namespace galloper::channels
