#include "channels/web/rounds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "channels/mail/mail_settings.hpp"
#include "hosting/timekeeping.hpp"

namespace galloper::channels {
namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

// With every sheet in and no deadline, a player who has no address is not likely to have sent another by mail.
bool must_read_mail_first(const MailSettings& settings, const game::Game& game) {
    const auto has_address = [](const auto& seat) { return !seat.second.email.empty(); };
    const auto is_on_forum = [](const auto& seat) {
        return game::service_of(seat.second.email) != game::Service::Mail;
    };
    if (std::ranges::any_of(game.seats(), is_on_forum)) return true;
    return settings.fetch.is_set() &&
           (!settings.hosting.schedule.due.empty() || std::ranges::any_of(game.seats(), has_address));
}

// With no mailbox, a notice to the umpire is not written out as a letter, since the console shows it.
bool owes_letters(hosting::HostedGame& hosted, const MailSettings& settings) {
    const auto is_for_console = [&](const store::OwedLetter& owed) {
        return owed.player == umpire && settings.address == MailSettings().address &&
               game::service_of(owed.address) == game::Service::Mail;
    };
    bool owes = false;
    hosted.in_every_part([&] {
        if (std::erase_if(hosted.host_state().owed, is_for_console) > 0)
            hosted.commit("Leave the notices to the console");
        owes = owes || !hosted.host_state().owed.empty();
    });
    return owes;
}

}  // namespace

void Rounds::look_round() {
    try {
        const std::vector<ServedGame> games = games_.all();
        if (SteadyClock::now() >= next_full_round_) {
            next_full_round_ = SteadyClock::now() + 1min;
            for (const ServedGame& game : games) overdue_.insert(game.folder);
            mail_.ask_for_tick(options_.folder);
        }
        for (const ServedGame& game : games) look_at(game.folder);
    } catch (const std::exception& failure) {
        mail_.warn_once_an_hour(fmt::format("galloper: error: {}.\n", failure.what()));
    }
}

// A game that is busy is passed over, and is looked at in the next round.
void Rounds::look_at(const std::string& folder) {
    const std::string stamp = ServedGames::stamp_of(folder);
    const bool has_changed = stamps_[folder] != stamp;
    if (!has_changed && !overdue_.contains(folder)) return;
    try {
        const auto place = work_.place_to_change(folder, store::Patience::None);
        play_what_is_due(folder);
        if (has_changed) games_.prepare_pages(folder);
    } catch (const store::StillLocked&) {
        return;
    } catch (const std::exception&) {
        mail_.ask_for_tick(folder);
    }
    stamps_[folder] = stamp;
    overdue_.erase(folder);
}

// Several turns may be due together, if every sheet says `until` or only the computer is asked at a pause. Those
// that there is no time for are found by the next round.
void Rounds::play_what_is_due(const std::string& folder) {
    const SteadyClock::time_point enough = SteadyClock::now() + 2s;
    try {
        const Checked<MailSettings> settings = settings_for(folder);
        Checked<hosting::HostedGame> hosted = open_hosted(options_.context_in(folder));
        if (!settings || !hosted || must_read_mail_first(*settings, hosted->game()))
            return mail_.ask_for_tick(folder);
        const store::CommitId first = hosted->game().head();
        const std::string first_moment = hosted->game().moment();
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
        if (owes_letters(*hosted, *settings) || !settings->hosting.backup.empty() || needs_packing ||
            !hosted->public_services().empty())
            mail_.ask_for_tick(folder);
        if (moment != first_moment) games_.prepare_pages(folder);
    } catch (const std::exception&) {
        // The tick meets the same failure, logs it, and tells the umpire.
        mail_.ask_for_tick(folder);
    }
}

}  // namespace galloper::channels
