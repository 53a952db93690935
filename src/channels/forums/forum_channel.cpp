#include "channels/forums/forum_channel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/core/digest.hpp"
#include "channels/forums/compose_posts.hpp"
#include "channels/forums/read_messages.hpp"
#include "channels/mail/mail_settings.hpp"

namespace galloper::channels {
namespace {

constexpr std::array forum_services{game::Service::Discord, game::Service::Discourse};

std::vector<const hosting::KnownSeat*> seats_on(const hosting::Host& host, const std::string& folder,
                                                game::Service service) {
    std::vector<const hosting::KnownSeat*> seats;
    for (const hosting::KnownSeat& seat : host.seats()) {
        if (seat.folder == folder && game::service_of(seat.address) == service) seats.push_back(&seat);
    }
    return seats;
}

bool has_public_board(const hosting::Host& host, const std::string& folder, game::Service service) {
    const auto is_used = [&](const hosting::PublicBoard& board) {
        return board.service == service && (board.is_games_own || !seats_on(host, folder, service).empty());
    };
    const Checked<MailSettings> settings = settings_for(folder);
    return settings && std::ranges::any_of(settings->hosting.boards, is_used);
}

// A refusal does not mend itself, as a service that is down does.
void tell_of_refusal(hosting::Host& host, const hosting::KnownSeat& seat, const ServiceRefusal& refusal) {
    host.with_game(seat.folder, [&](hosting::HostedGame& hosted) {
        if (!hosted.host_state().once("unread " + seat.name)) return;
        hosted.tell_umpire(fmt::format("{}'s messages cannot be read", seat.name),
                           capitalised(refusal.what()) + ".\n\nNo turn is played until they can.");
        hosted.commit(fmt::format("Note that {}'s messages cannot be read", seat.name));
    });
}

const hosting::KnownSeat& first_seat_of(const hosting::Host& host, const std::string& folder) {
    return *std::ranges::find(host.seats(), folder, &hosting::KnownSeat::folder);
}

}  // namespace

ForumAccount ForumChannel::account_for(const std::string& folder, game::Service service) {
    const Checked<MailSettings> settings = settings_for(folder);
    if (!settings) throw MachineFailure(std::string(without_full_stop(settings.error().text())));
    const auto account = settings->forums.find(service);
    if (account == settings->forums.end())
        throw MachineFailure(fmt::format("mail.yaml has no `{}`. Add the settings for it", word(service)));
    return account->second;
}

ForumService& ForumChannel::service_for(const ForumAccount& account, game::Service service) {
    const Credential& secret = account.secret.value();
    const std::string name =
        to_hex(hash(join({account.url, account.user, secret.command, secret.variable}, "\n"))).substr(0, 16);
    if (failures_.contains(name)) throw MachineFailure(failures_[name]);
    try {
        const LongWait long_wait{fmt::format("{}/.galloper/wait-{}", folder_, name), now_};
        if (!services_.contains(name))
            services_.emplace(
                name, (service == game::Service::Discord ? open_discord : open_discourse)(account, long_wait));
    } catch (const MachineFailure& failure) {
        failures_[name] = failure.what();
        throw;
    }
    return *services_.at(name);
}

hosting::InboxState ForumChannel::fetch(hosting::Host& host) {
    for (const std::string& folder : host.game_folders()) {
        for (const game::Service service : forum_services) {
            const bool has_players = !seats_on(host, folder, service).empty();
            try {
                if (has_players || has_public_board(host, folder, service)) fetch_for(host, folder, service);
            } catch (const std::exception& failure) {
                host.report_failure(fmt::format("{}: the messages on {} have not been read{}: {}",
                                                game::game_id_for(folder), capitalised(std::string(word(service))),
                                                has_players ? ", so no turn is played" : "", failure.what()));
                if (has_players) host.note_unread(folder);
            }
        }
    }
    return hosting::InboxState::Read;
}

// A player whom the service does not know can have sent nothing. The letter to him fails, and tells the umpire.
void ForumChannel::fetch_for(hosting::Host& host, const std::string& folder, game::Service service) {
    const ForumAccount account = account_for(folder, service);
    const hosting::KnownSeat& any = first_seat_of(host, folder);
    ForumThreads threads(service_for(account, service), account, folder, any.game);
    if (!threads.records().is_heard_after_end(any.is_game_over, now_)) return;
    // The public thread comes first, so that a key which is changed does not void a sheet that was sent afterwards.
    try {
        if (has_public_board(host, folder, service)) read_public_messages(host, threads, folder, service);
    } catch (const ServiceRefusal& refusal) {
        host.report_failure(fmt::format("{}: the public posts have not been read: {}", any.game, refusal.what()));
    }
    for (const hosting::KnownSeat* seat : seats_on(host, folder, service)) {
        try {
            read_private_messages(host, threads, *seat);
        } catch (const ServiceRefusal& refusal) {
            if (refusal.why == ServiceRefusal::Why::Recipient) continue;
            tell_of_refusal(host, *seat, refusal);
            throw MachineFailure(fmt::format("for {}, {}", seat->name, refusal.what()));
        }
    }
    threads.records().save();
}

hosting::Delivery ForumChannel::deliver(const store::OwedLetter& letter, const hosting::HostedGame* hosted) {
    using Outcome = hosting::Delivery::Outcome;
    const game::Service service = game::service_of(letter.address);
    const std::string folder = hosted == nullptr ? folder_ : hosted->game().folder();
    try {
        const ForumAccount account = account_for(folder, service);
        ForumThreads threads(service_for(account, service), account, folder,
                             hosted == nullptr ? "Galloper" : hosted->world().setting->game);
        for (const ForumPost& post : posts_for(letter, hosted, account))
            threads.post_once(letter.player, letter.address, post);
        return {.summary = fmt::format(
                    "{}: {}",
                    letter.player == spectator ? fmt::format("{}, in public", word(service)) : letter.address,
                    letter.subject)};
    } catch (const ServiceRefusal& refusal) {
        if (refusal.why == ServiceRefusal::Why::Login) return {Outcome::Unreachable, refusal.what()};
        return {.outcome = Outcome::PutOff, .trouble = refusal.what(), .is_players_doing = true};
    } catch (const MachineFailure& failure) {
        return {Outcome::Unreachable, failure.what()};
    }
}

void ForumChannel::try_services(hosting::Host& host) {
    for (const std::string& folder : host.game_folders().empty() ? Strings{folder_} : host.game_folders()) {
        const ForumSettings forums = settings_for(folder).value_or(MailSettings()).forums;
        for (const game::Service service : forum_services) {
            try {
                if (forums.contains(service) || !seats_on(host, folder, service).empty())
                    try_service(host, folder, service, account_for(folder, service));
            } catch (const MachineFailure& failure) {
                host.report_failure(
                    fmt::format("{} does not work: {}", capitalised(std::string(word(service))), failure.what()));
            }
        }
    }
}

void ForumChannel::try_service(hosting::Host& host, const std::string& folder, game::Service service,
                               const ForumAccount& account) {
    ForumService& forum = service_for(account, service);
    const auto is_first_try = [&](const std::string& what) {
        return !contains(tried_, what) && !tried_.emplace_back(what).empty();
    };
    if (is_first_try(account.url + forum.own_account())) host.say(forum.try_login());
    for (const hosting::KnownSeat* seat : seats_on(host, folder, service)) {
        try {
            host.say(folder, fmt::format("{} is at {}. {}", seat->name, seat->address,
                                         forum.try_account(game::account_in(seat->address))));
        } catch (const ServiceRefusal& refusal) {
            host.report_failure(
                fmt::format("{} cannot be reached at {}: {}", seat->name, seat->address, refusal.what()));
        }
    }
    if (account.board.empty() || !is_first_try(account.url + " " + account.board)) return;
    const store::OwedLetter trial{.player = std::string(spectator),
                                  .address = game::public_address(service),
                                  .time = now_,
                                  .subject = "A test",
                                  .text = "The bulletins of the games will be posted here."};
    ForumThreads(forum, account, folder_, "Galloper")
        .post_once(trial.player, trial.address, posts_for(trial, nullptr, account).front());
    host.say(fmt::format("Posting works. Look for a test in the {} {}.",
                         service == game::Service::Discord ? "channel" : "topic", account.board));
}

}  // namespace galloper::channels
