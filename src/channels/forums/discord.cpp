// Discord as a `ForumService`, through version 10 of its REST interface. It needs no gateway connection.
#include <fmt/core.h>

#include <algorithm>

#include "base/core/lists.hpp"
#include "channels/forums/forum_service.hpp"

namespace galloper::channels {
namespace {

constexpr std::size_t messages_in_a_page = 100;
// After a flood, the messages that are older than this many pages are not read.
constexpr int most_pages = 100;
constexpr int suppress_embeds = 4;

// These are Discord's own codes.
ServiceRefusal refusal_from(int status, const io::Json& json) {
    using Why = ServiceRefusal::Why;
    const std::uint64_t code = field_number(json, "/code");
    if (status == 401)
        return {Why::Login,
                "Discord does not know the bot's token. Reset it on the bot's page, and save the new one"};
    if (code == 50007)
        return {Why::Recipient,
                "Discord does not let the bot write to that player, who must allow direct messages from the "
                "server's members"};
    if (code == 50278)
        return {Why::Recipient, "that player is in no Discord server with the bot, and must join yours"};
    if (code == 10013 || code == 50033)
        return {Why::Recipient,
                "Discord has no account with that id. Right-click the player, and choose Copy User ID"};
    if (code == 10003)
        return {Why::Other,
                "Discord has no channel with that id. Right-click the channel, and choose Copy Channel ID"};
    if (code == 50001 || code == 50013)
        return {Why::Other,
                "the bot may not use that channel. It needs View Channel, Read Message History, Send Messages and "
                "Attach Files"};
    return {Why::Other, fmt::format("Discord refused a request with status {}: {}", status,
                                    start_of(field_text(json, "/message"), 200))};
}

class Discord : public ForumService {
public:
    explicit Discord(RestClient rest) : ForumService(std::move(rest)) {}

    std::string own_account() override {
        if (own_id_.empty()) own_id_ = field_text(ask({"/users/@me"}), "/id");
        return own_id_;
    }

    std::optional<std::string> thread_for(const Correspondence& with) override {
        const io::Json channel = ask({"/users/@me/channels", io::Json{{"recipient_id", with.account}}.dump()});
        if (field_number(channel, "/id") == 0) throw ServiceDown("Discord gave no channel for a direct message");
        return std::to_string(field_number(channel, "/id"));
    }

    std::string begin_thread(const Correspondence& with, const ForumPost& first) override {
        std::string thread = thread_for(with).value();
        post(thread, first);
        return thread;
    }

    Strings threads_begun_by(const std::string& /*account*/, const std::string& /*since*/) override { return {}; }

    // The pages go backwards from the latest, since one that went forwards from `after` would miss the edits.
    std::vector<ForumMessage> read(const std::string& thread, std::optional<std::uint64_t> after) override {
        std::map<std::uint64_t, ForumMessage> found;
        for (int page = 0; page < most_pages; ++page) {
            const std::string before = found.empty() ? "" : fmt::format("&before={}", found.begin()->first);
            const io::Json list = field_list(
                ask({fmt::format("/channels/{}/messages?limit={}{}", thread, messages_in_a_page, before)}), "");
            for (const io::Json& item : list) found[field_number(item, "/id")] = message_from(item);
            if (list.size() < messages_in_a_page || !after || found.begin()->first <= *after) break;
        }
        std::vector<ForumMessage> messages;
        messages.reserve(found.size());
        for (auto& [id, message] : found) messages.push_back(std::move(message));
        return messages;
    }

    // The nonce guards against a second copy for only a few minutes. After that the mark does.
    void post(const std::string& thread, const ForumPost& post) override {
        io::Json payload{{"content", post.text},
                         {"nonce", post.mark},
                         {"enforce_nonce", true},
                         {"flags", suppress_embeds},
                         {"allowed_mentions", {{"parse", io::Json::array()}}}};
        RestRequest request{fmt::format("/channels/{}/messages", thread)};
        for (const PostedFile& file : post.files) {
            payload["attachments"].push_back(
                {{"id", std::to_string(request.form.size())}, {"filename", file.name}});
            request.form.push_back({fmt::format("files[{}]", request.form.size()), file.bytes, file.name,
                                    file.is_picture()              ? "image/png"
                                    : file.name.ends_with(".html") ? "text/html"
                                                                   : "text/plain; charset=utf-8"});
        }
        if (post.files.empty())
            request.json = payload.dump();
        else
            request.form.insert(request.form.begin(), {"payload_json", payload.dump(), "", "application/json"});
        ask(request);
    }

    std::string try_login() override {
        constexpr std::uint64_t reads_message_content = (1U << 18U) | (1U << 19U);
        const std::string name = field_text(ask({"/users/@me"}), "/username");
        const bool reads_public = (field_number(ask({"/applications/@me"}), "/flags") & reads_message_content) != 0;
        return fmt::format("Discord knows the bot, as {}.{}", name,
                           reads_public ? ""
                                        : " It cannot see a sheet that is posted in public by mistake, until you "
                                          "turn on its Message Content Intent.");
    }

    std::string try_account(const std::string& account) override {
        return fmt::format("Discord knows that account as {}.",
                           field_text(ask({"/users/" + account}), "/username"));
    }

private:
    // Discord bans an address that keeps trying a bad token, so it is tried only once.
    io::Json ask(const RestRequest& request) {
        if (bad_login_) throw ServiceRefusal(*bad_login_);
        const RestReply reply = rest().ask(request);
        if (reply.is_success()) return json_in(reply);
        const ServiceRefusal refusal =
            refusal_from(reply.status, io::Json::parse(rest().without_secret(reply.body), nullptr, false));
        if (refusal.why == ServiceRefusal::Why::Login) bad_login_ = refusal;
        throw ServiceRefusal(refusal);
    }

    // Any other kind of message, such as the news that one has been pinned, is not its author's words.
    ForumMessage message_from(const io::Json& item) {
        constexpr std::array written_by_people{0, 19};
        ForumMessage message{.id = field_number(item, "/id")};
        if (!contains(written_by_people, static_cast<int>(field_number(item, "/type")))) return message;
        message.author = field_text(item, "/author/id");
        message.is_own = message.author == own_account();
        message.text = field_text(item, "/content");
        message.time =
            field_time(item, "/edited_timestamp").value_or(field_time(item, "/timestamp").value_or(Instant()));
        for (const io::Json& file : field_list(item, "/attachments"))
            message.files.push_back({field_text(file, "/filename"), field_text(file, "/url")});
        return message;
    }

    std::string own_id_;
    std::optional<ServiceRefusal> bad_login_;
};

}  // namespace

std::unique_ptr<ForumService> open_discord(const ForumAccount& account, const LongWait& long_wait) {
    const std::string token = secret_for_header(account);
    return std::make_unique<Discord>(RestClient(
        {account.url,
         {"Authorization: Bot " + token, "User-Agent: DiscordBot (https://galloper.invalid, " GALLOPER_VERSION ")"},
         token},
        long_wait));
}

}  // namespace galloper::channels
