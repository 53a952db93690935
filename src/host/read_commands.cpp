#include <fmt/core.h>

#include "core/lists.hpp"
#include "fog/observe.hpp"
#include "formats/json.hpp"
#include "formats/sheet_writer.hpp"
#include "host/commands.hpp"
#include "host/received.hpp"
#include "host/roll.hpp"
#include "host/seats.hpp"
#include "host/state_of_play.hpp"
#include "host/verify.hpp"
#include "report/headings.hpp"
#include "store/postbag.hpp"
#include "world/hands.hpp"

namespace galloper {
namespace {

std::string letters_text(const Postbag& bag) {
    std::string text;
    for (const Owed& owed : bag.owed)
        text += fmt::format("Not yet sent to {}: {}{}\n", owed.player, owed.subject,
                            owed.trouble.empty() ? "" : " (" + owed.trouble + ")");
    return text;
}

std::string status_json(const Game& game) {
    const World& world = game.world();
    const Setting& setting = *world.setting;
    Json status{
        {"game", setting.game}, {"name", setting.name},   {"turn", world.result ? Json() : Json(world.turn + 1)},
        {"played", world.turn}, {"turns", setting.turns}, {"red", setting.sides[world.red]},
        {"deadline", nullptr},  {"sent", Json::array()},  {"waiting", Json::array()}};
    for (const PlayerId id : world.players.ids()) {
        const Seat& seat = setting.players[id];
        const std::string sheet = sheet_state(game, id);
        if (sheet != "not needed") status[sheet == "awaited" ? "waiting" : "sent"].push_back(seat.name);
        status["players"].push_back({{"name", seat.name}, {"side", setting.sides[seat.side]}, {"sheet", sheet}});
    }
    const Postbag bag = postbag_now(game);
    if (bag.deadline) status["deadline"] = iso_text(*bag.deadline);
    status["pause"] = game.journal().is_paused() ? Json(game.journal().last().pause) : Json();
    if (!setting.campaign.empty()) status["battle"] = setting.battle;
    status["paused"] = bag.hold != Hold::None;
    status["letters_owed"] = bag.owed.size();
    status["result"] = Json::parse(game.repository().read(game.head(), paths::state).value()).at("result");
    return one_a_line(status);
}

std::string status_words(const Game& game) {
    const World& world = game.world();
    const Setting& setting = *world.setting;
    if (world.result) {
        return fmt::format("{} ended with turn {}. {}\n  {}\n  {}\n", setting.name, world.turn,
                           result_text(observe_as_umpire(world), *world.result),
                           score_text(setting, *world.result, Side::First),
                           score_text(setting, *world.result, Side::Second));
    }
    const Postbag bag = postbag_now(game);
    const std::string timing = bag.hold != Hold::None ? "and the game is paused until `galloper resume`"
                               : contains(bag.done, "overdue") && bag.deadline
                                   ? "and has been overdue since " + bag.deadline_text
                               : bag.deadline ? "until " + bag.deadline_text
                                              : "with no deadline";
    std::string text = fmt::format(
        "{}: turn {} of {} is {}, {}.\nRed: {}. Blue: {}.\n", setting.name, world.turn + 1, setting.turns,
        game.journal().is_paused() ? "waiting in " + game.journal().last().pause : "open", timing,
        setting.sides[world.red], setting.sides[enemy_of(world.red)]);
    for (const PlayerId id : world.players.ids()) {
        const std::string& name = setting.players[id].name;
        const std::string state = sheet_state(game, id);
        text += fmt::format("  {} ({}): {}\n", name, setting.sides[setting.players[id].side],
                            acting_for(world, name) != name ? "away, and " + acting_for(world, name) + " is deputy"
                            : state == "computer"           ? "played by the computer"
                                                            : "sheet " + state);
    }
    return text + letters_text(bag);
}

std::string deed_in(const Entry& entry) {
    const std::string why = replace_all(entry.why, "\n", " ");
    const std::string without =
        entry.missing.empty() ? "" : ", with the pre-filled sheet for " + list_with(entry.missing, "and");
    switch (entry.kind) {
        case EntryKind::Sheet:
            return "sheet from " + entry.player + (entry.pause.empty() ? "" : ", for " + entry.pause);
        case EntryKind::Seat: return seating_text(entry.seating.value());
        case EntryKind::Pause: return "played as far as " + entry.pause;
        case EntryKind::Ruling: return "amended: " + why;
        case EntryKind::Rewind: return fmt::format("rewound to the end of turn {}: {}", entry.turn - 1, why);
        case EntryKind::Dispatch:
            return entry.censorship.value().stops ? "a dispatch stopped" : "a dispatch passed";
        case EntryKind::Battle:
        case EntryKind::Turn: break;
    }
    return (entry.playing > 1 ? "played again" : "played") + without;
}

std::string entry_text(const Entry& entry) {
    const std::string battle = entry.battle > 1 ? fmt::format("battle {}, ", entry.battle) : "";
    return battle + (entry.kind == EntryKind::Battle
                         ? "set-up"
                         : fmt::format("{}turn {}: {}", entry.kind == EntryKind::Ruling ? "after " : "",
                                       entry.turn - (entry.kind == EntryKind::Ruling ? 1 : 0), deed_in(entry)));
}

}  // namespace

Exit sheet_command(const Session& session, const std::string& player) {
    const auto game = Game::open(session.game, Access::Read, session.onlooker());
    if (!game) return session.refused(game.error());
    const auto id = player_called(*game->world().setting, {player, {session.game}});
    if (!id) return session.refused(id.error());
    if (game->world().result)
        return session.refused(mistake(
            {session.game}, fmt::format("the game ended with turn {}", game->world().turn),
            game->journal().is_over() ? "No more sheets are needed." : "`galloper run` opens the next battle."));
    if (game->journal().is_paused() && !game->journal().is_asked(*id))
        return session.refused(mistake({session.game}, fmt::format("nothing is asked of {} at this pause", player),
                                       "`galloper status` says who is awaited."));
    session.out(prefilled_sheet(game->journal().view_of(*id)));
    return Exit::Done;
}

Exit status_command(const Session& session, StatusFormat format) {
    const auto game = Game::open(session.game, Access::Read, session.onlooker());
    if (!game) return session.refused(game.error());
    session.out(format == StatusFormat::Json ? status_json(*game) : status_words(*game));
    return Exit::Done;
}

Exit log_command(const Session& session) {
    const auto game = Game::open(session.game, Access::Read, session.onlooker());
    if (!game) return session.refused(game.error());
    int number = 0;
    for (const CommitId& commit : game->repository().history(game->head())) {
        const auto text = game->repository().read(commit, paths::entry);
        const Entry entry = text ? load_entry(*text) : Entry{.number = number};
        if (entry.number != number)
            session.out(
                fmt::format("{}  {}  {}\n", iso_text(entry.time), commit.hex.substr(0, 8), entry_text(entry)));
        number = entry.number;
    }
    return Exit::Done;
}

Exit verify_command(const Session& session, const Names& received) {
    const auto verified = verify(session.game, session.progress);
    if (!verified) return session.refused(verified.error());
    const auto game = Game::open(session.game, Access::Read, session.onlooker());
    if (game) game->work_tree().warn_of_stray_edits();
    session.out(verdict_text(*verified));
    if (!game && !received.empty()) return session.refused(game.error());
    Diagnostics findings;
    for (const std::string& file : received) {
        const Checked<std::string> verdict =
            read_document(file, largest_report).and_then([&](const Document& report) {
                return confirm_received(*game, *verified, report);
            });
        verdict ? session.out(*verdict + "\n") : findings.add(verdict.error());
    }
    if (findings.errors() > 0) return session.refused(findings);
    return verified->is_whole() ? Exit::Done : Exit::VerifiedInPart;
}

}  // namespace galloper
