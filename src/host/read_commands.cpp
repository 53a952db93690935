#include <fmt/core.h>

#include "fog/observe.hpp"
#include "formats/json.hpp"
#include "host/commands.hpp"
#include "host/verify.hpp"
#include "report/narrative.hpp"
#include "store/postbag.hpp"

namespace galloper {
namespace {

std::string sheet_state(const Game& game, PlayerId id) {
    if (game.journal().has_sheet(id)) return "sent";
    if (!game.world().result && has_standing_sheet(game.world(), id)) return "standing";
    return std::ranges::count(game.journal().awaited(), id) > 0 ? "awaited" : "not needed";
}

// The post's record of the open turn, if it has one.
Postbag postbag_now(const Game& game) {
    Postbag bag = load_postbag(game.repository().read(game.head(), paths::post));
    if (bag.turn != game.world().turn) bag.deadline.reset();
    return bag;
}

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
                               : std::ranges::count(bag.done, "overdue") > 0 && bag.deadline
                                   ? "and has been overdue since " + bag.deadline_text
                               : bag.deadline ? "until " + bag.deadline_text
                                              : "with no deadline";
    std::string text =
        fmt::format("{}: turn {} of {} is open, {}.\nRed: {}. Blue: {}.\n", setting.name, world.turn + 1,
                    setting.turns, timing, setting.sides[world.red], setting.sides[enemy_of(world.red)]);
    for (const PlayerId id : world.players.ids())
        text += fmt::format("  {} ({}): sheet {}\n", setting.players[id].name,
                            setting.sides[setting.players[id].side], sheet_state(game, id));
    return text + letters_text(bag);
}

std::string entry_text(const Entry& entry) {
    if (entry.kind == EntryKind::Battle) return "set-up";
    if (entry.seating)
        return fmt::format("turn {}: {} {}", entry.turn,
                           entry.seating->replaces ? "a new player for" : "a new address for", entry.player);
    if (entry.kind == EntryKind::Sheet) return fmt::format("turn {}: sheet from {}", entry.turn, entry.player);
    return fmt::format(
        "turn {}: played{}", entry.turn,
        entry.missing.empty() ? "" : ", with the pre-filled sheet for " + list_with(entry.missing, "and"));
}

}  // namespace

Exit sheet_command(const Session& session, const std::string& player) {
    const auto game = Game::open(session.game, Access::Read);
    if (!game) return session.refused(game.error());
    const auto id = player_called(*game->world().setting, {player, {session.game}});
    if (!id) return session.refused(id.error());
    if (game->world().result)
        return session.refused(refuse({session.game},
                                      fmt::format("the game ended with turn {}", game->world().turn),
                                      "No more sheets are needed.")
                                   .value());
    session.out(prefilled_sheet_of(game->world(), *id).bytes);
    return Exit::Done;
}

Exit status_command(const Session& session, StatusFormat format) {
    const auto game = Game::open(session.game, Access::Read);
    if (!game) return session.refused(game.error());
    session.out(format == StatusFormat::Json ? status_json(*game) : status_words(*game));
    return Exit::Done;
}

Exit log_command(const Session& session) {
    const auto game = Game::open(session.game, Access::Read);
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

Exit verify_command(const Session& session) {
    const auto verified = verify(session.game);
    if (!verified) return session.refused(verified.error());
    const auto game = Game::open(session.game, Access::Read);
    Diagnostics warnings;
    for (const std::string& path : game ? game->stray_edits() : Names()) {
        warnings.warn({session.game + "/" + path},
                      "this file has been changed outside the game's history, and the change is not played",
                      fmt::format("`git restore {}` puts it back.", path));
    }
    session.err(warnings.text());
    session.out(fmt::format("Verified. The set-up, {} and {} replay exactly.\n",
                            counted(verified->sheets, "sheet", "sheets"),
                            counted(verified->turns, "turn", "turns")));
    return Exit::Done;
}

}  // namespace galloper
