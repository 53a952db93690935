#pragma once

#include "mail/connection.hpp"
#include "mail/letter.hpp"

namespace galloper {

struct Delivery {
    enum class Outcome : std::uint8_t {
        Accepted,
        Refused,      // this letter was, and another may not be
        Unreachable,  // none will go
        Unknown       // all of it went, and no answer came
    };

    Outcome outcome = Outcome::Accepted;
    std::string trouble;
};

// Hands letters to an SMTP server, or to `sendmail`.
class Carrier {
public:
    explicit Carrier(Account account) : account_(std::move(account)) {}

    Delivery send(const Letter& letter);

private:
    Delivery by_smtp(const Letter& letter);
    [[nodiscard]] Delivery by_sendmail(const Letter& letter) const;

    Account account_;
    std::optional<Connection> connection_;
};

}  // namespace galloper
