#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/calendar.hpp"

struct git_repository;

namespace galloper {

// By path from the top of the game's folder.
using Files = std::map<std::string, std::string>;

struct CommitId {
    std::string hex;
    bool operator==(const CommitId&) const = default;
};

enum class Packing : std::uint8_t { NotYet, InBackground, InForeground };

// A game's git repository. Every failure is a MachineFailure.
class Repository {
public:
    static Repository create(const std::string& folder);
    static std::optional<Repository> open(const std::string& folder);

    // Makes an empty repository that can read this one's objects for as long as it is open, and so need not copy
    // them.
    [[nodiscard]] Repository scratch(const std::string& folder) const;

    [[nodiscard]] std::optional<CommitId> head() const;
    [[nodiscard]] std::optional<CommitId> tagged(const std::string& tag) const;
    [[nodiscard]] std::optional<CommitId> parent(const CommitId& commit) const;  // the first
    [[nodiscard]] std::string message_of(const CommitId& commit) const;
    [[nodiscard]] std::vector<CommitId> history(const CommitId& last) const;  // oldest first, by first parents
    [[nodiscard]] std::optional<std::string> read(const CommitId& commit, const std::string& path) const;

    // The id of each file's contents.
    [[nodiscard]] std::map<std::string, std::string> listing(const CommitId& commit) const;
    [[nodiscard]] std::optional<std::string> id_at(const CommitId& commit, const std::string& path) const;
    static std::string content_id(const std::string& content);

    // Writes a commit that no branch holds yet, so that nothing has changed if we stop here.
    [[nodiscard]] CommitId write(const std::optional<CommitId>& parent, const Files& changes,
                                 const std::string& message, Instant time,
                                 const std::vector<std::string>& removed = {}) const;

    // The moment at which a command takes effect. It fails if the branch is no longer at `from`.
    void advance(const std::optional<CommitId>& from, const CommitId& to) const;

    void tag(const std::string& name, const CommitId& commit) const;
    void set_index(const CommitId& commit) const;

    [[nodiscard]] bool has_work_tree() const;

    // packing.cpp

    // The branch and every tag, as a file that `git clone` takes.
    [[nodiscard]] std::string bundle() const;

    // By git's own settings, `gc.auto` and `gc.autoDetach`.
    [[nodiscard]] Packing packing_due() const;

    // Moves the loose objects of the branch into a new pack, and gives their number. It holds up no other command.
    [[nodiscard]] int pack() const;

    // Where git keeps its own files.
    [[nodiscard]] std::string git_folder() const;

private:
    explicit Repository(git_repository* repository);

    [[nodiscard]] std::string branch() const;

    std::shared_ptr<git_repository> repository_;
};

}  // namespace galloper
