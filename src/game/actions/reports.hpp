#pragma once

// Prints what there is to read: a game's reports, a scenario's table, and a rule book.

#include "game/actions/context.hpp"
#include "report/text/rule_book_text.hpp"

namespace galloper::game {

struct ReportRequest {
    std::string viewer;  // A player, the umpire, the spectator or the after-action report.
    std::optional<int> turn;

    bool history = false;  // The report includes every earlier turn.
    report::ReportOptions options;
    bool shows_deadline = true;
    bool is_made_afresh = false;  // A page is made with today's templates, and is not the one that was issued.
};

struct PrintedReport {
    Strings parts;  // One file, or a forum's posts.
    std::string viewer;
    std::string moment;  // This is for the name of a file, such as `turn-3` or `day-2-ligny-turn-3`.
    std::string advice;  // A sentence for the umpire about the report, if one is needed.
};

// With no turn and no battle, this returns the latest report, which may be from a pause.
Checked<PrintedReport> report_for(const ActionContext& context, const ReportRequest& request);

// Does the same for a game that is open, and has been turned to the part that is meant.
Checked<PrintedReport> report_from(const Game& game, const ActionContext& context, const ReportRequest& request);

struct Preview {
    Strings parts;
    Diagnostics warnings;
};

// Draws a scenario's table or a campaign's map as a player or the umpire will first see it, without making a game.
// If `place` is given, it draws the ground that a battle there might have.
Checked<Preview> preview(const std::string& scenario, const std::string& viewer, const std::string& place,
                         const report::ReportOptions& options);

// What can be said of a scenario or a campaign before a game is made from it.
struct SourceOutline {
    std::shared_ptr<const Setting> setting;  // Of linked battles, this is the first.
    Diagnostics warnings;
};

Checked<SourceOutline> outline_of(const std::string& source);

// The name is that of a built-in rule set, a rule file or a game's folder. `of_map` asks for a campaign's map
// rules.
Checked<std::string> rule_book(const std::string& name, bool of_map, report::BookForm form,
                               const ProgressSink& sink);

}  // namespace galloper::game
