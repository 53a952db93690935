// Does for the server what `galloper tick` does. Turns are played on whichever thread finds them due, and whatever
// needs the mail is left to `MailRounds`.
#pragma once

#include <chrono>
#include <map>
#include <string>

#include "channels/web/mail_rounds.hpp"
#include "channels/web/served_games.hpp"

namespace galloper::channels {

class Rounds {
public:
    Rounds(const ServerOptions& options, WorkQueue& work, ServedGames& games)
        : options_(options), work_(work), games_(games), mail_(options) {}

    // Looks at each game that has changed, and once a minute at all of them. The server calls it every second.
    void look_round();

    // Plays whatever is due in one game, unless a sheet could be waiting in the mailbox. The caller must have the
    // game's place in the queue. Any failure is only logged.
    void play_what_is_due(const std::string& folder);

private:
    void look_at(const std::string& folder);

    const ServerOptions& options_;
    WorkQueue& work_;
    ServedGames& games_;
    MailRounds mail_;

    std::map<std::string, std::string> stamps_;  // How each game stood when it was last looked at.
    std::set<std::string> overdue_;              // These have yet to be looked at in this minute.
    std::chrono::steady_clock::time_point next_full_round_;
};

}  // namespace galloper::channels
