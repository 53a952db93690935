#pragma once

// An open game: its repository, its lock and its journal. The functions in game/actions are built on it, and so is
// a channel that commits its own state together with a change to the game.

#include "game/journal/journals.hpp"
#include "game/work_tree.hpp"
#include "report/report_formats.hpp"
#include "store/file_system.hpp"

namespace galloper::game {

enum class Access : std::uint8_t { Read, Write };

struct NewGame {
    std::string folder;
    std::string id;
    io::Document scenario;
    std::optional<std::string> seed;
    Instant now;
    bool is_campaign = false;  // This is set if `scenario` is really a campaign's file.
};

// This is thrown when a command has taken effect, but could not then write the files in the game's folder.
class Unfinished : public MachineFailure {
public:
    using MachineFailure::MachineFailure;
};

// Changes are staged in memory, and `commit` makes them take effect together or not at all.
class Game {
public:
    // These two are in game_opening.cpp. Any warnings about the scenario are added to `warnings`.
    static Checked<Game> create(const NewGame& request, Diagnostics& warnings, const ProgressSink& sink = {});
    static Checked<Game> open(const std::string& folder, Access access, const ProgressSink& sink = {},
                              store::Patience patience = store::Patience::Endless);

    [[nodiscard]] const std::string& folder() const { return folder_; }
    [[nodiscard]] const store::Repository& repository() const { return repository_; }
    [[nodiscard]] const store::CommitId& head() const { return head_.value(); }
    [[nodiscard]] const Journal& journal() const { return journals_.at(part_); }
    [[nodiscard]] const battle::World& world() const { return journal().world(); }
    [[nodiscard]] const io::Seats& seats() const { return journal().seats(); }
    [[nodiscard]] const io::Occupant& occupant(PlayerId player) const { return journal().occupant(player); }
    [[nodiscard]] const report::Templates& templates() const { return templates_; }

    // Returns text that changes whenever a new wait for sheets begins, in any part of the game.
    [[nodiscard]] std::string moment() const;

    // A map campaign has a part for each battle beside its own, and everything else here is about the part that the
    // game has been turned to. These six are in game_battles.cpp.
    // Finds a battle by its title, or the latest at a place, and returns its part.
    [[nodiscard]] Checked<std::string> battle_called(const std::string& name) const;
    // Returns the part that a sheet with those `player` and `battle` lines is for. It is the map, unless that
    // player has had a part in a battle of that title.
    [[nodiscard]] std::string part_for_sheet(const std::string& player, const std::string& battle) const;
    // Returns the day's battles that have not ended, or else the game itself. If a player is named, those that they
    // have no part in are left out.
    [[nodiscard]] Strings parts_in_play(const std::string& player = {}) const;
    Checked<Strings> stage_fight(Fights fights, Instant now);
    Checked<Strings> stage_result(const io::Document& sheet, const std::string& winner, Instant now);
    // Returns the club's own picture of the map, if it has one.
    [[nodiscard]] std::string picture() const;

    void turn_to(std::string part) { part_ = std::move(part); }
    [[nodiscard]] const std::string& part() const { return part_; }
    [[nodiscard]] const Journals& journals() const { return journals_; }
    // For each part that has had an entry since the game was opened, the players whose reports those wrote.
    [[nodiscard]] const std::map<std::string, std::set<std::string>>& reports_written() const { return written_; }

    void stage_sheet(AcceptedSheet accepted, Instant now);
    // Stages a sheet that Galloper wrote itself, or that is built into it.
    void stage_trusted_sheet(PlayerId player, const io::Document& sheet, Instant now);
    void stage_computer_sheet(PlayerId player, Instant now);

    // Plays to the next pause or to the turn's end, with the computer writing for its own seats. After a campaign's
    // battle, it opens the next.
    // On a map, `fights` is the umpire's choice of how the day's battles are fought.
    void stage_turn(Instant now, std::optional<Fights> fights = {});

    // Ends the battle, or offers the enemy a draw. If the battle is to end, a turn that has paused is first played
    // to its end. The terms must have passed `objection_to_terms`.
    void stage_terms(PlayerId player, Terms terms, Instant now);
    // Swaps the real dice for random ones, for a dry run. The game must have been opened only for reading.
    void use_trial_dice();

    // Each of these returns remarks for the umpire. After a refusal, nothing may be committed.
    Checked<Strings> stage_seat_change(const store::SeatChange& seat_change, Instant now);
    Checked<Strings> stage_ruling(const io::Document& ruling, const std::string& why, Instant now);
    Checked<Strings> stage_dispatch_decision(const store::DispatchDecision& decision, Instant now);
    Checked<Strings> stage_rewind(store::Rewind rewinding, const std::string& why,
                                  const std::optional<io::Document>& ruling, Instant now);

    // The mail's state is not an entry of the journal. It goes into the last staged commit, or into a commit of its
    // own if nothing is staged.
    void stage_host_state(std::string state, const std::string& message, Instant now);

    void commit();

    // Returns the text of each sheet that has been taken from the player for the open turn, the latest first.
    [[nodiscard]] Strings sheets_from(PlayerId player) const;
    // Returns the time at which the player's latest sheet was taken. The player must have sent a sheet.
    [[nodiscard]] Instant time_of_sheet(PlayerId player) const;

    [[nodiscard]] Archive archive() const { return {repository_, head_, part_}; }

    // Returns the entries after that number, both committed and staged, oldest first.
    [[nodiscard]] std::vector<store::JournalEntry> entries_after(int number) const;

    // These three are in game_reports.cpp. They return the reports that a player or the umpire had been issued at
    // some point in the history. Whoever holds the seat now is given their own key in them.
    [[nodiscard]] View view_issued(const std::string& viewer, const Archive& then) const;
    [[nodiscard]] std::string report_issued(const std::string& viewer, const Archive& then,
                                            report::Format format) const;
    [[nodiscard]] std::vector<View> history_of(const std::string& viewer, const Archive& then) const;

    [[nodiscard]] WorkTree work_tree() const { return {folder_, repository_, head(), sink_}; }

private:
    Game(std::string folder, store::Repository repository, Journals journals, report::Templates templates,
         ProgressSink sink);

    [[nodiscard]] RenderContext rendering(Instant now) const { return {templates_, now, sink_.progress}; }
    [[nodiscard]] Journal& open_journal() { return journals_.at(part_); }
    // Sets up the battles that the day awaits, has the computer fight those that are left to it, and ends the day
    // once they are all over.
    void settle_battles(Instant now);

    Checked<Strings> stage_return_to_battle(const store::Rewind& rewinding, const std::string& why, Instant now);
    Checked<Strings> then_settle(Checked<Strings> remarks, Instant now);
    Strings stage(PendingCommit change);
    Checked<Strings> stage_unless_refused(Checked<PendingCommit> change);
    Checked<Strings> stage_replay(const ArchivedEntry& played, Instant now);

    std::string folder_;
    store::Repository repository_;
    std::unique_ptr<store::GameLock> lock_;
    std::optional<store::CommitId> head_;
    Journals journals_;
    std::string part_;
    std::map<std::string, std::set<std::string>> written_;
    bool is_dry_run_ = false;
    report::Templates templates_;
    ProgressSink sink_;
    std::vector<PendingCommit> staged_;
};

tl::unexpected<Diagnostics> no_game_in(const std::string& folder);

// Returns an error if one of Galloper's files has been changed by a commit made by hand since the last entry. An
// umpire who commits notes with `git commit -a` may commit a stray edit with them.
std::optional<Diagnostic> objection_to_edits(const std::string& folder, const store::Repository& repository,
                                             const store::CommitId& head);

// The keys in the file show whether it is a campaign's, if the umpire has not said so.
Checked<io::YamlNode> parse_scenario_or_campaign(const io::Document& file, bool is_campaign);

// Returns the id of a game that is made in that folder, which is the folder's own name.
std::string game_id_for(const std::string& folder);

}  // namespace galloper::game
