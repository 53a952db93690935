#pragma once

#include <functional>

#include "mail/carrier.hpp"
#include "post/correspondence.hpp"

namespace galloper {

// Sends what is owed, by the mail settings or else into the outbox. A letter is struck off only after it has been
// accepted, so one that is interrupted goes again, with the same bytes.
class Dispatcher {
public:
    Dispatcher(const Settings& settings, Instant now);

    enum class Scope : std::uint8_t { Replies, Everything };

    void send_for(Correspondence& post, Scope scope);

    // The letters that are about no game. `save` is called after each.
    void send_for(Postbag& bag, const std::function<void()>& save);

    Delivery send(const Letter& letter, const std::string& recipient);

    [[nodiscard]] const Names& sent() const { return sent_; }
    [[nodiscard]] const Names& troubles() const { return troubles_; }

private:
    [[nodiscard]] bool may_try(const Owed& owed) const;

    Settings settings_;
    Instant now_;
    Carrier carrier_;
    Names sent_;
    Names troubles_;
    Names refused_;  // addresses, once for each refusal
    bool unreachable_ = false;
};

// Makes a folder of our own, which git will leave alone if it is inside a game.
std::string private_folder(const std::string& office, std::string_view name);

}  // namespace galloper
