// A Discourse forum as a `ForumService`. Each player has one private topic for each game.
#include <fmt/core.h>

#include <algorithm>

#include "base/core/lists.hpp"
#include "channels/forums/forum_service.hpp"

namespace galloper::channels {
namespace {

constexpr std::size_t posts_in_a_page = 20;
constexpr int most_inbox_pages = 10;
constexpr int status_not_found = 404;
constexpr int status_refused = 422;

// An attachment stands in a post as `[name|attachment](upload://code) (size)`. This takes each out of the text.
void take_attachments(ForumMessage& message) {
    constexpr std::string_view middle = "|attachment](upload://";
    std::string& text = message.text;
    for (std::size_t at = text.find(middle); at != npos; at = text.find(middle, at)) {
        const std::size_t start = text.rfind('[', at);
        const std::size_t close = text.find(')', at);
        if (start == npos || close == npos) return;
        const std::string code = text.substr(at + middle.size(), close - at - middle.size());
        if (std::ranges::all_of(code, [](char c) { return is_letter(c) || is_digit(c) || c == '.'; }))
            message.files.push_back({text.substr(start + 1, at - start - 1), "/uploads/short-url/" + code});
        const std::size_t end =
            text.compare(close, 3, ") (") == 0 ? std::min(text.find(')', close + 1), text.size() - 1) : close;
        text.erase(start, end + 1 - start);
        at = start;
    }
}

class Discourse : public ForumService {
public:
    Discourse(RestClient rest, std::string user) : ForumService(std::move(rest)), user_(std::move(user)) {}

    std::string own_account() override { return fold(user_); }

    // The forum answers with the address of the topic.
    std::optional<std::string> thread_for(const Correspondence& with) override {
        const RestReply reply = rest().ask({fmt::format("/t/external_id/{}.json", with.label)});
        if (reply.status == status_not_found) return std::nullopt;
        if (reply.location.empty()) return topic_in(checked(reply), "/id");
        const std::string path = reply.location.substr(0, reply.location.find_first_of("?#"));
        return topic_in(io::Json{{"id", path.substr(path.rfind('/') + 1)}}, "/id");
    }

    // The forum gives no code for a recipient who takes no messages, and that is by far the likeliest refusal.
    std::string begin_thread(const Correspondence& with, const ForumPost& first) override {
        const io::Json body{{"title", with.title},
                            {"raw", with_uploads(first)},
                            {"archetype", "private_message"},
                            {"target_recipients", with.account},
                            {"external_id", with.label}};
        const RestReply reply = rest().ask({"/posts.json", body.dump()});
        return topic_in(checked(reply, reply.status == status_refused), "/topic_id");
    }

    void check_reader(const std::string& thread, const std::string& account) override {
        if (!readers_.contains(thread)) topic_called(thread);
        if (!readers_[thread].empty() && !contains(readers_[thread], fold(account)))
            throw ServiceRefusal(
                ServiceRefusal::Why::Recipient,
                fmt::format("that player has left the private topic {}, and must be invited back", thread));
    }

    Strings threads_begun_by(const std::string& account, const std::string& since) override {
        const std::uint64_t first = std::stoull(since);
        if (!inbox_) read_inbox();
        Strings threads;
        for (const auto& [topic, author] : inbox_.value()) {
            if (topic > first && author == fold(account)) threads.push_back(std::to_string(topic));
        }
        return threads;
    }

    std::vector<ForumMessage> read(const std::string& thread, std::optional<std::uint64_t> after) override {
        std::vector<std::uint64_t> ids;
        for (const io::Json& id : field_list(topic_called(thread), "/post_stream/stream"))
            ids.push_back(field_number(id, ""));
        std::ranges::sort(ids);
        const auto unread = static_cast<std::size_t>(after ? ids.end() - std::ranges::upper_bound(ids, *after) : 0);
        // Whole pages are fetched, with at least half of one that has been read before.
        const std::size_t pages = (unread + posts_in_a_page / 2 + posts_in_a_page - 1) / posts_in_a_page;
        std::vector<ForumMessage> messages;
        for (std::size_t first = ids.size() - std::min(ids.size(), pages * posts_in_a_page); first < ids.size();
             first += posts_in_a_page) {
            std::string path = fmt::format("/t/{}/posts.json?include_raw=true", thread);
            for (std::size_t i = first; i < std::min(first + posts_in_a_page, ids.size()); ++i)
                path += fmt::format("&post_ids%5B%5D={}", ids[i]);
            for (const io::Json& item : field_list(ask({path}), "/post_stream/posts"))
                messages.push_back(message_from(item));
        }
        std::ranges::sort(messages, {}, &ForumMessage::id);
        return messages;
    }

    void post(const std::string& thread, const ForumPost& post) override {
        ask({"/posts.json", io::Json{{"topic_id", std::stoull(thread)}, {"raw", with_uploads(post)}}.dump()});
    }

    std::string try_login() override {
        read_inbox();
        const io::Json user = user_called(user_);
        const bool is_staff =
            user.value("admin", io::Json()) == true || user.value("moderator", io::Json()) == true;
        return fmt::format(
            "The forum knows the key, as {}'s.{}", user_,
            is_staff ? "" : " That user is not a moderator, so the forum may limit or hold back its posts.");
    }

    std::string try_account(const std::string& account) override {
        return fmt::format("The forum knows that account as {}.", field_text(user_called(account), "/username"));
    }

private:
    io::Json checked(const RestReply& reply, bool is_about_recipient = false) {
        if (reply.is_success()) return json_in(reply);
        const io::Json json = io::Json::parse(rest().without_secret(reply.body), nullptr, false);
        const std::string words(start_of(field_text(json, "/errors/0"), 300));
        const std::string said =
            words.empty() ? fmt::format("status {}", reply.status) : fmt::format("“{}”", words);
        if (reply.status == 401 || reply.status == 403)
            throw ServiceRefusal(
                ServiceRefusal::Why::Login,
                fmt::format("the forum refused, with {}. Check that the key is {}'s, that it may "
                            "read everything, write topics and upload, and that this user may use the topic",
                            said, user_));
        throw ServiceRefusal(is_about_recipient ? ServiceRefusal::Why::Recipient : ServiceRefusal::Why::Other,
                             reply.status == status_not_found
                                 ? "the forum has no such topic or user. Check `site`, `topic` and the name, and "
                                   "restore any topic that has been deleted"
                                 : "the forum refused, with " + said);
    }

    io::Json ask(const RestRequest& request) { return checked(rest().ask(request)); }

    io::Json topic_called(const std::string& thread) {
        io::Json topic = ask({fmt::format("/t/{}.json", thread)});
        Strings& readers = readers_[thread] = {};
        for (const io::Json& user : field_list(topic, "/details/allowed_users"))
            readers.push_back(fold(field_text(user, "/username")));
        return topic;
    }

    io::Json user_called(const std::string& name) {
        const io::Json json = ask({fmt::format("/u/{}.json", rest().escaped(name))});
        return json.contains("user") && json["user"].is_object() ? json["user"] : io::Json::object();
    }

    static std::string topic_in(const io::Json& json, const std::string& pointer) {
        if (field_number(json, pointer) == 0)
            throw ServiceDown(
                "the forum gave no topic. If it holds new posts for a moderator, make Galloper's user one");
        return std::to_string(field_number(json, pointer));
    }

    // The first of a topic's posters is the one who began it.
    void read_inbox() {
        std::map<std::uint64_t, std::string> begun_by;
        for (int page = 0; page < most_inbox_pages; ++page) {
            const io::Json json = ask({fmt::format("/topics/private-messages/{}.json{}", rest().escaped(user_),
                                                   page == 0 ? "" : fmt::format("?page={}", page))});
            std::map<std::uint64_t, std::string> names;
            for (const io::Json& user : field_list(json, "/users"))
                names[field_number(user, "/id")] = fold(field_text(user, "/username"));
            for (const io::Json& topic : field_list(json, "/topic_list/topics"))
                begun_by[field_number(topic, "/id")] = names[field_number(topic, "/posters/0/user_id")];
            if (field_text(json, "/topic_list/more_topics_url").empty()) break;
        }
        inbox_ = std::move(begun_by);
    }

    // Any other kind of post, such as the news that somebody was invited, is not its author's words.
    [[nodiscard]] ForumMessage message_from(const io::Json& item) const {
        ForumMessage message{.id = field_number(item, "/id")};
        if (field_number(item, "/post_type") != 1 || item.value("user_deleted", io::Json()) == true) return message;
        message.author = fold(field_text(item, "/username"));
        message.is_own = message.author == fold(user_);
        message.text = field_text(item, "/raw");
        message.time =
            field_time(item, "/updated_at").value_or(field_time(item, "/created_at").value_or(Instant()));
        if (!message.is_own) take_attachments(message);
        return message;
    }

    // Returns nothing if the forum takes no file of that kind or size. A moderator may put any kind in a message.
    std::optional<io::Json> upload(const PostedFile& file, bool is_private) {
        constexpr int status_too_large = 413;
        RestRequest request{
            .path = "/uploads.json",
            .form = {{"upload_type", "composer"}, {"synchronous", "true"}, {"file", file.bytes, file.name}}};
        if (is_private) request.form.push_back({"for_private_message", "true"});
        const RestReply reply = rest().ask(request);
        return reply.status == status_refused || reply.status == status_too_large ? std::nullopt
                                                                                  : std::optional(checked(reply));
    }

    // The settings may be wrong about this, so the forum is tried with a harmless file before any secret goes up.
    bool guards_uploads() {
        if (!guards_uploads_) {
            const std::optional<io::Json> trial =
                upload({"trial.txt", "Galloper uploads this to see whether the forum guards its uploads.\n"}, true);
            guards_uploads_ = trial && field_text(*trial, "/url").find("/secure-") != npos;
        }
        return *guards_uploads_;
    }

    std::string with_uploads(const ForumPost& post) {
        if (post.is_private && !post.files.empty() && !guards_uploads())
            return before_mark(
                post, "\n\nThe map and the page are left out, since this forum would let anybody fetch them.");
        std::string files;
        for (const PostedFile& file : post.files) {
            const std::string place = field_text(upload(file, post.is_private).value_or(io::Json()), "/short_url");
            files +=
                place.empty()
                    ? fmt::format("\n\nThe forum does not take the file {}. The umpire has it.", file.name)
                    : fmt::format(fmt::runtime(file.is_picture() ? "\n\n![{}]({})" : "\n\n[{}|attachment]({})"),
                                  file.name, place);
        }
        return before_mark(post, files);
    }

    static std::string before_mark(const ForumPost& post, const std::string& lines) {
        return std::string(post.text).insert(post.text.rfind("\n\n"), lines);
    }

    std::optional<bool> guards_uploads_;
    std::map<std::string, Strings> readers_;  // Who is in each topic that has been read.
    std::string user_;
    std::optional<std::map<std::uint64_t, std::string>> inbox_;  // Who began each topic.
};

}  // namespace

std::unique_ptr<ForumService> open_discourse(const ForumAccount& account, const LongWait& long_wait) {
    const std::string key = secret_for_header(account);
    return std::make_unique<Discourse>(
        RestClient({account.url,
                    {"Api-Key: " + key, "Api-Username: " + account.user, "User-Agent: Galloper/" GALLOPER_VERSION},
                    key},
                   long_wait),
        account.user);
}

}  // namespace galloper::channels
