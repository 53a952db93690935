#include "channels/web/mail_rounds.hpp"

#include <fmt/core.h>

#include <utility>

#include "channels/all_channels.hpp"
#include "hosting/tick.hpp"

namespace galloper::channels {

void MailRounds::ask_for_tick(const std::string& folder) {
    const std::string mailbox = has_own_mailbox(folder) ? folder : options_.folder;
    const std::scoped_lock lock(mutex_);
    wanted_[mailbox].insert(folder);
    if (!threads_.contains(mailbox))
        threads_[mailbox] =
            std::jthread([this, mailbox](const std::stop_token& stop) { keep_ticking(mailbox, stop); });
    asked_.notify_all();
}

void MailRounds::keep_ticking(const std::string& mailbox, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (asked_.wait(lock, stop, [&] { return !wanted_[mailbox].empty(); }) && !stop.stop_requested()) {
        const std::set<std::string> wanted = std::exchange(wanted_[mailbox], {});
        lock.unlock();
        try {
            tick_games(mailbox, wanted);
        } catch (const std::exception& failure) {
            warn_once_an_hour(fmt::format("galloper: error: {}.\n", failure.what()));
        }
        lock.lock();
    }
}

// A mailbox is read for all its games at once, since a message may be for any of them. So are
// the conversations of a bot.
void MailRounds::tick_games(const std::string& mailbox, const std::set<std::string>& wanted) {
    const Checked<MailSettings> settings =
        hosting::is_game_folder(mailbox) ? mailbox_settings_for(mailbox) : settings_for(mailbox);
    if (!settings) return warn_once_an_hour(settings.error().text());
    const auto uses_forums = [](const std::string& folder) {
        return !settings_for(folder).value_or(MailSettings()).forums.empty();
    };
    const bool is_for_all = settings->fetch.is_set() || std::ranges::any_of(wanted, uses_forums);
    Strings games = is_for_all ? games_of_mailbox(*settings) : Strings(wanted.begin(), wanted.end());
    std::erase_if(games, std::not_fn(hosting::is_game_folder));
    if (games.empty() && !settings->fetch.is_set()) return;
    AllChannels all(*settings, options_.now());
    hosting::Host host = all.mail().open_host(
        {mailbox, options_.now(), {[this](std::string_view text) { warn_once_an_hour(text); }}}, options_.out);
    host.pass_over_busy_games();
    for (const std::string& folder : games) host.add_game(folder);
    hosting::tick(host, all);
}

void MailRounds::warn_once_an_hour(std::string_view text) {
    const auto now = std::chrono::steady_clock::now();
    const std::scoped_lock lock(mutex_);
    std::erase_if(warnings_, [&](const auto& warning) { return now - warning.second > std::chrono::hours(1); });
    if (warnings_.try_emplace(std::string(text), now).second) options_.err(text);
}

}  // namespace galloper::channels
