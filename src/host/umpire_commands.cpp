#include <fmt/core.h>

#include "host/commands.hpp"
#include "host/delivery.hpp"
#include "host/export.hpp"
#include "host/roll.hpp"
#include "host/state_of_play.hpp"
#include "report/report.hpp"
#include "report/staff_papers.hpp"

namespace galloper {
namespace {

using Staging = std::function<Checked<Names>(Game&)>;

// `done` is a sentence. The umpire's own notices say what has changed.
Exit correct(const Session& session, const Correction& request, const std::string& done, const Staging& staging) {
    Checked<Game> game =
        Game::open(session.game, request.dry_run ? Access::Read : Access::Write, session.onlooker());
    std::map<std::string, std::size_t> told_before;
    for (const PlayerId id : game && !request.rewinds ? game->world().players.ids() : std::vector<PlayerId>())
        told_before[game->world().setting->players[id].name] = game->world().players[id].notices.size();
    const Checked<Names> remarks = game.and_then(staging);
    if (!remarks) return session.refused(remarks.error());
    if (!request.dry_run) game->commit();
    for (const std::string& remark : *remarks) session.err(remark + (remark.ends_with('\n') ? "" : "\n"));
    if (request.dry_run) session.out(text_report(game->journal().umpire_view(), game->templates()) + "\n");
    for (const PlayerId id : game->world().players.ids()) {
        const std::string& name = game->world().setting->players[id].name;
        const std::vector<Notice>& notices = game->world().players[id].notices;
        session.out(name + " is told:\n");
        for (std::size_t i = told_before[name]; i < notices.size(); ++i) session.out("  " + notices[i].text + "\n");
    }
    if (request.dry_run) {
        session.out("\nThis was a dry run: nothing has been stored.\n");
    } else {
        session.out(fmt::format("\n{} The players are not shown your reason until the game is over.\n{}{}", done,
                                where_reports_are(*game), state_of_play(*game)));
    }
    return Exit::Done;
}

std::string seat_text(const Game& game, const Seating& seating) {
    const std::string& name = seating.player;
    const std::string letters =
        seating.email.empty() ? "" : fmt::format("{}'s letters now go to {}. ", name, seating.email);
    const std::string sends =
        seating.email.empty() ? "" : " In a game by mail, the next `galloper tick` sends the latest report there.";
    const std::string voided = "The old key, and any sheet for the open turn, are void.";
    switch (seating.change) {
        case SeatChange::Address: return std::string(trim(letters)) + sends;
        case SeatChange::Key: return fmt::format("{} has a new key, which is in their report. {}", name, voided);
        case SeatChange::Replace:
            return fmt::format(
                "{}{}{}\nThe seat's whole history is in `galloper -g {} report {} --history -o {}.html`.", letters,
                voided, sends, game.folder(), name, name);
        case SeatChange::Computer:
            return fmt::format(
                "The computer now writes for {}. {} `galloper player replace` gives the seat to a person again.",
                name, voided);
        case SeatChange::Add:
            return fmt::format("{} has joined the game ({}), with {}. {}{}", name, seating.side,
                               seating.commands.empty() ? "no command yet" : list_with(seating.commands, "and"),
                               trim(letters), sends);
        case SeatChange::Remove:
            return fmt::format("{} has left the game, and {} has their commands.", name, seating.heir);
        case SeatChange::Command: return fmt::format("{} now has {}.", name, list_with(seating.commands, "and"));
    }
    return "";
}

std::string list_of_dispatches(const View& view) {
    std::string text;
    for (const Ride& ride : view.rides)
        text += fmt::format("{}\n  | {}\n", ride_text(ride), replace_all(ride.missive.text, "\n", "\n  | "));
    return text.empty() ? "No dispatch is on the road or held, and none came in the last turn.\n" : text;
}

}  // namespace

Exit seat_command(const Session& session, const Seating& seating) {
    Checked<Game> game = Game::open(session.game, Access::Write, session.onlooker());
    const Checked<Names> remarks =
        game.and_then([&](Game& open) { return open.stage_seating(seating, session.now); });
    if (!remarks) return session.refused(remarks.error());
    game->commit();
    for (const std::string& remark : *remarks) session.err(remark + "\n");
    session.err(shared_addresses(game->world(), {session.game}).text());
    const Entry& entry = game->journal().last();
    session.out(seat_text(*game, entry.seating.value()) + "\n" +
                (entry.issued.empty() ? "" : where_reports_are(*game)));
    return Exit::Done;
}

Exit amend_command(const Session& session, const Correction& request) {
    return correct(session, request, "Amended.", [&](Game& game) {
        return read_document(request.ruling).and_then([&](const Document& ruling) {
            return game.stage_ruling(ruling, request.why, session.now);
        });
    });
}

Exit rewind_command(const Session& session, const Correction& request) {
    const int to = request.rewinding.to;
    const std::string done =
        fmt::format("Rewound to the end of turn {}{}.", to,
                    request.rewinding.replays ? fmt::format(", and played turn {} again", to + 1) : "");
    return correct(session, request, done, [&](Game& game) -> Checked<Names> {
        if (trim(request.why).empty() || !is_utf8(request.why + request.rewinding.announcement))
            return refuse({session.game}, "a rewind needs a reason", "Give `--why` a few words.");
        if (request.ruling.empty())
            return game.stage_rewind(request.rewinding, request.why, std::nullopt, session.now);
        return read_document(request.ruling).and_then([&](const Document& ruling) {
            return game.stage_rewind(request.rewinding, request.why, ruling, session.now);
        });
    });
}

Exit dispatches_command(const Session& session, const Censorship& censorship) {
    Checked<Game> game =
        Game::open(session.game, censorship.dispatches.empty() ? Access::Read : Access::Write, session.onlooker());
    if (!game) return session.refused(game.error());
    if (!censorship.dispatches.empty()) {
        const Checked<Names> staged = game->stage_censorship(censorship, session.now);
        if (!staged) return session.refused(staged.error());
        game->commit();
    }
    session.out(list_of_dispatches(game->journal().umpire_view()));
    if (!censorship.dispatches.empty() && !game->journal().last().issued.empty())
        session.out("These reports have changed:\n" + where_reports_are(*game));
    return Exit::Done;
}

Exit export_command(const Session& session, const std::string& file) {
    const Checked<Game> game = Game::open(session.game, Access::Write, session.onlooker());
    if (!game) return session.refused(game.error());
    if (!game->journal().is_over())
        return session.refused(mistake({session.game},
                                       "the game is still running, and a bundle would give away all its secrets",
                                       "Export it once it has ended. For a backup of your own, use `git clone`."));
    const Checked<std::string> bundle = bundle_for_players(*game, session.progress);
    if (!bundle) return session.refused(bundle.error());
    write_file(file, *bundle);
    session.out(
        fmt::format("Wrote {0}. With it, a player can replay every turn and confirm their own reports:\n  git "
                    "clone {0} audit\n  galloper -g audit verify --received REPORT...\n",
                    file));
    return Exit::Done;
}

}  // namespace galloper
