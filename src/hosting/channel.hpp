#pragma once

// The one interface between hosting and the outside world. Hosting keeps the deadlines and an outbox. A channel,
// such as mail, fetches what players have sent and delivers what is owed to them.

#include "store/host_state.hpp"

namespace galloper::hosting {

class Host;
class HostedGame;

// Until every message has been read, a sheet that seems to be missing may have been sent.
enum class InboxState : std::uint8_t { Read, Unread };

struct Delivery {
    enum class Outcome : std::uint8_t {
        Accepted,
        PutOff,       // The server may take this letter later.
        Refused,      // The server will never take this letter, but may take others.
        Unreachable,  // No letter can be sent.
        Unknown       // The whole letter was sent, and no answer came.
    };

    Outcome outcome = Outcome::Accepted;
    std::string trouble;
    std::string summary;            // Where an accepted letter went and what it was about, for the umpire's log.
    bool is_players_doing = false;  // Only the player can put it right, so the umpire is told at once.
};

class Channel {
public:
    Channel() = default;
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    virtual ~Channel() = default;

    // Finds the game and the player of each message that has come, and passes it to `answer_request`.
    virtual InboxState fetch(Host& host) = 0;

    // Sends one letter, with the report that it names. `hosted` is null for a letter that is about no game. The
    // same letter is offered again after an interruption, and should then go with the same id.
    virtual Delivery deliver(const store::OwedLetter& letter, const HostedGame* hosted) = 0;

    // Whether a letter that has failed must wait before it is tried again, as other people's servers expect.
    [[nodiscard]] virtual bool waits_between_tries(const store::OwedLetter& letter) const = 0;
};

}  // namespace galloper::hosting
