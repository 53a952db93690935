#include "hosting/outbox.hpp"

#include <fmt/core.h>

#include "hosting/deadlines.hpp"

namespace galloper::hosting {
namespace {

// A letter that may have been delivered is not sent again until there has been time to hear of it.
constexpr Seconds benefit_of_doubt = 6 * one_hour;
// These follow RFC 5321, 4.5.4.1: two more tries in the first hour, then one every two hours, for five days.
constexpr Seconds first_retries = one_hour / 2;
constexpr Seconds later_retries = 2 * one_hour;
constexpr Seconds longest_trying = 5 * one_day;
// Many servers put off a first try as a matter of course, so the umpire is told only of a longer delay.
constexpr Seconds delay_worth_telling = 4 * one_hour;

// All the games share one way of sending mail, but each may have a bot of its own.
std::string way_of(const store::OwedLetter& letter, const HostedGame* hosted) {
    const game::Service service = game::service_of(letter.address);
    if (service == game::Service::Mail) return "";
    return fmt::format("{} {} {}", word(service), letter.player == spectator,
                       hosted == nullptr ? "" : hosted->game().folder());
}

void tell_of_failure(HostedGame& hosted, const store::OwedLetter& owed, const Delivery& delivery) {
    const bool is_in_doubt = delivery.outcome == Delivery::Outcome::Unknown;
    if (!is_in_doubt && !delivery.is_players_doing &&
        hosted.now() - owed.first_tried.value_or(hosted.now()) < delay_worth_telling)
        return;
    if (owed.player == umpire || !hosted.host_state().once("undelivered " + owed.player)) return;
    if (owed.player == spectator)
        return hosted.tell_umpire("A bulletin is delayed",
                                  capitalised(delivery.trouble) + ".\n\nIt will be tried for five days.");
    const std::string_view advice =
        is_in_doubt ? "The server took all of it, and never answered. It will go again in six hours, or "
                      "`galloper mail resend {}` sends the report now."
        : delivery.is_players_doing
            ? "It will be tried every two hours. `galloper mail resend {}` tries a report at the next tick."
            : "It will be tried for five days. `galloper player address {} ADDRESS` changes the address.";
    hosted.tell_umpire(
        fmt::format("A letter to {} {}", owed.player, is_in_doubt ? "may not have gone" : "is delayed"),
        capitalised(delivery.trouble) + ".\n\n" + fmt::format(fmt::runtime(advice), owed.player));
}

}  // namespace

Delivery OutboxSender::send(const store::OwedLetter& letter, const HostedGame* hosted) {
    Delivery delivery = channel_.deliver(letter, hosted);
    if (delivery.outcome == Delivery::Outcome::Accepted) {
        sent_.push_back(delivery.summary);
        return delivery;
    }
    troubles_.push_back(
        fmt::format("a letter to {} {}: {}", letter.address,
                    delivery.outcome == Delivery::Outcome::Refused ? "was refused" : "has not gone, and is kept",
                    delivery.trouble));
    // Each silence takes minutes, so a second one is taken to be the server's fault.
    silences_ += delivery.outcome == Delivery::Outcome::Unknown ? 1 : 0;
    if (delivery.outcome == Delivery::Outcome::Unreachable ||
        (delivery.outcome == Delivery::Outcome::Unknown && silences_ > 1))
        unreachable_.insert(way_of(letter, hosted));
    return delivery;
}

// A time that is over a day ahead was set by a wrong clock.
bool OutboxSender::may_try(const store::OwedLetter& owed, const HostedGame* hosted) const {
    const Seconds wait = owed.next_try.value_or(now_) - now_;
    return !unreachable_.contains(way_of(owed, hosted)) && (wait <= 0 || wait > one_day) &&
           (!owed.in_doubt || now_ >= *owed.in_doubt + benefit_of_doubt);
}

// Nobody else could tell the umpire that a notice was lost, so those are never given up. Nor is a report that the
// game is waiting on, if its player has only to let it in.
bool OutboxSender::keep_for_later(store::OwedLetter& owed, const Delivery& delivery, bool is_still_wanted) const {
    const bool is_refused = delivery.outcome == Delivery::Outcome::Refused;
    if (owed.trouble.empty()) owed.trouble = delivery.trouble;
    if (delivery.outcome == Delivery::Outcome::Unknown) owed.in_doubt = now_;
    owed.first_tried = std::min(owed.first_tried.value_or(now_), now_);
    const Seconds waited = now_ - *owed.first_tried;
    if (channel_.waits_between_tries(owed))
        owed.next_try = now_ + (is_refused ? one_day : waited < one_hour ? first_retries : later_retries);
    return owed.player == umpire || (!is_refused && waited < longest_trying) ||
           (delivery.is_players_doing && is_still_wanted);
}

// The receipt for a day's sheet goes before the first report of a battle that the day has brought on.
void OutboxSender::send_for(HostedGame& hosted, Scope scope) {
    if (hosted.game().journal().awaits_battles()) send_for_part(hosted, Scope::Receipts);
    hosted.in_every_part([&] { send_for_part(hosted, scope); });
}

// Letters that are owed along the way are added at the end, and go too.
void OutboxSender::send_for_part(HostedGame& hosted, Scope scope) {
    std::vector<store::OwedLetter>& owed = hosted.host_state().owed;
    const bool holds_reports = scope == Scope::Replies || hosted.host_state().hold == store::DeadlineHold::Clock;
    for (std::size_t i = 0; i < owed.size();) {
        const store::OwedLetter letter = owed[i];
        const bool waits =
            !may_try(letter, &hosted) ||
            (letter.answers.empty() && (scope == Scope::Receipts || (letter.report && holds_reports)));
        const Delivery delivery = waits ? Delivery{Delivery::Outcome::Unreachable} : send(letter, &hosted);
        if (delivery.outcome == Delivery::Outcome::Unreachable) {
            ++i;
        } else if (delivery.outcome == Delivery::Outcome::Accepted) {
            owed.erase(owed.begin() + static_cast<std::ptrdiff_t>(i));
            // A new deadline takes the place of letters that may stand earlier in the list.
            if (allow_for_delay(hosted, letter)) i = 0;
            hosted.commit(fmt::format("Send a letter to {}", letter.player));
        } else if (keep_for_later(owed[i], delivery,
                                  hosted.is_latest(letter) && hosted.game().journal().is_open())) {
            tell_of_failure(hosted, store::OwedLetter(owed[i++]), delivery);
            hosted.commit(fmt::format("Keep a letter to {} that has not gone", letter.player));
        } else {
            owed.erase(owed.begin() + static_cast<std::ptrdiff_t>(i));
            hosted.note_delivery_trouble(
                letter.player, fmt::format("A letter to {} was refused", letter.player),
                fmt::format("It was for {}, and will not be tried again. {}.", letter.address, delivery.trouble));
            hosted.commit(fmt::format("Give up a letter to {}", letter.player));
        }
    }
}

// A stranger's address may be forged, and gets one try.
void OutboxSender::send_for_host() {
    store::HostState& host_state = host_.host_state();
    for (std::size_t i = 0; i < host_state.owed.size(); ++i) {
        store::OwedLetter& letter = host_state.owed[i];
        if (letter.player == umpire) store::readdress(letter, host_.umpire_address());
        if (!may_try(letter, nullptr)) continue;
        const Delivery delivery = send(letter, nullptr);
        if (delivery.outcome == Delivery::Outcome::Unreachable) continue;
        if (delivery.outcome == Delivery::Outcome::Accepted || letter.player.empty() ||
            !keep_for_later(letter, delivery))
            host_state.owed.erase(host_state.owed.begin() + static_cast<std::ptrdiff_t>(i--));
        host_.save();
    }
}

void OutboxSender::finish() {
    send_for_host();
    for (const std::string& letter : sent_) host_.say("Sent " + letter);
    for (const std::string& trouble : troubles_) host_.report_failure(trouble);
}

}  // namespace galloper::hosting
