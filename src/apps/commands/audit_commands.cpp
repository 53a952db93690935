#include <fmt/core.h>

#include <set>

#include "apps/commands/commands.hpp"
#include "apps/commands/write_output.hpp"
#include "game/actions/audit.hpp"
#include "report/text/headings.hpp"

namespace galloper::apps {
namespace {

// Returns a phrase such as `turns 1 to 3 and 5`, which names the battle if it is not the first. A turn that was
// played more than once, through a rewind, is listed once.
std::string runs_of(std::vector<store::JournalEntry> turns) {
    const auto place = [](const store::JournalEntry& entry) { return std::pair(entry.battle, entry.turn); };
    std::ranges::sort(turns, {}, place);
    turns.erase(std::ranges::unique(turns, {}, place).begin(), turns.end());
    Strings runs;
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

std::string what_was_not_replayed(const std::vector<game::Unreplayed>& entries) {
    if (entries.empty()) return "";
    std::vector<store::JournalEntry> turns;
    int rolls = 0;
    for (const game::Unreplayed& each : entries) {
        if (each.entry.kind == store::EntryKind::Turn) turns.push_back(each.entry);
        rolls += each.rolls;
    }
    Strings parts;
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

std::string who_can_check(const std::vector<game::OlderPart>& parts) {
    std::string text;
    for (const game::OlderPart& part : parts)
        text += fmt::format(
            "Only Galloper {0} can check the web pages that it wrote, and replay all that it played. In a spare "
            "clone of the game, run `git reset --hard {1}`, and then `galloper verify` with version {0}.\n",
            part.version, part.last.commit.hex.substr(0, 12));
    return text;
}

std::string verdict_text(const game::Verified& verified) {
    const std::string wording =
        verified.has_own_templates
            ? "Some pages are worded by the umpire's own templates, which are in templates/.\n"
        : verified.has_other_script
            ? "Some pages have a script that is not the one in this program. It was changed, or the umpire's "
              "Galloper was built with another version of esbuild. It is in reports/page-script.js.\n"
            : "";
    // A day that was played again after a rewind is one day, and so is a turn of a campaign's battle.
    std::set<std::pair<std::string, int>> days_and_turns;
    for (const store::JournalEntry& entry : verified.replayed) days_and_turns.emplace(entry.part, entry.turn);
    const bool is_map = contains(verified.replayed, true, &store::JournalEntry::is_on_map);
    const auto days = static_cast<int>(
        std::ranges::count_if(days_and_turns, [&](const auto& each) { return is_map && each.first.empty(); }));
    const auto turns = static_cast<int>(is_map ? days_and_turns.size() : verified.replayed.size()) - days;
    if (!verified.is_whole())
        return fmt::format("Verified in part. Replayed exactly: {}.\n{}{}{}",
                           verified.replayed.empty() ? "no turn" : runs_of(verified.replayed),
                           what_was_not_replayed(verified.unreplayed), who_can_check(verified.older), wording);
    Strings checked{"The set-up", counted(verified.sheets, "sheet", "sheets")};
    if (is_map) checked.push_back(counted(days, "day", "days"));
    if (turns > 0 || !is_map) checked.push_back(counted(turns, "turn", "turns") + (is_map ? " of battle" : ""));
    return fmt::format("Verified. {} replay exactly{}.\n{}", list_with(checked, "and"),
                       verified.corrections == 0
                           ? ""
                           : fmt::format(", through {} by the umpire, which `galloper log` lists",
                                         counted(verified.corrections, "correction", "corrections")),
                       wording);
}

std::string confirmation_text(const game::ConfirmedReport& confirmed) {
    const View& view = confirmed.view;
    const std::string what =
        fmt::format("{}. {}{}.", report::viewer_text(view),
                    view.setting->campaign.empty() ? "" : view.setting->name + ". ", report::moment_text(view));
    if (confirmed.unchecked == game::UncheckedPart::None)
        return fmt::format("{} is true: {}\n", confirmed.file, what);
    const std::string doubt =
        confirmed.unchecked == game::UncheckedPart::Page
            ? fmt::format(
                  "Its data is in the game's history, but only Galloper {} can check its words and its map.",
                  confirmed.older_release)
            : fmt::format("It is in the game's history, but it rests on what only Galloper {} can replay.",
                          confirmed.older_release);
    return fmt::format("{} is only partly checked: {} {}\n", confirmed.file, what, doubt);
}

std::string salt_verdict(const std::string& salt, bool has_sheet) {
    if (salt.empty()) return "No salt of yours went into them.";
    return fmt::format("Your salt, `{}`, went into them{}.", salt,
                       has_sheet ? "" : ": make sure that it is the one you sent, or add `--sheet`");
}

}  // namespace

Exit verify_command(const Session& session, const Strings& received) {
    std::vector<game::InputFile> reports;
    for (const std::string& file : received) reports.push_back(io::read_document(file, io::largest_report));
    const Checked<game::GameAudit> audit = game::verify_game(session.context(), reports);
    if (!audit) return session.refused(audit.error());
    session.out(verdict_text(audit->history));
    for (const game::ConfirmedReport& confirmed : audit->confirmed) session.out(confirmation_text(confirmed));
    if (audit->findings.errors() > 0) return session.refused(audit->findings);
    return audit->history.is_whole() ? Exit::Done : Exit::VerifiedInPart;
}

Exit verify_dice_command(const Session& session, const VerifyArguments& arguments) {
    game::DiceAuditRequest request{io::read_document(arguments.report, io::largest_report)};
    if (!arguments.previous.empty()) request.previous = io::read_document(arguments.previous, io::largest_report);
    if (!arguments.sheet.empty()) request.sheet = io::read_document(arguments.sheet);
    const Checked<game::DiceAudit> audit = game::verify_dice(request);
    if (!audit) return session.refused(audit.error());
    session.out(
        fmt::format("Verified: {} in turn {}. {}\n{}\n", counted(audit->rolls, "roll", "rolls"), audit->turn,
                    request.previous ? "The secret behind them is the one that the last report was committed to."
                                     : "There was no commitment before the set-up.",
                    salt_verdict(audit->salt, request.sheet.has_value())));
    if (audit->is_seeded) session.out("This game's dice come from a seed, and a seed can be guessed.\n");
    return Exit::Done;
}

Exit export_command(const Session& session, const std::string& file) {
    const Checked<std::string> bundle = game::export_game(session.context());
    if (!bundle) return session.refused(bundle.error());
    write_file(file, *bundle);
    return session.print(
        fmt::format("Wrote {0}. With it, a player can replay every turn and confirm their own reports:\n  git "
                    "clone {0} audit\n  galloper -g audit verify --received REPORT...\n",
                    file));
}

}  // namespace galloper::apps
