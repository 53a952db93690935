#include <fmt/core.h>

#include "apps/commands/commands.hpp"
#include "apps/commands/write_output.hpp"
#include "base/core/lists.hpp"
#include "game/actions/status.hpp"
#include "game/wording.hpp"
#include "io/json/json.hpp"
#include "report/text/headings.hpp"

namespace galloper::apps {
namespace {

io::Json json_of_part(const game::PartStatus& status) {
    const game::PartOfPlay& state = status.state;
    const Setting& setting = *state.setting;
    io::Json json{{"game", setting.game},
                  {"name", setting.name},
                  {"turn", state.result ? io::Json() : io::Json(state.open_turn())},
                  {"played", state.last_played},
                  {"turns", setting.turns},
                  {"red", setting.sides[state.red]},
                  {"deadline", nullptr},
                  {"sent", io::Json::array()},
                  {"waiting", io::Json::array()}};
    for (const auto& [seat, sheet, deputy] : status.players) {
        if (sheet != game::SheetState::NotNeeded)
            json[sheet == game::SheetState::Awaited ? "waiting" : "sent"].push_back(seat.name);
        json["players"].push_back(
            {{"name", seat.name}, {"side", setting.sides[seat.side]}, {"sheet", word(sheet)}});
    }
    if (status.mail.deadline) json["deadline"] = iso_text(*status.mail.deadline);
    json["pause"] = state.is_paused() ? io::Json(state.last_entry.pause) : io::Json();
    if (!setting.campaign.empty())
        json["battle"] = setting.title.empty() ? io::Json(setting.battle) : io::Json(setting.title);
    if (!setting.title.empty()) {
        json["folder"] = state.last_entry.part;
        json["fights"] = word(setting.fights);
    }
    json["paused"] = status.mail.hold != store::DeadlineHold::None;
    json["letters_owed"] = status.mail.owed.size();
    json["result"] = io::Json::parse(status.result_json);
    return json;
}

std::string status_json(const game::GameStatus& status) {
    io::Json json = json_of_part(status);
    if (status.state.setting->map) json["battles"] = io::Json::array();
    for (const game::PartStatus& battle : status.battles) json["battles"].push_back(json_of_part(battle));
    return io::one_a_line(json);
}

std::string deadline_clause(const store::HostState& mail) {
    if (mail.hold != store::DeadlineHold::None) return "and the game is paused until `galloper resume`";
    if (!mail.deadline) return "with no deadline";
    return (contains(mail.done, "overdue") ? "and has been overdue since " : "until ") + mail.deadline_text;
}

std::string letters_text(const store::HostState& host_state) {
    std::string text;
    for (const store::OwedLetter& owed : host_state.owed)
        text += fmt::format("Not yet sent to {}: {}{}\n", owed.player, owed.subject,
                            owed.trouble.empty() ? "" : " (" + owed.trouble + ")");
    return text;
}

std::string words_for_part(const game::PartStatus& status) {
    const game::PartOfPlay& state = status.state;
    const Setting& setting = *state.setting;
    const std::string& name = setting.title.empty() ? setting.name : setting.title;
    if (state.result)
        return fmt::format("{} ended{}. {}\n  {}\n  {}\n", name,
                           state.result->ending == Ending::Table
                               ? ""
                               : fmt::format(" with {} {}", turn_word(setting), state.last_played),
                           state.result_text, report::score_text(setting, *state.result, Side::First),
                           report::score_text(setting, *state.result, Side::Second));
    if (setting.fights == Fights::Table)
        return fmt::format("{} is being fought on the club's table, and waits for `galloper result`.\n{}", name,
                           letters_text(status.mail));
    if (!state.last_entry.battles.empty())
        return fmt::format(
            "{}: the marches of day {} of {} have been played, and the day is waiting for its battles.\n{}", name,
            state.open_turn(), setting.turns, letters_text(status.mail));
    std::string text =
        fmt::format("{}: {} {} of {} is {}, {}.\nRed: {}. Blue: {}.\n", name, turn_word(setting), state.open_turn(),
                    setting.turns, state.is_paused() ? "waiting in " + state.last_entry.pause : "open",
                    deadline_clause(status.mail), setting.sides[state.red], setting.sides[enemy_of(state.red)]);
    for (const auto& [seat, sheet, deputy] : status.players)
        text += fmt::format("  {} ({}): {}\n", seat.name, setting.sides[seat.side],
                            deputy.empty() ? game::sheet_state_text(sheet) : "away, and " + deputy + " is deputy");
    return text + letters_text(status.mail);
}

std::string status_words(const game::GameStatus& status) {
    std::string text = words_for_part(status);
    for (const game::PartStatus& battle : status.battles) text += "\n" + words_for_part(battle);
    return text;
}

}  // namespace

Exit status_command(const Session& session, bool as_json) {
    return session.print(game::status_of(session.context()).map(as_json ? status_json : status_words));
}

Exit log_command(const Session& session) {
    const auto log = game::log_of(session.context());
    if (!log) return session.refused(log.error());
    for (const auto& [commit, time, text] : *log)
        session.out(fmt::format("{}  {}  {}\n", iso_text(time), commit.hex.substr(0, 8), text));
    return Exit::Done;
}

Exit report_command(const Session& session, const ReportArguments& arguments) {
    const Checked<game::PrintedReport> report = game::report_for(session.context(), arguments);
    if (!report) return session.refused(report.error());
    write_parts(session, report->parts, arguments, fmt::format("{}-{}", report->viewer, report->moment));
    if (!report->advice.empty()) session.err(report->advice + "\n");
    return Exit::Done;
}

}  // namespace galloper::apps
