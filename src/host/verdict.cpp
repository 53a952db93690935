#include <fmt/core.h>

#include "core/lists.hpp"
#include "host/verify.hpp"

namespace galloper {
namespace {

// `turns 1 to 3 and 5`, with the battle where it is not the first.
std::string runs_of(const std::vector<Entry>& turns) {
    Names runs;
    for (std::size_t first = 0, last = 0; first < turns.size(); first = ++last) {
        while (last + 1 < turns.size() && turns[last + 1].battle == turns[last].battle &&
               turns[last + 1].turn == turns[last].turn + 1)
            ++last;
        runs.push_back(
            fmt::format("{}{}{}", turns[first].turn, last > first ? fmt::format(" to {}", turns[last].turn) : "",
                        turns[first].battle > 1 ? fmt::format(" of battle {}", turns[first].battle) : ""));
    }
    return (turns.size() == 1 ? "turn " : "turns ") + list_with(runs, "and");
}

std::string what_was_not_replayed(const std::vector<Unreplayed>& entries) {
    std::vector<Entry> turns;
    Names revisions;
    int rolls = 0;
    for (const Unreplayed& each : entries) {
        if (each.entry.kind == EntryKind::Turn) turns.push_back(each.entry);
        if (!contains(revisions, std::to_string(each.revision))) revisions.push_back(std::to_string(each.revision));
        rolls += each.rolls;
    }
    Names parts;
    if (!turns.empty()) parts.push_back(runs_of(turns));
    if (entries.size() > turns.size())
        parts.push_back(counted(static_cast<int>(entries.size() - turns.size()), "other entry", "other entries") +
                        " of the log");
    return fmt::format(
        "Not replayed: {}, which revision {} of the adjudicator made, and revision {} makes differently.\n{}",
        list_with(parts, "and"), list_with(revisions, "or"), adjudicator_revision,
        turns.empty() ? ""
                      : fmt::format("Their dice are true ({}), and their results are taken as they are stored.\n",
                                    counted(rolls, "roll", "rolls")));
}

}  // namespace

std::string verdict_text(const Verified& verified) {
    if (!verified.unreplayed.empty())
        return fmt::format("Verified in part. Replayed exactly: {}.\n{}",
                           verified.replayed.empty() ? "no turn" : runs_of(verified.replayed),
                           what_was_not_replayed(verified.unreplayed));
    return fmt::format(
        "Verified. The set-up, {} and {} replay exactly{}.\n", counted(verified.sheets, "sheet", "sheets"),
        counted(static_cast<int>(verified.replayed.size()), "turn", "turns"),
        verified.corrections == 0 ? ""
                                  : fmt::format(", through {} by the umpire, which `galloper log` lists",
                                                counted(verified.corrections, "correction", "corrections")));
}

}  // namespace galloper
