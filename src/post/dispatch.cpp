#include "post/dispatch.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "post/deadlines.hpp"
#include "post/letters.hpp"

namespace galloper {
namespace {

// A letter that may have been delivered is not sent again until there has been time to hear of it.
constexpr Seconds benefit_of_doubt = 6 * one_hour;

void note_failure(Correspondence& post, Owed& owed, const Delivery& delivery) {
    if (owed.trouble.empty()) owed.trouble = delivery.trouble;
    if (delivery.outcome == Delivery::Outcome::Unknown) owed.in_doubt = post.now();
    const Owed failed = owed;
    if (failed.player == umpire || !post.bag().once("undelivered " + failed.player)) return;
    post.tell_umpire(
        fmt::format("A letter to {} {}", failed.player, failed.in_doubt ? "may not have gone" : "was refused"),
        fmt::format(
            "{}.\n\n{}", delivery.trouble,
            failed.in_doubt
                ? fmt::format("The server took all of it, and never answered. It will go again in six hours, or "
                              "`galloper mail resend {}` sends the report now.",
                              failed.player)
                : fmt::format(
                      "It will be tried at every tick. `galloper player address {} ADDRESS` changes the address.",
                      failed.player)));
}

}  // namespace

std::string private_folder(const std::string& office, std::string_view name) {
    std::string folder = (std::filesystem::path(office) / name).lexically_normal().string() + "/";
    if (!std::filesystem::exists(folder + ".gitignore")) replace_file(folder + ".gitignore", "*\n");
    make_private(folder);
    return folder;
}

Dispatcher::Dispatcher(const Settings& settings, Instant now)
    : settings_(settings), now_(now), carrier_(settings.send) {}

Delivery Dispatcher::send(const Letter& letter, const std::string& recipient) {
    Delivery delivery;
    std::string where = letter.to;
    if (settings_.send.is_set()) {
        delivery = carrier_.send(letter);
    } else {
        std::string time = iso_text(letter.date);
        std::erase_if(time, [](char c) { return c == ':' || c == '-'; });
        where = fmt::format("{}{}-{}-{}.eml", private_folder(settings_.office, "outbox"), time, recipient,
                            to_hex(hash(letter.id)).substr(0, 8));
        replace_file(where, mime_of(letter));
    }
    if (delivery.outcome == Delivery::Outcome::Accepted) {
        sent_.push_back(fmt::format("{}: {}", where, letter.subject));
    } else {
        troubles_.push_back(
            fmt::format("a letter to {} has not gone, and is kept: {}", letter.to, delivery.trouble));
        refused_.push_back(letter.to);
        unreachable_ = delivery.outcome == Delivery::Outcome::Unreachable;
    }
    return delivery;
}

// One letter may be refused for its size, but two show that the address is at fault.
bool Dispatcher::may_try(const Owed& owed) const {
    return !unreachable_ && std::ranges::count(refused_, owed.address) < 2 &&
           (!owed.in_doubt || now_ >= *owed.in_doubt + benefit_of_doubt);
}

// Letters that are owed along the way are added at the end, and go too.
void Dispatcher::send_for(Correspondence& post, Scope scope) {
    std::vector<Owed>& owed = post.bag().owed;
    const bool holds_reports = scope == Scope::Replies || post.bag().hold == Hold::Clock;
    for (std::size_t i = 0; i < owed.size();) {
        const Owed letter = owed[i];
        const bool waits = !may_try(letter) || (letter.report && letter.answers.empty() && holds_reports);
        const Delivery delivery =
            waits ? Delivery{Delivery::Outcome::Unreachable} : send(post.letter_for(letter), letter.player);
        if (delivery.outcome == Delivery::Outcome::Accepted) {
            owed.erase(owed.begin() + static_cast<std::ptrdiff_t>(i));
            allow_for_delay(post, letter);
            post.commit(fmt::format("Send a letter to {}", letter.player));
            continue;
        }
        if (delivery.outcome != Delivery::Outcome::Unreachable) {
            note_failure(post, owed[i], delivery);
            post.commit(fmt::format("Keep a letter to {} that has not gone", letter.player));
        }
        ++i;
    }
}

// A stranger's address may be forged, and gets one try.
void Dispatcher::send_for(Postbag& bag, const std::function<void()>& save) {
    for (std::size_t i = 0; i < bag.owed.size() && !unreachable_;) {
        Owed& letter = bag.owed[i];
        if (letter.player == umpire) letter.address = settings_.umpire;
        const Delivery::Outcome outcome =
            send(letter_of(letter, "", settings_.address), letter.player.empty() ? "stranger" : letter.player)
                .outcome;
        if (outcome == Delivery::Outcome::Unreachable ||
            (outcome == Delivery::Outcome::Refused && !letter.player.empty())) {
            ++i;
        } else {
            bag.owed.erase(bag.owed.begin() + static_cast<std::ptrdiff_t>(i));
            save();
        }
    }
}

}  // namespace galloper
