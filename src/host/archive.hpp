#pragma once

#include <functional>

#include "store/entry.hpp"
#include "store/repository.hpp"

namespace galloper {

// A commit, and the entry of the journal that it holds.
struct Record {
    CommitId commit;
    Entry entry;
};

// A game's history as far as one commit, or none.
class Archive {
public:
    Archive() = default;
    Archive(Repository repository, std::optional<CommitId> tip)
        : repository_(std::move(repository)), tip_(std::move(tip)) {}

    [[nodiscard]] Archive as_far_as(const CommitId& commit) const { return {repository_.value(), commit}; }
    [[nodiscard]] std::optional<std::string> read(const std::string& path) const;
    [[nodiscard]] std::string needed(const std::string& path) const;  // throws if it is missing
    [[nodiscard]] Entry entry() const;

    // Goes back through the entries, each in the last commit that holds it, and gives the first that is wanted.
    [[nodiscard]] std::optional<Record> latest(const std::function<bool(const Record&)>& wanted) const;

    // Those after that number, oldest first.
    [[nodiscard]] std::vector<Entry> entries_after(int number) const;

    // The game as it last stood after that turn, with any rulings, and before the next had begun.
    [[nodiscard]] std::optional<Record> position_after(int battle, int turn) const;

    // The entry that last played that turn.
    [[nodiscard]] std::optional<Record> playing_of(int battle, int turn) const;

    // The position after each of this battle's turns, oldest first, and at last the tip. None that was undone is
    // among them.
    [[nodiscard]] std::vector<CommitId> positions() const;

private:
    std::optional<Repository> repository_;
    std::optional<CommitId> tip_;
};

}  // namespace galloper
