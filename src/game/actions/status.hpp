#pragma once

// How a game stands and how it came there. The actions that change a game also return a `StateOfPlay`.

#include "game/actions/context.hpp"
#include "store/host_state.hpp"

namespace galloper::game {

// How the game itself stands, or one battle of a map campaign.
struct PartOfPlay {
    std::shared_ptr<const Setting> setting;
    store::JournalEntry last_entry;
    Strings reports_to_send;  // The people whose reports the last entry wrote. The computer's seats are left out.
    int last_played = 0;      // This is -1 while the players have still to set up.
    Side red = Side::First;
    int held_dispatches = 0;  // These wait for the umpire's decision.
    std::optional<Result> result;
    std::string result_text;  // The result as the umpire's report words it.
    Strings awaited;          // The players whose sheets have still to come.
    bool has_new_reports = true;

    [[nodiscard]] int open_turn() const { return last_played + 1; }
    [[nodiscard]] bool is_paused() const { return !last_entry.pause.empty(); }
};

struct StateOfPlay : PartOfPlay {
    // On a map, these are the battles that the day is waiting for, and any others that the action has changed.
    std::vector<PartOfPlay> battles;
};

StateOfPlay state_of_play(const Game& game);

enum class SheetState : std::uint8_t { Sent, Awaited, Standing, Computer, NotNeeded };
constexpr auto spellings(SheetState /*value*/) {
    return std::array{"sent", "awaited", "standing", "computer", "not needed"};
}

SheetState sheet_state(const Game& game, PlayerId player);

// Returns a phrase such as `sheet awaited`, as `status` and the umpire's page both give it.
std::string sheet_state_text(SheetState state);

// Returns the stored state of the mail, without its deadline if that was set for an earlier turn or pause.
store::HostState current_host_state(const Game& game);

struct PlayerStatus {
    Seat seat;
    SheetState sheet = SheetState::Awaited;
    std::string deputy;  // Who gives the orders while the player is away, if anyone does.
};

struct PartStatus {
    PartOfPlay state;
    std::vector<PlayerStatus> players;
    store::HostState mail;
    std::string result_json;  // The result exactly as state.json has it.
};

struct GameStatus : PartStatus {
    std::vector<PartStatus> battles;  // The battles that a day on the map is waiting for.
};

Checked<GameStatus> status_of(const ActionContext& context);

struct LogLine {
    store::CommitId commit;
    Instant time;
    std::string text;
};

LogLine log_line_for(const Archive& archive, const ArchivedEntry& record);

// Returns every entry of the journal with the commit that made it, oldest first.
Checked<std::vector<LogLine>> log_of(const ActionContext& context);

}  // namespace galloper::game
