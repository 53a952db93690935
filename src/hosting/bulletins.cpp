#include "hosting/bulletins.hpp"

#include <fmt/core.h>

#include "hosting/player_status.hpp"

namespace galloper::hosting {
namespace {

// Returns the entries that are news to everybody, oldest first. A board that is new is told only of the latest.
std::vector<store::JournalEntry> news_since(const HostedGame& hosted, std::optional<int> reported) {
    const game::Journal& journal = hosted.game().journal();
    if (!reported) return {journal.last()};
    std::vector<store::JournalEntry> news = hosted.game().entries_after(*reported);
    std::erase_if(news, [&](const store::JournalEntry& entry) {
        const bool ends_game = hosted.world().result && entry.number == journal.last().opening;
        return !entry.ends_turn() && !entry.rewinding && !ends_game;
    });
    return news;
}

// The deadline of a pause, or of a campaign's battle, would show that there is one.
std::string what_comes_next(HostedGame& hosted) {
    const game::Journal& journal = hosted.game().journal();
    if (!journal.is_open() || journal.is_paused()) return "";
    const bool has_deadline = hosted.host_state().deadline && hosted.host_state().hold == store::DeadlineHold::None;
    const std::string awaited = awaited_in_public(hosted.game());
    return fmt::format("{} is open{}. {}", capitalised(hosted.open_turn()),
                       has_deadline ? " until " + hosted.host_state().deadline_text : "",
                       awaited.empty() ? "The players have their reports in private." : awaited);
}

}  // namespace

void owe_bulletins(HostedGame& hosted) {
    if (!hosted.game().part().empty()) return;
    for (const game::Service service : hosted.public_services()) {
        const std::string address = game::public_address(service);
        const std::optional<int> reported = hosted.host_state().correspondent(address).reported;
        const std::vector<store::JournalEntry> news = news_since(hosted, reported);
        for (const store::JournalEntry& entry : news) {
            hosted.host_state().correspondent(address).reported = entry.number;
            hosted.host_state().owe(
                {.player = std::string(spectator),
                 .address = address,
                 .time = hosted.now(),
                 .subject = reported && entry.rewinding ? "The umpire has rewound the game" : "A bulletin",
                 .text = &entry == &news.back() ? what_comes_next(hosted) : "",
                 .report = entry.number});
        }
    }
}

}  // namespace galloper::hosting
