// What Galloper remembers of the threads that one game uses. It is kept beside the history, and all of it can be
// found again from the service, so a restored game carries on.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "channels/forums/forum_service.hpp"

namespace galloper::channels {

struct SeenMessage {
    std::string id;
    std::string digest;  // It changes when the message is edited.
};

struct PostTried {
    std::string mark;
    std::string after;  // The post, if it was made, comes after this message.
};

struct ThreadRecord {
    std::string name;  // Which thread this is, by its service and its use.
    std::string thread;
    std::string read_up_to;
    std::vector<SeenMessage> seen;
    std::vector<PostTried> tried;
};

class ThreadRecords {
public:
    // `folder` is a game's, or that of a folder of games.
    explicit ThreadRecords(std::string folder);

    // A record that is new has no thread.
    ThreadRecord& operator[](const std::string& name);
    void save();

    // Returns whether a game that has ended should still be listened to, which it is for a week.
    bool is_heard_after_end(bool is_over, Instant now);

private:
    std::string folder_;
    std::map<std::string, ThreadRecord> records_;
    std::optional<Instant> ended_;
    std::string saved_;
};

// Returns the messages that are new or have been edited, in the order in which they took their present form.
std::vector<ForumMessage> unseen_among(const std::vector<ForumMessage>& messages, const ThreadRecord& record);
void mark_as_seen(const std::vector<ForumMessage>& messages, ThreadRecord& record);

// Begins the record of a thread. Whatever came before Galloper's last post there about this game is taken to have
// been dealt with, and if there is no such post, so is everything.
void begin_record(ThreadRecord& record, ForumService& service, const std::string& thread,
                  const std::string& game_mark);

std::string digest_of(const ForumMessage& message);

}  // namespace galloper::channels
