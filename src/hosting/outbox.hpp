#pragma once

// Offers each letter that is owed to a channel, and decides when a failed one is tried again or given up. A letter
// is struck off only after it has been accepted, so one that is interrupted goes again. The tick calls this.

#include <set>

#include "hosting/channel.hpp"
#include "hosting/host.hpp"

namespace galloper::hosting {

class OutboxSender {
public:
    OutboxSender(Host& host, Channel& channel) : host_(host), channel_(channel), now_(host.now()) {}

    enum class Scope : std::uint8_t { Receipts, Replies, Everything };

    void send_for(HostedGame& hosted, Scope scope);

    // Sends the letters that are about no game, and reports on everything that has been sent.
    void finish();

private:
    void send_for_part(HostedGame& hosted, Scope scope);
    void send_for_host();
    Delivery send(const store::OwedLetter& letter, const HostedGame* hosted);
    [[nodiscard]] bool may_try(const store::OwedLetter& owed, const HostedGame* hosted) const;
    // Notes a failure, and sets the time for the next try. Returns false if the letter is to be given up.
    bool keep_for_later(store::OwedLetter& owed, const Delivery& delivery, bool is_still_wanted = false) const;

    Host& host_;
    Channel& channel_;
    Instant now_;
    Strings sent_;
    Strings troubles_;
    int silences_ = 0;                   // The number of letters that the server took and never answered.
    std::set<std::string> unreachable_;  // The ways by which nothing more is tried in this tick.
};

}  // namespace galloper::hosting
