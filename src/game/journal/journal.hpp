#pragma once

// The journal is the list of everything that has happened to a game, one entry to a commit. This class makes each
// new entry and the files that go with it. It writes to no disk, so both `Game` and `verify` can use it.
// `Game::commit` stores what it makes.

#include "base/core/progress_sink.hpp"
#include "campaign/campaign_file.hpp"
#include "game/intake.hpp"
#include "game/journal/archive.hpp"
#include "game/paths.hpp"
#include "io/json/saved_game.hpp"
#include "report/map/map.hpp"
#include "report/templates.hpp"
#include "store/git/repository.hpp"

namespace galloper::game {

// One commit, ready to be written or to be compared with a stored one.
struct PendingCommit {
    store::JournalEntry entry;
    store::Files files;
    std::string message;
    Strings remarks;  // Sentences for the umpire about side effects, such as a sheet that is now void.
    Strings removed;  // The paths that the commit deletes.
    store::CompressedFiles
        reports;  // These are files too, and together would fill the memory if they were not compressed.
};

// What an entry needs in order to write reports.
struct RenderContext {
    const report::Templates& templates;
    Instant now;
    TextSink progress = ProgressSink().progress;
};

// A game as its entries so far have left it. After a refusal it may be half changed, and must be thrown away.
class Journal {
public:
    Journal(io::SavedGame saved, store::JournalEntry last, Archive archive);

    // Makes the first entry. `sources` are the files that the scenario was read from.
    static std::pair<Journal, PendingCommit> begin(io::Scenario scenario, const Digest& secret,
                                                   store::Files sources, const RenderContext& rendering);
    // Makes the first entry of one battle of a map campaign. This is in journal_map.cpp.
    static std::pair<Journal, PendingCommit> begin_battle(const Journal& map, const std::string& part,
                                                          const RenderContext& rendering);
    // A map campaign's battles take their addresses and keys from the map.
    void share_seats(const io::Seats& seats);

    // Tells the journal that all its entries can now be read from this archive.
    void mark_stored(Archive archive);

    // These three are in journal_dice.cpp.
    // A game that an older release stored must be upgraded before it is played on. Its files are then written in
    // the present format with the next entry.
    void upgrade();
    // For `verify`: the open turn is diced for as the release that stored the game would have done it.
    void use_stored_dice_scheme();
    // For a dry run: whatever has yet to be rolled says nothing of the real dice. Nothing may be stored afterwards.
    void use_trial_dice();

    // At a pause, this is still the world as the turn began.
    [[nodiscard]] const battle::World& world() const { return world_; }
    [[nodiscard]] const io::Seats& seats() const { return seats_; }
    [[nodiscard]] const io::Occupant& occupant(PlayerId player) const;
    [[nodiscard]] const store::JournalEntry& last() const { return last_; }
    [[nodiscard]] bool is_paused() const { return !last_.pause.empty(); }
    [[nodiscard]] bool is_over() const { return world_.result && world_.result->leads_to.empty(); }

    // On the map of a campaign, whether the day's marches are over and its battles are being fought.
    [[nodiscard]] bool awaits_battles() const { return !last_.battles.empty(); }
    // Whether the next turn, or the rest of this one, is waiting to be played from the players' sheets.
    [[nodiscard]] bool is_open() const {
        return !world_.result && !awaits_battles() && world_.setting->fights == Fights::Play;
    }
    // Whether the computer writes for everybody who has a part in this game.
    [[nodiscard]] bool has_no_people() const;

    // These are about the sheets for the pause if the turn is at one, and otherwise for the open turn.
    [[nodiscard]] const store::SheetRecord* sheet_of(PlayerId player) const;
    [[nodiscard]] bool has_sheet(PlayerId player) const { return sheet_of(player) != nullptr; }
    [[nodiscard]] bool has_sheet_with_key(PlayerId player) const;
    [[nodiscard]] bool is_asked(PlayerId player) const;
    [[nodiscard]] std::vector<PlayerId> awaited() const;
    // Returns the view that the player's sheet is checked against, with the player's key in it.
    [[nodiscard]] View view_of(PlayerId player) const;

    // Returns the umpire's view as it was last issued.
    [[nodiscard]] View umpire_view() const;

    PendingCommit enter_sheet(AcceptedSheet accepted, Instant now);

    // Plays to the next pause or to the turn's end, with the pre-filled sheet for anyone who is still awaited.
    // On a map it plays the day, as far as any battles. `fights` is the umpire's choice of how those are fought.
    PendingCommit enter_turn(const RenderContext& rendering, std::optional<Fights> fights = {});

    PendingCommit enter_next_battle(const RenderContext& rendering);

    // These four are in journal_map.cpp. The first returns the map as the day's marches have left it, and the
    // second
    // ends that day.
    [[nodiscard]] battle::World dusk() const;
    PendingCommit enter_night(const std::vector<const battle::World*>& battles, const RenderContext& rendering);
    // Changes how one of the map's battles is fought.
    Checked<PendingCommit> enter_fight(Fights fights, const Journal& map, const Origin& origin,
                                       const RenderContext& rendering);
    // Ends a battle that has been fought on the club's table.
    Checked<PendingCommit> enter_result(const io::Document& sheet, const std::string& winner,
                                        const RenderContext& rendering);

    // These four are in journal_corrections.cpp and journal_rewind.cpp. `origin` is the place that a refusal names.
    Checked<PendingCommit> enter_seat_change(const store::SeatChange& seat_change, const Origin& origin,
                                             const RenderContext& rendering);
    Checked<PendingCommit> enter_ruling(const io::Document& ruling, const std::string& why,
                                        const RenderContext& rendering);
    Checked<PendingCommit> enter_rewind(const store::Rewind& rewinding, const std::string& why,
                                        const Origin& origin, const RenderContext& rendering);
    Checked<PendingCommit> enter_dispatch_decision(const store::DispatchDecision& decision, const Origin& origin,
                                                   const RenderContext& rendering);

    // Enters a resignation, or the offer or acceptance of a draw. Only an offer can be entered while the turn is
    // paused. This is in journal_terms.cpp.
    PendingCommit enter_terms(PlayerId player, Terms terms, const RenderContext& rendering);

private:
    // A turn that has been played as far as it can go. It is never stored, but played again from its sheets.
    struct TurnSoFar {
        battle::Turn turn;
        battle::PauseRequests pause_requests;  // These are empty once the turn has ended.
        int pauses_over = 0;
    };
    using ReadReport = std::function<std::optional<std::string>(const std::string& viewer)>;

    [[nodiscard]] std::optional<std::string> read(const std::string& path) const;
    [[nodiscard]] io::Document text_of(const store::SheetRecord& sheet_record) const;
    [[nodiscard]] store::JournalEntry next_entry(store::EntryKind kind, Instant now) const;
    [[nodiscard]] store::JournalEntry opening_entry(store::EntryKind kind, Instant now) const;
    [[nodiscard]] bool is_computers(PlayerId player) const;
    [[nodiscard]] battle::Submission recheck(const View& view, const store::SheetRecord& sheet_record) const;
    [[nodiscard]] battle::Submissions submissions_for(const store::JournalEntry& entry) const;
    [[nodiscard]] TurnSoFar play(const store::JournalEntry& entry,
                                 const std::function<bool(int, const battle::PauseRequests&)>& is_pause_over) const;
    [[nodiscard]] View with_key(View view) const;
    [[nodiscard]] battle::World world_to_play(const store::JournalEntry& entry) const;
    PendingCommit enter_day(PendingCommit change, const RenderContext& rendering);
    PendingCommit finish_turn(battle::World played, PendingCommit change, const RenderContext& rendering);
    void change_seat_at_dusk(const store::SeatChange& seat_change, PendingCommit& change);
    [[nodiscard]] Checked<ArchivedEntry> position_to_keep(const store::Rewind& rewinding,
                                                          const Origin& origin) const;
    void restore(const ArchivedEntry& kept, const store::Rewind& rewinding, const std::string& why,
                 PendingCommit& change);
    void add_missing_sheets(PendingCommit& change);
    void choose_next_battle();
    void issue(const View& view, const RenderContext& rendering, PendingCommit& change,
               report::MapCache& map_cache) const;
    void issue_all(const RenderContext& rendering, PendingCommit& change);
    PendingCommit finish_entry(PendingCommit change);

    [[nodiscard]] std::optional<Diagnostics> objection_in_mid_turn(const Origin& origin) const;
    void alter_between_turns(const ReadReport& reports, const std::function<void()>& alter);
    void alter_between_turns(const std::function<void()>& alter);
    void void_unsound_sheets(PendingCommit& change);
    void change_key_in_report(const std::string& player, const RenderContext& rendering,
                              PendingCommit& change) const;
    void store_world(PendingCommit& change) const;
    void renew_dice(const store::Rewind& rewinding);
    void load_trial_dice(battle::Turn& turn) const;

    battle::World world_;
    io::Seats seats_;
    Digest secret_;
    int format_;  // The format in which the state was stored.
    bool is_being_upgraded_ = false;
    std::optional<Digest> trial_key_;
    store::JournalEntry last_;
    Archive archive_;
    // These are the files that entries have written since the archive's tip.
    store::Files written_;
    store::CompressedFiles written_reports_;
    // Each player's checked sheet is kept until the turn is first played, so that it need not be checked again.
    mutable std::map<std::string, battle::Submission> checked_sheets_;
    mutable std::optional<TurnSoFar> paused_turn_;
    // While the computer fights a battle, each viewer's turns are kept for one page at its end.
    mutable std::map<std::string, std::vector<View>> replays_;
};

// Returns the offer that would stand if that side made one now.
DrawOffer draw_offer_from(const battle::World& world, Side side);

// Returns the version of Galloper and a digest of the templates. Pages with the same printer can be compared byte
// for byte.
std::string page_maker_fingerprint(const report::Templates& templates);

}  // namespace galloper::game
