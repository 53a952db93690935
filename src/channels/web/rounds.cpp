#include "channels/web/rounds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "channels/mail/mail_channel.hpp"
#include "game/actions/upkeep.hpp"
#include "hosting/tick.hpp"
#include "hosting/timekeeping.hpp"

namespace galloper::channels {
namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

// With every sheet in and no deadline, a player who has no address is not likely to have sent another by mail.
bool must_read_mail_first(const MailSettings& settings, const game::Game& game) {
    const auto has_address = [](const auto& seat) { return !seat.second.email.empty(); };
    return settings.fetch.is_set() &&
           (!settings.hosting.schedule.due.empty() || std::ranges::any_of(game.seats(), has_address));
}

bool owes_letters(hosting::HostedGame& hosted) {
    bool owes = false;
    hosted.in_every_part([&] { owes = owes || !hosted.host_state().owed.empty(); });
    return owes;
}

}  // namespace

Rounds::Rounds(const ServerOptions& options, WorkQueue& work, ServedGames& games)
    : options_(options),
      work_(work),
      games_(games),
      ticking_([this](const std::stop_token& stop) { keep_ticking(stop); }) {}

// A game that is busy is passed over, and is looked at in the next round.
void Rounds::look_round() {
    const bool is_full = SteadyClock::now() >= next_full_round_;
    if (is_full) {
        next_full_round_ = SteadyClock::now() + 1min;
        for (auto& [folder, stamp] : stamps_) stamp.insert(0, "?");
        ask_for_tick(options_.folder);
    }
    for (const ServedGame& game : games_.all()) {
        const std::string stamp = ServedGames::stamp_of(game.folder);
        std::string& known = stamps_[game.folder];
        if (known == stamp) continue;
        try {
            const auto place = work_.place_to_change(game.folder, store::Patience::None);
            const bool has_changed = !std::exchange(known, stamp).ends_with(stamp);
            play_what_is_due(game.folder);
            if (has_changed) games_.prepare_pages(game.folder);
        } catch (const store::StillLocked&) {
            continue;
        } catch (const std::exception&) {
            known = stamp;
            ask_for_tick(game.folder);
        }
    }
}

// Several turns may be due together, if every sheet says `until` or only the computer is asked at a pause. Those
// that there is no time for are found by the next round.
void Rounds::play_what_is_due(const std::string& folder) {
    const SteadyClock::time_point enough = SteadyClock::now() + 2s;
    try {
        const Checked<MailSettings> settings = settings_for(folder);
        Checked<hosting::HostedGame> hosted = open_hosted(options_.context_in(folder));
        if (!settings || !hosted || must_read_mail_first(*settings, hosted->game())) return ask_for_tick(folder);
        const store::CommitId first = hosted->game().head();
        std::string moment;
        do {
            moment = hosted->game().moment();
            const std::string news = hosting::keep_time(*hosted, hosting::InboxState::Read);
            for (const std::string_view line : split(news, '\n')) {
                if (!line.empty()) options_.out(fmt::format("{}: {}\n", game::game_id_for(folder), line));
            }
        } while (hosted->game().moment() != moment && SteadyClock::now() < enough);
        const bool needs_packing =
            hosted->game().head() != first && hosted->game().repository().packing_due() != store::Packing::NotYet;
        if (owes_letters(*hosted) || !settings->hosting.backup.empty() || needs_packing) ask_for_tick(folder);
    } catch (const std::exception&) {
        // The tick meets the same failure, logs it, and tells the umpire.
        ask_for_tick(folder);
    }
}

void Rounds::ask_for_tick(const std::string& folder) {
    const std::scoped_lock lock(mutex_);
    wanting_tick_.insert(folder);
    asked_.notify_one();
}

void Rounds::keep_ticking(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (asked_.wait(lock, stop, [&] { return !wanting_tick_.empty(); }) && !stop.stop_requested()) {
        const std::set<std::string> wanted = std::exchange(wanting_tick_, {});
        lock.unlock();
        try {
            tick_mailboxes(wanted);
        } catch (const std::exception& failure) {
            warn_once_an_hour(fmt::format("galloper: error: {}.\n", failure.what()));
        }
        lock.lock();
    }
}

// `wanted` has the folders of games, and that of the server itself when its mailbox is due to be read. A mailbox is
// read for all its games at once, since a message may be for any of them.
void Rounds::tick_mailboxes(const std::set<std::string>& wanted) {
    const auto tick_games = [&](const Checked<MailSettings>& settings, Strings games) {
        if (!settings) return warn_once_an_hour(settings.error().text());
        if (settings->fetch.is_set()) games = games_of_mailbox(*settings);
        if (games.empty() && !settings->fetch.is_set()) return;
        MailChannel mail(*settings);
        hosting::Host host = mail.open_host(
            {options_.folder, options_.now(), {[this](std::string_view text) { warn_once_an_hour(text); }}},
            options_.out, games);
        hosting::tick(host, mail);
    };
    const bool is_one_game = hosting::is_game_folder(options_.folder);
    const Checked<MailSettings> shared =
        is_one_game ? mailbox_settings_for(options_.folder) : settings_for(options_.folder);
    const Strings members =
        is_one_game ? Strings{options_.folder} : shared.map(games_of_mailbox).value_or(Strings());
    Strings sharing;
    for (const std::string& folder : wanted) {
        if (contains(members, folder))
            sharing.push_back(folder);
        else if (folder != options_.folder && hosting::is_game_folder(folder))
            tick_games(mailbox_settings_for(folder), {folder});
    }
    if (!sharing.empty() || wanted.contains(options_.folder)) tick_games(shared, sharing);
}

void Rounds::warn_once_an_hour(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(warnings_, [](const auto& warning) { return SteadyClock::now() - warning.second > 1h; });
    if (warnings_.try_emplace(std::string(text), SteadyClock::now()).second) options_.err(text);
}

}  // namespace galloper::channels
