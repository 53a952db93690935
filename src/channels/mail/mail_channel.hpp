#pragma once

// Mail as a channel for hosting. It reads one mailbox, and sends through a server, `sendmail` or the folder
// outbox/.

#include "channels/mail/mail_settings.hpp"
#include "channels/mail/protocol/mail_transport.hpp"
#include "hosting/host.hpp"

namespace galloper::channels {

class MailChannel : public hosting::Channel {
public:
    explicit MailChannel(MailSettings settings) : settings_(std::move(settings)), transport_(settings_.send) {}

    [[nodiscard]] const MailSettings& settings() const { return settings_; }

    // Opens the host of the games that share the mailbox. It has none until they are added.
    [[nodiscard]] hosting::Host open_host(game::ActionContext context, TextSink out) const;

    // Makes the mail for a letter, with the map, the page and the next sheet if it carries a report.
    [[nodiscard]] Letter compose(const store::OwedLetter& owed, const hosting::HostedGame* hosted) const;

    hosting::InboxState fetch(hosting::Host& host) override;
    Delivery deliver(const store::OwedLetter& owed, const hosting::HostedGame* hosted) override;
    [[nodiscard]] bool waits_between_tries(const store::OwedLetter& /*letter*/) const override {
        return !settings_.send.url.empty();
    }

private:
    MailSettings settings_;
    MailTransport transport_;
};

}  // namespace galloper::channels
