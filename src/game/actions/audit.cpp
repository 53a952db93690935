#include "game/actions/audit.hpp"

#include <fmt/core.h>

#include "game/audit/dice_audit.hpp"
#include "game/audit/export.hpp"

namespace galloper::game {
namespace {

// Returns the salt as the umpire's Galloper would have read it from the sheet that answered the previous report.
Checked<std::string> salt_in(const InputFile& sheet, const View& previous) {
    const Checked<AcceptedSheet> accepted = sheet ? take_sheet(previous, *sheet) : refuse(sheet.error());
    if (accepted) return accepted->submission.salt;
    const Diagnostic first = accepted.error().in_file_order().front();
    return refuse(
        {sheet ? sheet->name : first.origin.file},
        fmt::format("this cannot be the sheet that was played in turn {} ({})", previous.open_turn(), first.cause),
        "Give `--sheet` the one that you sent between the two reports.");
}

}  // namespace

Checked<GameAudit> verify_game(const ActionContext& context, const std::vector<InputFile>& received) {
    Checked<Verified> verified = verify(context.folder, context.sink.progress);
    if (!verified) return refuse(verified.error());
    GameAudit audit{std::move(*verified)};
    const Checked<Game> game = context.open(Access::Read);
    if (!game) {
        if (!received.empty()) audit.findings = game.error();
        return audit;
    }
    game->work_tree().warn_of_stray_edits();
    for (const InputFile& file : received) {
        Checked<ConfirmedReport> report =
            file ? confirm_received(*game, audit.history, *file) : refuse(file.error());
        report ? audit.confirmed.push_back(std::move(*report)) : audit.findings.add(report.error());
    }
    return audit;
}

Checked<DiceAudit> verify_dice(const DiceAuditRequest& request) {
    const Checked<HeldReport> report = request.report.and_then(read_held_report);
    if (!report) return refuse(report.error());
    std::optional<HeldReport> previous;
    if (request.previous) {
        Checked<HeldReport> read = request.previous->and_then(read_held_report);
        if (!read) return refuse(read.error());
        previous = std::move(*read);
    }
    std::optional<std::string> salt;
    if (previous && previous->view.side && request.sheet) {
        const Checked<std::string> sent =
            unless_damaged(previous->document.name, [&] { return salt_in(*request.sheet, previous->view); });
        if (!sent) return refuse(sent.error());
        salt = *sent;
    }
    const View& view = report->view;
    const Checked<int> audited =
        unless_damaged(report->document.name, [&] { return audit_dice(*report, previous, salt); });
    return audited.map([&](int rolls) { return DiceAudit{view.turn, rolls, view.salt, view.setting->seeded}; });
}

Checked<std::string> export_game(const ActionContext& context) {
    const Checked<Game> game = context.open(Access::Write);
    if (!game) return refuse(game.error());
    if (!game->journal().is_over())
        return refuse({context.folder}, "the game is still running, and a bundle would give away all its secrets",
                      "Export it once it has ended. For a backup of your own, use `git clone`.");
    return bundle_for_players(*game, context.sink.progress);
}

}  // namespace galloper::game
