#include "mail/carrier.hpp"

#include <fmt/core.h>

#include "core/diagnostic.hpp"
#include "mail/process.hpp"

namespace galloper {
namespace {

constexpr int send_the_message = 354;

// The server has refused the session or the login, and not any one letter.
bool refuses_all(int code) {
    return code < 400 || code == 421 || code == 454 || (code >= 530 && code <= 538);
}

}  // namespace

Delivery Carrier::send(const Letter& letter) {
    try {
        return account_.url.empty() ? by_sendmail(letter) : by_smtp(letter);
    } catch (const MachineFailure& failure) {
        return {Delivery::Outcome::Unreachable, failure.what()};
    }
}

Delivery Carrier::by_smtp(const Letter& letter) {
    if (!connection_) connection_.emplace(account_);
    const std::string mime = mime_of(letter);
    const Connection::Reply reply =
        connection_->ask({.from = "<" + letter.from + ">", .to = "<" + letter.to + ">", .upload = mime});
    if (reply.trouble.empty()) return {};
    connection_.reset();
    if (reply.uploaded && reply.code <= send_the_message) return {Delivery::Outcome::Unknown, reply.trouble};
    if (refuses_all(reply.code)) return {Delivery::Outcome::Unreachable, reply.trouble + ". " + reply.remedy};
    return {Delivery::Outcome::Refused, reply.trouble};
}

// The addresses are arguments of the shell, and never part of its command.
Delivery Carrier::by_sendmail(const Letter& letter) const {
    const std::string command = R"(PATH="$PATH:/usr/sbin"; )" + account_.local + R"( -i -f "$1" -- "$2")";
    const Finished finished = run_program({"sh", "-c", command, "sh", letter.from, letter.to},
                                          replace_all(mime_of(letter), "\r\n", "\n"), account_.patience);
    if (finished.succeeded) return {};
    return {finished.timed_out ? Delivery::Outcome::Unknown : Delivery::Outcome::Refused,
            fmt::format("`{}` failed ({}). Check `send` in mail.yaml", account_.local, finished.complaint)};
}

}  // namespace galloper
