#include <fmt/core.h>

#include "host/roll.hpp"
#include "host/upkeep.hpp"
#include "mail/process.hpp"
#include "post/commands.hpp"
#include "post/letters.hpp"
#include "post/office.hpp"
#include "post/timekeeping.hpp"

namespace galloper {
namespace {

constexpr Seconds time_for_a_push = 600;

// By git itself, which knows the umpire's SSH keys and credentials.
Finished push(const Correspondence& post, const std::string& option) {
    const std::string remote = replace_all(post.settings().backup, "GAME", post.world().setting->game);
    return run_program({"env", "GIT_TERMINAL_PROMPT=0", "git", "-C", post.game().folder(), "push", option, "--tags",
                        "--", remote, "HEAD"},
                       "", time_for_a_push);
}

void back_up(Office& office, Correspondence& post) {
    const std::string mark = fmt::format("{} {}", post.game().journal().last().opening, post.settings().backup);
    if (post.settings().backup.empty() || post.memo("pushed") == mark) return;
    const Finished pushed = push(post, "--quiet");
    if (pushed.succeeded) return post.set_memo("pushed", mark);
    office.report_failure(fmt::format("{} is not backed up: {}", post.game().folder(), pushed.complaint));
    if (post.bag().once("not backed up"))
        post.tell_umpire("The backup has failed",
                         pushed.complaint + "\n\nThe game goes on, and it will be tried at every tick.");
    post.commit("Note that the backup has failed");
}

// Mail that is kept back may be for a game that is held up, and must not stop the others.
Inbox fetch_mail(Office& office) {
    if (!office.settings().fetch.is_set()) return Inbox::Read;
    try {
        const std::unique_ptr<Mailbox> mailbox = open_mailbox(office.settings().fetch);
        for (const std::string& name : mailbox->waiting()) {
            if (office.take(mailbox->fetch(name))) mailbox->put_away(name);
        }
        return Inbox::Read;
    } catch (const std::runtime_error& failure) {
        office.report_failure(
            fmt::format("the mail has not been fetched, so no turn is played: {}", failure.what()));
        return Inbox::Unread;
    }
}

std::string game_summary(const Correspondence& post) {
    const std::optional<Instant> next = next_deadline(post.schedule(), post.now());
    std::string text =
        next ? fmt::format("A turn that opened now would be due by {}.\n", local_text(post.schedule().zone, *next))
             : "There are no deadlines.\n";
    for (const PlayerId id : post.world().players.ids()) {
        const std::string& address = post.world().players[id].email;
        text +=
            address.empty()
                ? fmt::format(
                      "{0} has no address, and gets no letters. `galloper player address {0} ADDRESS` gives one.\n",
                      post.name_of(id))
                : fmt::format("{}'s letters go to {}.\n", post.name_of(id), address);
    }
    return text;
}

void try_fetching(const Session& session, Office& office) {
    const Account& account = office.settings().fetch;
    if (!account.is_set())
        return session.out(
            "Nothing is fetched, since mail.yaml has no `fetch`. `galloper receive` takes one message.\n");
    try {
        const auto count = static_cast<int>(open_mailbox(account)->waiting().size());
        session.out(fmt::format("Fetching works. {} has {}, which a tick would read and move to the folder {}.\n",
                                account.name(), counted(count, "message", "messages"), done_folder));
    } catch (const std::runtime_error& failure) {
        office.report_failure(fmt::format("fetching does not work: {}", failure.what()));
    }
}

void try_sending(const Session& session, Office& office) {
    const Settings& settings = office.settings();
    if (!settings.send.is_set())
        return session.out("Nothing is sent, since mail.yaml has no `send`. Letters are written to outbox/.\n");
    const Owed trial{
        .address = settings.umpire,
        .time = session.now,
        .subject = "A test",
        .text = "Galloper can send mail. If this was filed as spam, ask your players to look there too."};
    const Delivery delivery = Carrier(settings.send).send(letter_of(trial, "", settings.address));
    if (delivery.outcome != Delivery::Outcome::Accepted)
        return office.report_failure("sending does not work: " + delivery.trouble);
    session.out(
        fmt::format("Sending works. {} has taken a test letter for {}.\n", settings.send.name(), settings.umpire));
}

bool receive(const Session& session, const std::string& file) {
    const Arrival arrival = read_arrival(file);
    Checked<Office> office = Office::open(session);
    if (!office) session.err(office.error().text());
    if (!office || !office->take(arrival)) return false;
    Dispatcher dispatcher(office->settings(), session.now);
    for (const std::string& folder : office->games())
        office->with_game(folder,
                          [&](Correspondence& post) { dispatcher.send_for(post, Dispatcher::Scope::Replies); });
    office->close(dispatcher);
    return true;
}

}  // namespace

// Any other exit code would have the mail server bounce the sheet.
Exit receive_command(const Session& session, const std::string& file) {
    try {
        if (receive(session, file)) return Exit::Done;
    } catch (const std::exception& failure) {
        session.err(fmt::format("galloper: error: {}.\n", failure.what()));
    }
    session.err("Put that right, and offer the message again.\n");
    return Exit::TryAgain;
}

Exit tick_command(const Session& session) {
    Checked<Office> office = Office::open(session);
    if (!office) return session.refused(office.error());
    const Inbox inbox = fetch_mail(*office);
    Dispatcher dispatcher(office->settings(), session.now);
    for (const std::string& folder : office->games()) {
        office->with_game(folder, [&](Correspondence& post) {
            office->say(folder, keep_time(post, office->is_held_up(folder) ? Inbox::Unread : inbox));
        });
        office->with_game(folder, [&](Correspondence& post) {
            dispatcher.send_for(post, Dispatcher::Scope::Everything);
            back_up(*office, post);
        });
    }
    office->forget_mended();
    office->close(dispatcher);
    const Exit outcome = office->has_failed() ? Exit::Failed : Exit::Done;
    const Names games = office->games();
    // A timer would kill a process left in the background, so it packs here, once it holds up no mail.
    office->let_go();
    for (const std::string& folder : games) pack_if_due(folder, session.onlooker(), {});
    return outcome;
}

Exit mail_test_command(const Session& session) {
    Checked<Office> office = Office::open(session);
    if (!office) return session.refused(office.error());
    try_fetching(session, *office);
    try_sending(session, *office);
    for (const std::string& folder : office->games()) {
        office->with_game(folder, [&](const Correspondence& post) {
            office->say(folder, game_summary(post));
            session.err(shared_addresses(post.world(), {folder}).text());
            if (post.settings().backup.empty()) return;
            const Finished pushed = push(post, "--dry-run");
            pushed.succeeded
                ? office->say(folder, "The backup can be reached.")
                : office->report_failure(fmt::format("{} cannot be backed up: {}", folder, pushed.complaint));
        });
    }
    return office->has_failed() ? Exit::Failed : Exit::Done;
}

}  // namespace galloper
