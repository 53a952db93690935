#include <fmt/core.h>

#include "host/commands.hpp"
#include "host/dice_audit.hpp"
#include "host/intake.hpp"
#include "report/page_reader.hpp"

namespace galloper {
namespace {

Checked<HeldReport> open_report(const std::string& path) {
    return read_document(path, largest_report).and_then([](const Document& document) {
        return read_report(document).map([&](View view) { return HeldReport{document, std::move(view)}; });
    });
}

// The salt as the host would have read it from the sheet that answered the previous report.
Checked<std::string> salt_in(const std::string& sheet, const HeldReport& previous) {
    return read_document(sheet)
        .and_then([&](const Document& document) { return take_sheet(previous.view, document); })
        .map([](const Accepted& accepted) { return accepted.submission.salt; })
        .map_error([&](const Diagnostics& refusal) {
            return mistake({sheet},
                           fmt::format("this cannot be the sheet that was played in turn {} ({})",
                                       previous.view.open_turn(), refusal.in_file_order().front().cause),
                           "Give `--sheet` the one that you sent between the two reports.");
        });
}

std::string salt_verdict(const View& view, const AuditRequest& request) {
    if (view.salt.empty()) return "No salt of yours went into them.";
    return fmt::format("Your salt, `{}`, went into them{}.", view.salt,
                       request.sheet.empty() ? ": make sure that it is the one you sent, or add `--sheet`" : "");
}

}  // namespace

Exit check_by_report_command(const Session& session, const Names& sheets, const std::string& report) {
    const Checked<HeldReport> held = open_report(report);
    if (!held) return session.refused(held.error());
    if (!held->view.side || held->view.dice.empty()) {
        return session.refused(
            mistake({report}, "this is not a player's report", "Give the report of the player whose sheet it is."));
    }
    Diagnostics diagnostics;
    std::string receipts;
    for (const std::string& file : sheets) {
        const auto handed = read_document(file).and_then([&](const Document& post) {
            return take_pasted_sheet(post, [&](const Document& sheet) { return take_sheet(held->view, sheet); });
        });
        diagnostics.add(handed ? handed->accepted.warnings : handed.error());
        if (handed) receipts += receipt_of(held->view, handed->accepted, Templates::built_in()) + "\n";
    }
    if (diagnostics.errors() > 0) return session.refused(diagnostics);
    session.err(diagnostics.text());
    session.out(receipts + std::string(only_a_check));
    return Exit::Done;
}

Exit audit_command(const Session& session, const AuditRequest& request) {
    const Checked<HeldReport> report = open_report(request.report);
    if (!report) return session.refused(report.error());
    std::optional<HeldReport> previous;
    std::optional<std::string> salt;
    if (!request.previous.empty()) {
        Checked<HeldReport> opened = open_report(request.previous);
        if (!opened) return session.refused(opened.error());
        previous = std::move(*opened);
    }
    if (previous && previous->view.side && !request.sheet.empty()) {
        const Checked<std::string> sent = salt_in(request.sheet, *previous);
        if (!sent) return session.refused(sent.error());
        salt = *sent;
    }
    const Checked<int> rolls = audit_dice(*report, previous, salt);
    if (!rolls) return session.refused(rolls.error());
    session.out(fmt::format("Verified: {} in turn {}. {}\n{}\n", counted(*rolls, "roll", "rolls"),
                            report->view.turn,
                            previous ? "The secret behind them is the one that the last report was committed to."
                                     : "There was no commitment before the set-up.",
                            salt_verdict(report->view, request)));
    if (report->view.setting->seeded)
        session.out("This game's dice come from a seed, and a seed can be guessed.\n");
    return Exit::Done;
}

}  // namespace galloper
