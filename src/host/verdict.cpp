#include <fmt/core.h>

#include "core/lists.hpp"
#include "host/verify.hpp"

namespace galloper {
namespace {

// `turns 1 to 3 and 5`, with the battle where it is not the first.
// A turn that was played more than once, through a rewind, is listed once.
std::string runs_of(std::vector<Entry> turns) {
    const auto place = [](const Entry& entry) { return std::pair(entry.battle, entry.turn); };
    std::ranges::sort(turns, {}, place);
    turns.erase(std::ranges::unique(turns, {}, place).begin(), turns.end());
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
    if (entries.empty()) return "";
    std::vector<Entry> turns;
    int rolls = 0;
    for (const Unreplayed& each : entries) {
        if (each.entry.kind == EntryKind::Turn) turns.push_back(each.entry);
        rolls += each.rolls;
    }
    Names parts;
    if (!turns.empty()) parts.push_back(runs_of(turns));
    if (entries.size() > turns.size())
        parts.push_back(counted(static_cast<int>(entries.size() - turns.size()), "other entry", "other entries") +
                        " of the log");
    return fmt::format("Not replayed: {}, which an older release made and this one makes differently.\n{}",
                       list_with(parts, "and"),
                       turns.empty()
                           ? ""
                           : fmt::format("Their dice are true ({}), but their results have NOT been checked.\n",
                                         counted(rolls, "roll", "rolls")));
}

std::string who_can_check(const std::vector<OlderPart>& parts) {
    std::string text;
    for (const OlderPart& part : parts)
        text += fmt::format(
            "Only Galloper {0} can check the web pages that it wrote, and replay all that it played. In a spare "
            "clone "
            "of the game, run `git reset --hard {1}`, and then `galloper verify` with version {0}.\n",
            part.version, part.last.commit.hex.substr(0, 12));
    return text;
}

}  // namespace

std::string verdict_text(const Verified& verified) {
    const std::string wording =
        verified.has_own_templates
            ? "Some pages are worded by the umpire's own templates, which are in templates/.\n"
            : "";
    if (!verified.is_whole())
        return fmt::format("Verified in part. Replayed exactly: {}.\n{}{}{}",
                           verified.replayed.empty() ? "no turn" : runs_of(verified.replayed),
                           what_was_not_replayed(verified.unreplayed), who_can_check(verified.older), wording);
    return fmt::format(
        "Verified. The set-up, {} and {} replay exactly{}.\n{}", counted(verified.sheets, "sheet", "sheets"),
        counted(static_cast<int>(verified.replayed.size()), "turn", "turns"),
        verified.corrections == 0 ? ""
                                  : fmt::format(", through {} by the umpire, which `galloper log` lists",
                                                counted(verified.corrections, "correction", "corrections")),
        wording);
}

}  // namespace galloper
