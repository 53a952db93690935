// One game's threads on one service: finding them, and posting in them without ever posting twice. The forum
// channel uses it both to read and to deliver.
#pragma once

#include <string>

#include "channels/forums/thread_record.hpp"

namespace galloper::channels {

class ForumThreads {
public:
    ForumThreads(ForumService& service, const ForumAccount& account, const std::string& folder, std::string game)
        : service_(service), account_(account), records_(folder), game_(std::move(game)) {}

    [[nodiscard]] ForumService& service() const { return service_; }
    [[nodiscard]] ThreadRecords& records() { return records_; }

    ThreadRecord& public_thread();
    // The record has no thread if the first post has still to make one.
    ThreadRecord& private_thread(const std::string& player, const std::string& address);
    // This is for a thread that the player has begun. Everything in it is new.
    ThreadRecord& players_own_thread(const std::string& thread, const std::string& player);

    // Makes the post, unless an earlier try turns out to have made it. `player` is the spectator for a public one.
    void post_once(const std::string& player, const std::string& address, const ForumPost& post);

private:
    [[nodiscard]] Correspondence correspondence(const std::string& player, const std::string& address) const;
    bool was_posted(const ThreadRecord& record, const ForumPost& post);

    ForumService& service_;
    const ForumAccount& account_;
    ThreadRecords records_;
    std::string game_;
};

}  // namespace galloper::channels
