#include "channels/forums/forum_settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>

namespace galloper::channels {
namespace {

// The token goes with every request, so nothing but this machine is reached without encryption.
std::string service_url_in(const io::YamlValue& value) {
    static const std::regex pattern(
        R"((https://[A-Za-z0-9.-]+|http://(localhost|127\.0\.0\.1|\[::1\]))(:\d{1,5})?(/[\w.~-]+)*/*)");
    std::string url = value.text();
    if (url.size() > 300 || !std::regex_match(url, pattern)) {
        value.error("this is not the address of a site",
                    "Write it like `https://forum.example.org`. It must begin with `https://`.");
        return "";
    }
    while (url.ends_with('/')) url.pop_back();
    return url;
}

// People paste the whole address of a channel or a topic. A topic's may have a post's number after its own.
std::string board_in(const io::YamlValue& value, game::Service service) {
    static const std::regex channel(R"((?:https://[\w.]+/channels/\d+/)?([1-9]\d{0,19})/?)");
    static const std::regex topic(
        R"((?:https?://\S+?/t/(?:[^/]*[^/\d][^/]*/)?)?([1-9]\d{0,15})(?:/\d*)?(?:\?\S*)?)");
    const std::string text = value.text();
    const bool is_discord = service == game::Service::Discord;
    std::smatch parts;
    if (fold(text) == "none") return "";
    if (text.size() <= 300 && std::regex_match(text, parts, is_discord ? channel : topic)) return parts[1];
    value.error(fmt::format("this is not the number of a {}", is_discord ? "channel" : "topic"),
                is_discord ? "Right-click the channel, choose Copy Channel ID or Copy Link, and paste that."
                           : "Open the topic, and paste its address.");
    return "";
}

// A secret that was given for one site is never sent to another.
void read_site_and_secret(const io::YamlMap& form, const std::string& site, const std::string& secret,
                          ForumAccount& account) {
    if (form[site]) account = {.url = service_url_in(form[site])};
    if (account.url.empty() && !form[site]) static_cast<void>(form.need(site));
    if (form[secret] || !account.secret) {
        if (const io::YamlValue given = form.need(secret))
            account.secret = secret_in(given, Credential::Kind::Token);
    }
}

void read_board(const io::YamlValue& value, game::Service service, bool is_games_own, ForumAccount& account,
                hosting::HostSettings& hosting) {
    if (value) account.board = board_in(value, service);
    if (!value && !account.board.empty()) return;
    std::erase_if(hosting.boards, [&](const hosting::PublicBoard& board) { return board.service == service; });
    if (!account.board.empty()) hosting.boards.push_back({service, is_games_own});
}

}  // namespace

void read_forum_settings(const io::YamlMap& file, bool is_games_own, ForumSettings& forums,
                         hosting::HostSettings& hosting) {
    if (file["discord"]) {
        const io::YamlMap form(file["discord"], "the settings for Discord", {"token", "channel", "api"});
        ForumAccount& account =
            forums.try_emplace(game::Service::Discord, ForumAccount{"https://discord.com/api/v10"}).first->second;
        read_site_and_secret(form, "api", "token", account);
        read_board(form["channel"], game::Service::Discord, is_games_own, account, hosting);
    }
    if (file["discourse"]) {
        const io::YamlMap form(file["discourse"], "the settings for Discourse",
                               {"site", "user", "key", "topic", "secure uploads"});
        ForumAccount& account = forums[game::Service::Discourse];
        read_site_and_secret(form, "site", "key", account);
        if (const io::YamlValue user = account.user.empty() ? form.need("user") : form["user"]) {
            const Checked<std::string> address = game::address_from("discourse:" + user.text(), user.origin());
            address ? static_cast<void>(account.user = game::account_in(*address))
                    : user.diagnostics().add(address.error());
        }
        if (form["secure uploads"]) account.has_secure_uploads = form["secure uploads"].says_yes();
        read_board(form["topic"], game::Service::Discourse, is_games_own, account, hosting);
    }
    if (file["spectators"]) {
        const io::YamlValue after =
            io::YamlMap(file["spectators"], "the settings for spectators", {"whole table after"})
                .need("whole table after");
        hosting.whole_table_after =
            fold(after.text()) == "never" ? std::nullopt : std::optional(after.whole({1, 1000}, 1));
    }
}

}  // namespace galloper::channels
