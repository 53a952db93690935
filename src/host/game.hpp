#pragma once

#include "host/journal.hpp"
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
};

// A game's folder. Changes are staged in memory, and take effect together or not at all.
class Game {
public:
    // Any warnings about the scenario are added to the diagnostics.
    static Checked<Game> create(const NewGame& request, Diagnostics& warnings);
    static Checked<Game> open(const std::string& folder, Access access);

    [[nodiscard]] const std::string& folder() const { return folder_; }
    [[nodiscard]] const Repository& repository() const { return repository_; }
    [[nodiscard]] const CommitId& head() const { return head_.value(); }
    [[nodiscard]] const Journal& journal() const { return journal_; }
    [[nodiscard]] const World& world() const { return journal_.world(); }
    [[nodiscard]] const Templates& templates() const { return templates_; }

    void stage_sheet(const Document& document, Accepted accepted, Instant now);
    void stage_own_sheet(PlayerId player, const Document& sheet, Instant now);  // one that we wrote
    void stage_seating(PlayerId player, const Seating& seating, Instant now);
    void stage_turn(Instant now);

    // The state of the post is no entry of the journal. It goes into the last staged commit, or else one of its
    // own.
    void stage_post(std::string post, const std::string& message, Instant now);

    void commit();

    // When the player's latest sheet was taken. There must have been one.
    [[nodiscard]] Instant time_of_sheet(PlayerId player) const;

    // A file as it was when that turn ended. Throws if it is missing.
    [[nodiscard]] std::string read_at(int turn, const std::string& path) const;

    // The report of a player or the umpire. Whoever holds the seat now is given their own key in it.
    [[nodiscard]] View view_issued(const std::string& viewer, int turn) const;
    [[nodiscard]] std::string report_issued(const std::string& viewer, int turn, Format format) const;

    // The commit that ended that turn; 0 is the set-up.
    [[nodiscard]] std::optional<CommitId> commit_of_turn(int turn) const;

    // Files that Galloper keeps, and that somebody has changed without committing.
    [[nodiscard]] Names stray_edits() const;

private:
    Game(std::string folder, Repository repository, Journal journal, Templates templates);

    void catch_up() const;
    void check_out(const Files& files) const;

    std::string folder_;
    Repository repository_;
    std::unique_ptr<GameLock> lock_;
    std::optional<CommitId> head_;
    Journal journal_;
    Templates templates_;
    std::vector<Change> staged_;
};

tl::unexpected<Diagnostics> no_game_in(const std::string& folder);

// The folder's own name.
std::string game_id_for(const std::string& folder);

// The templates that a commit was played with.
Checked<Templates> templates_at(const Repository& repository, const CommitId& commit);

}  // namespace galloper
