// Does for the server what `galloper tick` does. Turns are played on whichever thread finds them due. The mail has
// a thread of its own, so that a slow mail server holds up only the games that use it.
#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <thread>

#include "channels/web/served_games.hpp"

namespace galloper::channels {

class Rounds {
public:
    Rounds(const ServerOptions& options, WorkQueue& work, ServedGames& games);

    // Looks at each game that has changed, and once a minute at all of them. The server calls it every second.
    void look_round();

    // Plays whatever is due in one game. If a sheet could be waiting in the mailbox, that is left to the mail's
    // thread. The caller must have the game's place in the queue. Any failure is only logged.
    void play_what_is_due(const std::string& folder);

    // A game that is held up fails in the same way at every round.
    void warn_once_an_hour(std::string_view text);

private:
    void ask_for_tick(const std::string& folder);
    void keep_ticking(const std::stop_token& stop);
    void tick_mailboxes(const std::set<std::string>& wanted);

    const ServerOptions& options_;
    WorkQueue& work_;
    ServedGames& games_;

    std::map<std::string, std::string> stamps_;  // How each game stood when it was last looked at.
    std::chrono::steady_clock::time_point next_full_round_;

    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::set<std::string> wanting_tick_;
    std::map<std::string, std::chrono::steady_clock::time_point> warnings_;
    std::jthread ticking_;
};

}  // namespace galloper::channels
