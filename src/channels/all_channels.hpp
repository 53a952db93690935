// Mail, Discord and Discourse as one channel. Each letter goes the way that its address says. `tick`, `receive` and
// the server all use this.
#pragma once

#include "channels/forums/forum_channel.hpp"
#include "channels/mail/mail_channel.hpp"

namespace galloper::channels {

class AllChannels : public hosting::Channel {
public:
    AllChannels(MailSettings settings, Instant now)
        : mail_(std::move(settings)), forums_(mail_.settings().folder, now) {}

    [[nodiscard]] MailChannel& mail() { return mail_; }
    [[nodiscard]] ForumChannel& forums() { return forums_; }

    // The mail comes first, since it finds its players by the keys that they had when the host was opened.
    hosting::InboxState fetch(hosting::Host& host) override {
        const hosting::InboxState mailbox = mail_.fetch(host);
        forums_.fetch(host);
        return mailbox;
    }

    Delivery deliver(const store::OwedLetter& letter, const hosting::HostedGame* hosted) override {
        return is_mail(letter) ? mail_.deliver(letter, hosted) : forums_.deliver(letter, hosted);
    }

    [[nodiscard]] bool waits_between_tries(const store::OwedLetter& letter) const override {
        return is_mail(letter) ? mail_.waits_between_tries(letter) : forums_.waits_between_tries(letter);
    }

private:
    static bool is_mail(const store::OwedLetter& letter) {
        return game::service_of(letter.address) == game::Service::Mail;
    }

    MailChannel mail_;
    ForumChannel forums_;
};

}  // namespace galloper::channels
