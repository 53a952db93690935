#pragma once

#include "core/onlooker.hpp"
#include "host/archive.hpp"
#include "host/intake.hpp"
#include "host/paths.hpp"
#include "report/map.hpp"
#include "report/templates.hpp"
#include "store/campaign.hpp"
#include "store/repository.hpp"
#include "store/saved.hpp"

namespace galloper {

// One commit, ready to be written or to be compared with one that was.
struct Change {
    Entry entry;
    Files files;
    std::string message;
    Names remarks;  // for whoever gave the command
    Names removed;  // paths
};

// What every entry that writes reports is made with.
struct Press {
    const Templates& templates;
    Instant now;
    Telling progress = Onlooker().progress;
};

// A game as its journal has left it. It writes to no disk, so playing and verifying are the same code.
// After a refusal it must be thrown away.
class Journal {
public:
    Journal(Saved saved, Entry last, Archive archive);

    // The first entry, from a table that has just been set up. The files are those that it was made from.
    static std::pair<Journal, Change> begin(World world, const Digest& secret, Files sources, const Press& press);

    // All that it has entered is now in this archive.
    void rest_on(Archive archive);

    // journal_dice.cpp. A game that an older release stored must be upgraded before it is played on. Its files are
    // then written in the present format with the next entry.
    void upgrade();
    // For `verify`: the open turn is diced for as the release that stored the game would have done it.
    void dice_as_when_stored();
    // For a dry run: whatever has yet to be rolled says nothing of the real dice. Nothing may be stored afterwards.
    void use_trial_dice();

    [[nodiscard]] const World& world() const { return world_; }  // as the open turn began
    [[nodiscard]] const Entry& last() const { return last_; }
    [[nodiscard]] bool is_paused() const { return !last_.pause.empty(); }
    [[nodiscard]] bool is_over() const { return world_.result && world_.result->leads_to.empty(); }

    // These are about the pause, if the turn is at one.
    [[nodiscard]] const Docket* sheet_of(PlayerId player) const;
    [[nodiscard]] bool has_sheet(PlayerId player) const { return sheet_of(player) != nullptr; }
    [[nodiscard]] bool has_sheet_with_key(PlayerId player) const;
    [[nodiscard]] bool is_asked(PlayerId player) const;
    [[nodiscard]] std::vector<PlayerId> awaited() const;
    [[nodiscard]] View view_of(PlayerId player) const;  // that their sheet is checked against

    [[nodiscard]] View umpire_view() const;  // as it was last issued

    Change enter_sheet(const Document& document, Accepted accepted, Instant now);

    // Plays to the next pause or to the turn's end, with the pre-filled sheet for anyone who is still awaited.
    Change enter_turn(const Press& press);

    Change enter_next_battle(const Press& press);

    // journal_corrections.cpp. An origin is where a refusal is said to be.
    Checked<Change> enter_seating(const Seating& seating, const Origin& origin, const Press& press);
    Checked<Change> enter_ruling(const Document& ruling, const std::string& why, const Press& press);
    Checked<Change> enter_rewind(const Rewinding& rewinding, const std::string& why, const Origin& origin,
                                 const Press& press);
    Checked<Change> enter_censorship(const Censorship& censorship, const Origin& origin, const Press& press);

private:
    // A turn that has been played as far as it can go. It is never stored, but played again from its sheets.
    struct Progress {
        Turn turn;
        Summons summons;  // none once it has ended
        int pauses_over = 0;
    };
    using Reports = std::function<std::optional<std::string>(const std::string& viewer)>;

    [[nodiscard]] std::optional<std::string> read(const std::string& path) const;
    [[nodiscard]] Document text_of(const Docket& docket) const;
    [[nodiscard]] Entry next_entry(EntryKind kind, Instant now) const;
    [[nodiscard]] Submission retake(const View& view, const Docket& docket) const;
    [[nodiscard]] Submissions sealed_sheets(const Entry& entry) const;
    [[nodiscard]] Progress play(const Entry& entry, const std::function<bool(int, const Summons&)>& is_over) const;
    void seal(Change& change);
    void lead_on();
    void issue(const View& view, const Press& press, Change& change, Plate& plate) const;
    void issue_all(const Press& press, Change& change) const;
    Change conclude(Change change);

    [[nodiscard]] std::optional<Diagnostics> objection_in_mid_turn(const Origin& origin) const;
    void rearrange(const Reports& reports, const std::function<void()>& alter);
    void rearrange(const std::function<void()>& alter);
    void void_unsound_sheets(Change& change);
    void change_key_in_report(PlayerId player, const Press& press, Change& change) const;
    void store_world(Change& change) const;
    void renew_dice(const Rewinding& rewinding);
    void load_trial_dice(Turn& turn) const;

    World world_;
    Digest secret_;
    int format_;  // of the stored state
    bool is_being_upgraded_ = false;
    std::optional<Digest> trial_key_;
    Entry last_;
    Archive archive_;
    std::map<std::string, std::optional<std::string>> written_;  // since the archive's tip
    mutable std::map<std::string, Submission> taken_;  // by player, until the turn is first played with them
    mutable std::optional<Progress> progress_;
};

// Takes a sheet that the umpire has handed in. It needs its key, unless the sender is named or the game is seeded.
Checked<Accepted> take_sheet(const Journal& journal, const Document& document, std::optional<PlayerId> sender);

// Takes a sheet from a mail whose key has shown that it is this player's.
Checked<Accepted> take_sheet(const Journal& journal, PlayerId sender, const Document& document);

// Reports that carry the same printer can be compared byte for byte.
std::string printer_of(const Templates& templates);

}  // namespace galloper
