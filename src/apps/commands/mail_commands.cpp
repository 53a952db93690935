#include "apps/commands/mail_commands.hpp"

#include <fmt/core.h>

#include "channels/all_channels.hpp"
#include "channels/mail/fetch_mail.hpp"
#include "channels/mail/mail_sorter.hpp"
#include "game/seats.hpp"
#include "hosting/tick.hpp"

namespace galloper::apps {
namespace {

std::string game_summary(const hosting::HostedGame& hosted) {
    const std::optional<Instant> next = hosting::next_deadline(hosted.schedule(), hosted.now());
    std::string text = next ? fmt::format("A turn that opened now would be due by {}.\n",
                                          hosting::local_text(hosted.schedule().zone, *next))
                            : "There are no deadlines.\n";
    for (const PlayerId id : hosted.world().players.ids()) {
        const std::string& address = hosted.game().occupant(id).email;
        text +=
            address.empty()
                ? fmt::format(
                      "{0} has no address, and gets no letters. `galloper player address {0} ADDRESS` gives one.\n",
                      hosted.name_of(id))
                : fmt::format("{}'s letters go to {}.\n", hosted.name_of(id), address);
    }
    return text;
}

// Makes each player's letter, with its picture and its page, and throws if one cannot be made.
void try_letters(const channels::MailChannel& mail, const hosting::HostedGame& hosted) {
    for (const PlayerId id : hosted.world().players.ids()) {
        const std::string& address = hosted.game().occupant(id).email;
        if (!address.empty() && game::service_of(address) == game::Service::Mail)
            channels::mime_of(mail.compose(
                {.player = hosted.name_of(id), .address = address, .report = hosted.entry()}, &hosted));
    }
}

void try_sending(hosting::Host& host, channels::AllChannels& all) {
    const channels::MailAccount& account = all.mail().settings().send;
    const bool is_by_mail = game::service_of(host.umpire_address()) == game::Service::Mail;
    const std::string reader = is_by_mail ? host.umpire_address() : all.mail().settings().address;
    if (!account.is_set())
        return host.say("Nothing is sent, since mail.yaml has no `send`. Letters are written to outbox/.");
    const hosting::Delivery delivery = all.deliver(
        {.address = reader,
         .time = host.now(),
         .subject = "A test",
         .text = "Galloper can send mail. If this was filed as spam, ask your players to look there too."},
        nullptr);
    if (delivery.outcome != hosting::Delivery::Outcome::Accepted)
        return host.report_failure("sending does not work: " + delivery.trouble);
    host.say(fmt::format("Sending works. {} has taken a test letter for {}.", account.name(), reader));
}

// Opens the games that share the mailbox, for work that returns the exit code.
Exit with_mail(const Session& session, const std::function<Exit(hosting::Host&, channels::AllChannels&)>& work) {
    Checked<channels::MailSettings> settings = channels::mailbox_settings_for(session.game);
    if (!settings) return session.refused(settings.error());
    channels::AllChannels all(*settings, session.now);
    hosting::Host host = all.mail().open_host(session.context(), session.out);
    for (const std::string& folder : channels::games_of_mailbox(*settings)) host.add_game(folder);
    return work(host, all);
}

Exit receive(const Session& session, const std::string& file) {
    const channels::RawMessage arrival = channels::read_arrival(file);
    return with_mail(session, [&](hosting::Host& host, channels::AllChannels& all) {
        if (channels::take_message(host, all.mail().settings(), arrival) == channels::Handling::Later)
            return Exit::TryAgain;
        hosting::send_replies(host, all);
        return Exit::Done;
    });
}

}  // namespace

// Any other exit code would have the mail server bounce the sheet.
Exit receive_command(const Session& session, const std::string& file) {
    try {
        if (receive(session, file) == Exit::Done) return Exit::Done;
    } catch (const std::exception& failure) {
        session.err(fmt::format("galloper: error: {}.\n", failure.what()));
    }
    session.err("Put that right, and offer the message again.\n");
    return Exit::TryAgain;
}

Exit tick_command(const Session& session) {
    return with_mail(session, [](hosting::Host& host, channels::AllChannels& all) {
        hosting::tick(host, all);
        return host.has_failed() ? Exit::Failed : Exit::Done;
    });
}

Exit mail_test_command(const Session& session) {
    return with_mail(session, [&](hosting::Host& host, channels::AllChannels& all) {
        channels::MailChannel& mail = all.mail();
        const channels::MailSettings& settings = mail.settings();
        if (settings.forums.empty() || settings.fetch.is_set() || settings.send.is_set()) {
            channels::try_fetching(host, settings);
            try_sending(host, all);
        }
        all.forums().try_services(host);
        for (const std::string& folder : host.game_folders()) {
            host.with_game(folder, [&](const hosting::HostedGame& hosted) {
                try_letters(mail, hosted);
                host.say(folder, game_summary(hosted));
                session.err(
                    game::shared_addresses(*hosted.world().setting, hosted.game().seats(), {folder}).text());
                hosting::try_backup(host, hosted);
            });
        }
        return host.has_failed() ? Exit::Failed : Exit::Done;
    });
}

}  // namespace galloper::apps
