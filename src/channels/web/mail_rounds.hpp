// Runs `hosting::tick` for the server. Each mailbox has a thread of its own, so that a mail server which is slow
// holds up only the games that use it.
#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <thread>

#include "channels/web/server_options.hpp"

namespace galloper::channels {

class MailRounds {
public:
    explicit MailRounds(const ServerOptions& options) : options_(options) {}

    // Asks for a tick of that game. The folder of the server itself asks only for its mailbox to be read.
    void ask_for_tick(const std::string& folder);

    // A game that is held up fails in the same way at every round.
    void warn_once_an_hour(std::string_view text);

private:
    void keep_ticking(const std::string& mailbox, const std::stop_token& stop);
    void tick_games(const std::string& mailbox, const std::set<std::string>& wanted);

    const ServerOptions& options_;
    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::map<std::string, std::chrono::steady_clock::time_point> warnings_;
    std::map<std::string, std::set<std::string>> wanted_;  // The key is the folder that has the mailbox.
    std::map<std::string, std::jthread> threads_;
};

}  // namespace galloper::channels
