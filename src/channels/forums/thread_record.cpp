#include "channels/forums/thread_record.hpp"

#include <algorithm>

#include "base/core/digest.hpp"
#include "hosting/host.hpp"
#include "io/json/stored_json.hpp"

namespace galloper::channels {

struct StoredThreads {
    std::vector<ThreadRecord> records;
    std::optional<Instant> ended;
};

void describe(auto& io, io::Is<SeenMessage> auto& seen) {
    io("id", seen.id);
    io("digest", seen.digest);
}

void describe(auto& io, io::Is<PostTried> auto& tried) {
    io("mark", tried.mark);
    io("after", tried.after);
}

void describe(auto& io, io::Is<ThreadRecord> auto& record) {
    io("name", record.name);
    io("thread", record.thread);
    io("read_up_to", record.read_up_to);
    io("seen", record.seen);
    io("tried", record.tried);
}

void describe(auto& io, io::Is<StoredThreads> auto& stored) {
    io("threads", stored.records);
    io.some("ended", stored.ended);
}

namespace {

constexpr const char* threads_file = "/.galloper/threads.json";

}  // namespace

ThreadRecords::ThreadRecords(std::string folder)
    : folder_(std::move(folder)), saved_(store::read_file(folder_ + threads_file).value_or("")) {
    StoredThreads stored = io::load_if_sound<StoredThreads>(saved_).value_or(StoredThreads());
    for (ThreadRecord& record : stored.records) records_[record.name] = std::move(record);
    ended_ = stored.ended;
}

ThreadRecord& ThreadRecords::operator[](const std::string& name) {
    return records_.try_emplace(name, ThreadRecord{.name = name, .read_up_to = "0"}).first->second;
}

void ThreadRecords::save() {
    StoredThreads stored{.ended = ended_};
    for (const auto& [name, record] : records_) stored.records.push_back(record);
    std::string text = io::save_stored(stored);
    if (text == saved_) return;
    hosting::private_folder(folder_, ".galloper");
    store::replace_file(folder_ + threads_file, text);
    saved_ = std::move(text);
}

bool ThreadRecords::is_heard_after_end(bool is_over, Instant now) {
    ended_ = is_over ? ended_.value_or(now) : std::optional<Instant>();
    return now - ended_.value_or(now) < 7 * one_day;
}

// The address of an attachment is left out, since Discord signs it afresh each time.
std::string digest_of(const ForumMessage& message) {
    std::string all = message.text;
    for (const AttachedFile& file : message.files)
        all += "\n" + file.name + file.place.substr(0, file.place.find('?'));
    return to_hex(hash(all)).substr(0, 16);
}

std::vector<ForumMessage> unseen_among(const std::vector<ForumMessage>& messages, const ThreadRecord& record) {
    std::vector<ForumMessage> unseen;
    for (const ForumMessage& message : messages) {
        if (message.is_own || message.author.empty()) continue;
        const auto seen = std::ranges::find(record.seen, std::to_string(message.id), &SeenMessage::id);
        if (seen == record.seen.end() ? message.id > std::stoull(record.read_up_to)
                                      : seen->digest != digest_of(message))
            unseen.push_back(message);
    }
    std::ranges::stable_sort(unseen, {}, &ForumMessage::time);
    return unseen;
}

void mark_as_seen(const std::vector<ForumMessage>& messages, ThreadRecord& record) {
    constexpr std::size_t most_remembered = 100;
    record.seen.clear();
    for (const ForumMessage& message : std::span(messages).last(std::min(messages.size(), most_remembered))) {
        if (!message.is_own) record.seen.push_back({std::to_string(message.id), digest_of(message)});
    }
    if (!messages.empty())
        record.read_up_to =
            std::to_string(std::max<std::uint64_t>(messages.back().id, std::stoull(record.read_up_to)));
}

// A post that a restored game still owes may have been made since its backup, so the marks are gathered too.
void begin_record(ThreadRecord& record, ForumService& service, const std::string& thread,
                  const std::string& game_mark) {
    std::vector<ForumMessage> messages = service.read(thread, std::nullopt);
    const auto is_about_game = [&](const ForumMessage& message) {
        return message.is_own && message.text.find(game_mark) != npos;
    };
    record = {.name = record.name, .thread = thread, .read_up_to = "0"};
    for (const ForumMessage& message : messages) {
        if (is_about_game(message))
            record.tried.push_back(
                {std::string(start_of(message.text.substr(message.text.rfind(game_mark)), mark_length)),
                 std::to_string(message.id - 1)});
    }
    if (const auto last = std::find_if(messages.rbegin(), messages.rend(), is_about_game); last != messages.rend())
        messages.erase(last.base(), messages.end());
    mark_as_seen(messages, record);
}

}  // namespace galloper::channels
