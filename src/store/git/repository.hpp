#pragma once

// A game's git repository, and the only way in which the rest of Galloper uses libgit2. Every failure is a
// MachineFailure, and damage is the kind called DamagedGame.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/core/calendar.hpp"
#include "store/git/loose_object.hpp"

struct git_repository;

namespace galloper::store {

// The contents of some files, by their paths from the top of the game's folder.
using Files = std::map<std::string, std::string>;

struct CommitId {
    std::string hex;
    bool operator==(const CommitId&) const = default;
};

enum class Packing : std::uint8_t { NotYet, InBackground, InForeground };

// How many objects a repair has put back, and how many it could find no sound copy of.
struct Salvage {
    int restored = 0;
    int lost = 0;
};

class Repository {
public:
    // These two are in repository_opening.cpp. Opening repairs what can be worked out again, and returns nothing if
    // there is no repository. A command that opens a game for the second time can skip the repairs.
    static Repository create(const std::string& folder);
    enum class Repairs : std::uint8_t { Wanted, JustMade };
    static std::optional<Repository> open(const std::string& folder, Repairs repairs = Repairs::Wanted);

    // Makes an empty repository that can read this one's objects for as long as it is open, and so need not copy
    // them.
    [[nodiscard]] Repository scratch(const std::string& folder) const;

    [[nodiscard]] std::optional<CommitId> head() const;
    [[nodiscard]] std::optional<CommitId> tagged(const std::string& tag) const;
    // A merge's other parents are ignored.
    [[nodiscard]] std::optional<CommitId> parent(const CommitId& commit) const;
    [[nodiscard]] std::string message_of(const CommitId& commit) const;
    [[nodiscard]] std::vector<CommitId> history(const CommitId& last) const;  // The oldest commit is first.
    [[nodiscard]] std::optional<std::string> read(const CommitId& commit, const std::string& path) const;

    // Returns the id of each file's contents, by its path.
    [[nodiscard]] std::map<std::string, std::string> listing(const CommitId& commit) const;
    [[nodiscard]] std::optional<std::string> id_at(const CommitId& commit, const std::string& path) const;
    static std::string content_id(const std::string& content);

    // Writes a commit that no branch holds yet, so that nothing has changed if we stop here.
    [[nodiscard]] CommitId write(const std::optional<CommitId>& parent, const Files& changes,
                                 const std::string& message, Instant time,
                                 const std::vector<std::string>& removed = {},
                                 CompressedFiles compressed = {}) const;

    // Moves the branch, which is the moment at which a command takes effect. It fails if the branch is no longer at
    // `from`.
    void advance(const std::optional<CommitId>& from, const CommitId& to) const;

    void tag(const std::string& name, const CommitId& commit) const;
    void set_index(const CommitId& commit) const;

    // Tells git to overlook the lines that are added to the pages, so that it neither reports nor commits them.
    void overlook_added_lines() const;

    // Returns whether damaged tags or a damaged index have been thrown away, and have still to be made again.
    [[nodiscard]] bool is_being_repaired() const;
    void finish_repair() const;

    // Returns whether the repository holds a game, or is too damaged to tell.
    [[nodiscard]] bool may_be_game() const;

    [[nodiscard]] bool has_work_tree() const;

    // Replaces each damaged object of the branch from the backup or the game's own folder. This is in salvage.cpp.
    [[nodiscard]] Salvage salvage(const std::optional<Repository>& backup) const;

    // The next three are in packing.cpp.

    // Returns the branch and every tag as a file that `git clone` takes.
    [[nodiscard]] std::string bundle() const;

    // Says whether it is time to pack, by git's own settings `gc.auto` and `gc.autoDetach`.
    [[nodiscard]] Packing packing_due() const;

    // Moves the loose objects of the branch into a new pack, and returns their number. It holds up no other
    // command.
    [[nodiscard]] int pack() const;

    // Returns the folder in which git keeps its own files.
    [[nodiscard]] std::string git_folder() const;

private:
    explicit Repository(git_repository* repository);

    [[nodiscard]] std::string branch() const;
    void check_branch(const std::string& folder) const;
    void check_out_backup() const;

    std::shared_ptr<git_repository> repository_;
};

}  // namespace galloper::store
