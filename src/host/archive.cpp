#include "host/archive.hpp"

#include <algorithm>

#include "host/paths.hpp"

namespace galloper {

std::optional<std::string> Archive::read(const std::string& path) const {
    return tip_ ? repository_.value().read(*tip_, path) : std::nullopt;
}

std::string Archive::needed(const std::string& path) const {
    auto text = read(path);
    if (!text) throw MachineFailure(path + " is missing from the game's history. Restore the game from a copy");
    return std::move(*text);
}

Entry Archive::entry() const {
    return load_entry(needed(paths::entry));
}

std::optional<Record> Archive::latest(const std::function<bool(const Record&)>& wanted) const {
    int number = 0;
    for (std::optional<CommitId> commit = tip_; commit; commit = repository_.value().parent(*commit)) {
        Record record{*commit, as_far_as(*commit).entry()};
        if (std::exchange(number, record.entry.number) != record.entry.number && wanted(record)) return record;
    }
    return std::nullopt;
}

std::vector<Entry> Archive::entries_after(int number) const {
    std::vector<Entry> entries;
    std::ignore = latest([&](const Record& record) {
        if (record.entry.number > number) entries.push_back(record.entry);
        return record.entry.number <= number;
    });
    std::ranges::reverse(entries);
    return entries;
}

std::optional<Record> Archive::position_after(int battle, int turn) const {
    return latest([&](const Record& record) {
        return record.entry.battle == battle && record.entry.last_played() == turn && record.entry.pause.empty();
    });
}

std::optional<Record> Archive::playing_of(int battle, int turn) const {
    return latest([&](const Record& record) {
        return record.entry.battle == battle && record.entry.ends_turn() && record.entry.turn == turn;
    });
}

std::vector<CommitId> Archive::positions() const {
    const Entry last = entry();
    std::vector<CommitId> commits{tip_.value()};
    int turn = last.last_played() - (last.pause.empty() ? 1 : 0);
    std::ignore = latest([&](const Record& record) {
        if (turn >= 0 && record.entry.last_played() == turn && record.entry.pause.empty()) {
            commits.push_back(record.commit);
            --turn;
        }
        return turn < 0;
    });
    std::ranges::reverse(commits);
    return commits;
}

}  // namespace galloper
