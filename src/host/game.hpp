#pragma once

#include "host/journal.hpp"
#include "host/work_tree.hpp"
#include "report/edition.hpp"
#include "store/disk.hpp"

namespace galloper {

enum class Access : std::uint8_t { Read, Write };

struct NewGame {
    std::string folder;
    std::string id;
    Document scenario;
    std::optional<std::string> seed;
    Instant now;
    bool is_campaign = false;  // the scenario is a campaign's file
};

// The command has taken effect, but could not then write the files in the game's folder.
class Unfinished : public MachineFailure {
public:
    using MachineFailure::MachineFailure;
};

// A game's folder. Changes are staged in memory, and take effect together or not at all.
class Game {
public:
    // game_opening.cpp. Any warnings about the scenario are added to the diagnostics.
    static Checked<Game> create(const NewGame& request, Diagnostics& warnings, const Onlooker& onlooker = {});
    static Checked<Game> open(const std::string& folder, Access access, const Onlooker& onlooker = {});

    [[nodiscard]] const std::string& folder() const { return folder_; }
    [[nodiscard]] const Repository& repository() const { return repository_; }
    [[nodiscard]] const CommitId& head() const { return head_.value(); }
    [[nodiscard]] const Journal& journal() const { return journal_; }
    [[nodiscard]] const World& world() const { return journal_.world(); }
    [[nodiscard]] const Templates& templates() const { return templates_; }

    void stage_sheet(const Document& document, Accepted accepted, Instant now);
    void stage_own_sheet(PlayerId player, const Document& sheet, Instant now);  // one that we wrote
    // Plays to the next pause or to the turn's end, with the computer writing for its own seats. After a campaign's
    // battle, it opens the next.
    void stage_turn(Instant now);

    // The game must have been opened only for reading.
    void use_trial_dice();

    // Each gives what the umpire should be told. After a refusal, nothing may be committed.
    Checked<Names> stage_seating(const Seating& seating, Instant now);
    Checked<Names> stage_ruling(const Document& ruling, const std::string& why, Instant now);
    Checked<Names> stage_censorship(const Censorship& censorship, Instant now);
    Checked<Names> stage_rewind(Rewinding rewinding, const std::string& why, const std::optional<Document>& ruling,
                                Instant now);

    // The state of the post is no entry of the journal. It goes into the last staged commit, or else one of its
    // own.
    void stage_post(std::string post, const std::string& message, Instant now);

    void commit();

    // When the player's latest sheet was taken. There must have been one.
    [[nodiscard]] Instant time_of_sheet(PlayerId player) const;

    [[nodiscard]] Archive archive() const { return {repository_, head_}; }

    // Those after that number, staged or not, and oldest first.
    [[nodiscard]] std::vector<Entry> entries_after(int number) const;

    // game_reports.cpp. The latest report of a player or the umpire, as of some point in the history. Whoever holds
    // the seat now is given their own key in it.
    [[nodiscard]] View view_issued(const std::string& viewer, const Archive& then) const;
    [[nodiscard]] std::string report_issued(const std::string& viewer, const Archive& then, Format format) const;
    [[nodiscard]] std::vector<View> history_of(const std::string& viewer, const Archive& then) const;

    [[nodiscard]] WorkTree work_tree() const { return {folder_, repository_, head(), onlooker_}; }

private:
    Game(std::string folder, Repository repository, Journal journal, Templates templates, Onlooker onlooker);

    [[nodiscard]] Press press(Instant now) const { return {templates_, now, onlooker_.progress}; }
    Names stage(Change change);
    Checked<Names> stage_replay(const Record& played, Instant now);

    std::string folder_;
    Repository repository_;
    std::unique_ptr<GameLock> lock_;
    std::optional<CommitId> head_;
    Journal journal_;
    Templates templates_;
    Onlooker onlooker_;
    std::vector<Change> staged_;
};

tl::unexpected<Diagnostics> no_game_in(const std::string& folder);

// An umpire who commits notes with `git commit -a` may commit a stray edit with them.
std::optional<Diagnostic> objection_to_edits(const std::string& folder, const Repository& repository,
                                             const CommitId& head);

// The folder's own name.
std::string game_id_for(const std::string& folder);

// The built-in templates, with those that are found in `templates/` in their place.
using ReadFile = std::function<std::optional<std::string>(const std::string& path)>;
Checked<Templates> templates_from(const ReadFile& read);

// The templates that a commit was played with.
Checked<Templates> templates_at(const Repository& repository, const CommitId& commit);

}  // namespace galloper
