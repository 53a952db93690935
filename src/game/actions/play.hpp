#pragma once

// Handing in sheets, and playing turns.

#include "game/actions/status.hpp"

namespace galloper::game {

// Returns the sheet that the player is to fill in for the open turn or pause.
Checked<std::string> sheet_for(const ActionContext& context, const std::string& player);

struct HandedInSheet {
    InputFile file;
    // The player who is known to have sent it. Without one, the sheet needs its key unless the game is seeded.
    std::optional<WrittenText> sender;
};

// If any sheet is refused then all are, with every mistake that they have.
struct Receipts {
    Strings texts;  // There is one for each sheet, in order.
    Diagnostics warnings;
};

// These two store nothing. The second needs no game's folder, and checks the sheets against a player's own report.
Checked<Receipts> check_sheets(const ActionContext& context, const std::vector<HandedInSheet>& sheets);
Checked<Receipts> check_sheets(const InputFile& report, const std::vector<InputFile>& sheets);

// All of this may go back to the player, so it must not say who else has written.
struct SubmittedSheets {
    Receipts receipts;
    std::string terms_outcome;  // A sentence on what came of a resignation or a draw, if a sheet had one.
    bool has_battle_ended = false;
};

Checked<SubmittedSheets> submit_sheets(const ActionContext& context, const std::vector<HandedInSheet>& sheets);

// A dry run plays with trial dice, stores nothing, and returns the umpire's report as text or as a page.
enum class DryRun : std::uint8_t { No, Text, Page };

struct RunRequest {
    std::vector<HandedInSheet> sheets;  // These are submitted first.
    bool force = false;                 // The turn is played even if sheets are missing.
    DryRun dry_run = DryRun::No;
    std::optional<Fights> fights;  // On a map, the umpire's choice of how the day's battles are fought.
    bool writes_missing = false;   // The computer writes the missing sheets, except at a pause.
};

enum class RunOutcome : std::uint8_t { Played, Waiting, EndedByTerms };

// What a run has done in the game itself, or in one battle of a map campaign.
struct PartRun {
    RunOutcome outcome = RunOutcome::Played;
    store::JournalEntry entry;  // The entry that played it, or else its latest.
    std::string name;
    Strings missing;          // The players who are waited for, or whom the turn was played without.
    bool was_paused = false;  // The turn was at a pause before this run.
};

struct TurnRun {
    Receipts receipts;
    std::vector<PartRun> parts;
    std::string dry_run_report;
    StateOfPlay state;
};

// Plays to the next pause or the end of the turn. After a campaign's battle, it opens the next one. While a day on
// a map waits for its battles, this plays each of those that is ready.
Checked<TurnRun> run_turn(const ActionContext& context, const RunRequest& request);

// Plays that many turns, if the game lasts, and has the computer write every missing sheet. In a map campaign, a
// day's marches count as one turn, and so does a turn of all its battles. After each commit, `on_played` is told
// what was played, with the players whom the computer wrote for as `missing`.
Checked<StateOfPlay> autoplay(const ActionContext& context, int turns, std::optional<Fights> fights,
                              const std::function<void(const PartRun&, const Setting&)>& on_played);

}  // namespace galloper::game
