// Discord and Discourse as a channel for hosting. Each game takes its bot and its public thread from its own
// settings.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "channels/forums/forum_threads.hpp"
#include "hosting/channel.hpp"

namespace galloper::channels {

class ForumChannel : public hosting::Channel {
public:
    // `folder` is the one that has the games.
    ForumChannel(std::string folder, Instant now) : folder_(std::move(folder)), now_(now) {}

    // A game whose players' messages cannot be read is noted in the host, and holds up no other.
    hosting::InboxState fetch(hosting::Host& host) override;
    hosting::Delivery deliver(const store::OwedLetter& letter, const hosting::HostedGame* hosted) override;
    [[nodiscard]] bool waits_between_tries(const store::OwedLetter& /*letter*/) const override { return true; }

    // Tries the login, each player's account and the public thread, and reports what it finds. It makes one public
    // post.
    void try_services(hosting::Host& host);

private:
    // These throw MachineFailure if the game has no sound settings for that service.
    static ForumAccount account_for(const std::string& folder, game::Service service);
    ForumService& service_for(const ForumAccount& account, game::Service service);

    void fetch_for(hosting::Host& host, const std::string& folder, game::Service service);
    void try_service(hosting::Host& host, const std::string& folder, game::Service service,
                     const ForumAccount& account);

    std::string folder_;
    Instant now_;
    std::map<std::string, std::unique_ptr<ForumService>>
        services_;                                 // Games that have the same bot share its limits.
    std::map<std::string, std::string> failures_;  // Why a bot could not be started.
    Strings tried_;
};

}  // namespace galloper::channels
