#include "channels/forums/forum_threads.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/core/digest.hpp"
#include "channels/forums/compose_posts.hpp"
#include "report/text/plain_name.hpp"

namespace galloper::channels {

ThreadRecord& ForumThreads::public_thread() {
    ThreadRecord& record = records_[fmt::format("{} public {}", account_.url, account_.board)];
    if (record.thread.empty()) begin_record(record, service_, account_.board, mark_of_game(game_));
    return record;
}

// Another bot has other threads, so the record is named after the bot too.
ThreadRecord& ForumThreads::private_thread(const std::string& player, const std::string& address) {
    ThreadRecord& record =
        records_[fmt::format("{} {} {} {}", account_.url, service_.own_account(), player, fold(address))];
    if (!record.thread.empty()) return record;
    if (const std::optional<std::string> thread = service_.thread_for(correspondence(player, address)))
        begin_record(record, service_, *thread, mark_of_game(game_));
    return record;
}

ThreadRecord& ForumThreads::players_own_thread(const std::string& thread, const std::string& player) {
    ThreadRecord& record = records_[fmt::format("{} {} begun {}", account_.url, player, thread)];
    record.thread = thread;
    return record;
}

// A title cannot be escaped, so it has only the plain letters of each name.
Correspondence ForumThreads::correspondence(const std::string& player, const std::string& address) const {
    const std::string title = fmt::format("Galloper, the game {}, for {}", start_of(report::plain_name(game_), 100),
                                          start_of(report::plain_name(player), 60));
    return {game::account_in(address), title,
            "galloper-" +
                to_hex(hash(join({service_.own_account(), game_, player, fold(address)}, "\n"))).substr(0, 32)};
}

bool ForumThreads::was_posted(const ThreadRecord& record, const ForumPost& post) {
    const auto tried = std::ranges::find(record.tried, post.mark, &PostTried::mark);
    if (tried == record.tried.end() || record.thread.empty()) return false;
    return std::ranges::any_of(
        service_.read(record.thread, std::stoull(tried->after)),
        [&](const ForumMessage& message) { return message.is_own && message.text.find(post.mark) != npos; });
}

// The try is written down before it is made. If its answer is then lost, by a crash or on the way, the next try
// looks for the post first.
void ForumThreads::post_once(const std::string& player, const std::string& address, const ForumPost& post) {
    constexpr std::size_t most_tries_remembered = 100;
    ThreadRecord& record = player == spectator ? public_thread() : private_thread(player, address);
    if (was_posted(record, post)) return;
    if (post.is_private && !record.thread.empty()) service_.check_reader(record.thread, game::account_in(address));
    if (!contains(record.tried, post.mark, &PostTried::mark))
        record.tried.push_back({post.mark, record.read_up_to});
    if (record.tried.size() > most_tries_remembered) record.tried.erase(record.tried.begin());
    records_.save();
    if (!record.thread.empty()) return service_.post(record.thread, post);
    record.thread = service_.begin_thread(correspondence(player, address), post);
    records_.save();
}

}  // namespace galloper::channels
