#include "hosting/deadlines.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "game/stand_ins.hpp"
#include "game/wording.hpp"
#include "hosting/bulletins.hpp"

namespace galloper::hosting {
namespace {

void set_deadline(HostedGame& hosted, std::optional<Instant> deadline) {
    store::HostState& host_state = hosted.host_state();
    host_state.deadline = deadline;
    host_state.deadline_text = deadline ? local_text(hosted.schedule().zone, *deadline) : "";
    std::erase_if(host_state.done, [](const std::string& what) {
        return what == "reminded" || what == "overdue" || what == "deaf";
    });
}

std::optional<Instant> usual_deadline(const HostedGame& hosted) {
    return hosted.game().journal().is_open() ? next_deadline(hosted.schedule(), hosted.now()) : std::nullopt;
}

std::string report_subject(const HostedGame& hosted, PlayerId player, const store::JournalEntry& entry) {
    const int turn = entry.last_played();
    const Setting& setting = *hosted.world().setting;
    if (entry.number < hosted.game().journal().last().opening && entry.ends_turn())
        return fmt::format("Your report after {} {}", turn_word(setting), turn);
    if (entry.terms && hosted.world().result)
        return fmt::format("The {} has ended: {}", game_word(setting), game::terms_text(entry));
    if (setting.fights == Fights::Table)
        return hosted.world().result ? "The result from the table" : "The battle is for the club's table";
    if (hosted.world().result)
        return fmt::format("The {} has ended, with {} {}", game_word(setting), turn_word(setting), turn);
    if (hosted.game().journal().awaits_battles())
        return fmt::format("{} is under way: your report", capitalised(hosted.open_turn()));
    if (entry.terms) return fmt::format("{}: your report for {}", game::terms_text(entry), hosted.open_turn());
    if (entry.kind == store::EntryKind::Ruling || entry.kind == store::EntryKind::Rewind)
        return fmt::format("The umpire has stepped in: your report for {}", hosted.open_turn());
    return fmt::format("{} is open: your report", capitalised(hosted.open_turn(player)));
}

// Returns the entries whose reports the player is due: that of each turn that has not been undone, and then the
// latest. A player with a new seat or address is due only the latest.
std::vector<store::JournalEntry> entries_to_report(const HostedGame& hosted, const std::string& name,
                                                   std::optional<int> reported) {
    if (!reported) return {hosted.game().journal().last()};
    std::vector<store::JournalEntry> issues;
    for (store::JournalEntry& entry : hosted.game().entries_after(*reported)) {
        if (!contains(entry.issued, name)) continue;
        if (entry.rewinding)
            std::erase_if(issues, [&](const store::JournalEntry& earlier) {
                return std::pair(earlier.battle, earlier.last_played()) >
                       std::pair(entry.battle, entry.last_played());
            });
        if (!issues.empty() && (!issues.back().ends_turn() || (issues.back().last_played() == entry.last_played() &&
                                                               entry.pause.empty() && !entry.ends_turn())))
            issues.pop_back();
        issues.push_back(std::move(entry));
    }
    return issues;
}

// The report of an undone turn is not sent if it is still in the outbox, since the player need never see it.
void withdraw_undone_reports(HostedGame& hosted, int since) {
    for (const store::JournalEntry& entry : hosted.game().entries_after(since)) {
        if (!entry.rewinding) continue;
        std::erase_if(hosted.host_state().owed, [&](const store::OwedLetter& owed) {
            if (!owed.report || owed.report >= entry.number) return false;
            const store::JournalEntry then = hosted.game().entries_after(*owed.report - 1).front();
            return then.battle > entry.battle ||
                   (then.battle == entry.battle &&
                    (then.last_played() > entry.last_played() || !then.pause.empty()));
        });
    }
}

void owe_reports(HostedGame& hosted, PlayerId player, const Strings& by_computer) {
    if (hosted.game().occupant(player).email.empty() || !battle::has_part_in(hosted.world(), player)) return;
    const std::string& name = hosted.name_of(player);
    store::Correspondent& reader = hosted.host_state().correspondent(name);
    const std::optional<int> reported = reader.reported;
    const std::vector<store::JournalEntry> issues = entries_to_report(hosted, name, reported);
    if (!issues.empty()) reader.reported = issues.back().number;
    const std::string standing =
        !hosted.world().result && !hosted.game().journal().is_paused() &&
                battle::has_standing_sheet(hosted.world(), player)
            ? fmt::format("Your last sheet said `until`, and stands for {}. The game will not wait for another.\n",
                          hosted.open_turn())
            : "";
    for (const store::JournalEntry& entry : issues) {
        const bool was_missing = contains(entry.missing, name);
        const bool was_computers =
            contains(by_computer, name) || (entry.ends_turn() && game::did_computer_stand_in(hosted.game(), name));
        const std::string stand_in =
            was_computers ? "No sheet came from you that could be played, so the computer wrote one.\n"
            : was_missing ? "No sheet came from you that could be played, so your pre-filled one was played.\n"
                          : "";
        const bool is_last = &entry == &issues.back();
        hosted.write_to(player, {.subject = reported ? report_subject(hosted, player, entry)
                                                     : report_subject(hosted, player,
                                                                      {.number = entry.number,
                                                                       .kind = store::EntryKind::Seat,
                                                                       .turn = hosted.world().turn + 1}),
                                 .text = is_last ? stand_in + standing + deadline_notice(hosted) : "",
                                 .report = entry.number,
                                 .has_history = !reported && hosted.world().turn > 0});
    }
}

// After a correction, whoever has sent a sheet is given time to think again, and no deadline is brought forward.
void begin_wait(HostedGame& hosted) {
    store::HostState& host_state = hosted.host_state();
    const battle::World& world = hosted.world();
    const bool is_same_turn = std::exchange(host_state.turn, world.turn) == world.turn &&
                              !hosted.game().journal().is_paused() && !world.result;
    host_state.opened = hosted.now();
    host_state.done.clear();
    hosted.withdraw_deadline_letters();
    for (store::Correspondent& each : host_state.correspondents) {
        const auto player = find_player(*world.setting, each.player);
        each.refused_at = is_same_turn && player && hosted.game().journal().has_sheet(*player) &&
                                  !hosted.game().journal().is_paused()
                              ? std::optional(hosted.now())
                              : std::nullopt;
    }
    const std::optional<Instant> usual = usual_deadline(hosted);
    set_deadline(hosted, is_same_turn && usual ? std::max(usual, host_state.deadline) : usual);
    const store::JournalEntry& last = hosted.game().journal().last();
    if (hosted.game().journal().is_over() && last.part.empty())
        hosted.tell_umpire(
            fmt::format("The {} has ended", game_word(*world.setting)),
            fmt::format(
                "{}It ended with {} {}. `galloper report after-action -o {}.html` lifts the fog for both sides.",
                last.terms ? game::terms_text(last) + ". " : "", turn_word(*world.setting), world.turn,
                game_word(*world.setting)));
    if (!world.result && world.setting->fights == Fights::Table)
        hosted.tell_umpire("The club's table is wanted",
                           "The campaign waits for the result. `galloper status` names the battle, and `galloper "
                           "result` prints the sheet for it.");
    if (!world.result && !hosted.game().journal().is_paused() &&
        contains(world.couriers, true, &battle::Courier::held))
        hosted.tell_umpire("Dispatches are held for you",
                           "`galloper dispatches` lists them, and passes or stops each.");
}

// A player who has a new seat, address or key is owed the report afresh, and needs as long as the others had.
void allow_for_newcomers(HostedGame& hosted) {
    const auto is_new = [&](PlayerId id) {
        const io::Occupant& player = hosted.game().occupant(id);
        return !player.email.empty() && !player.by_computer && battle::has_part_in(hosted.world(), id) &&
               !hosted.host_state().correspondent(hosted.name_of(id)).reported;
    };
    const std::optional<Instant> deadline = hosted.host_state().deadline;
    const std::vector<PlayerId> players = hosted.world().players.ids();
    if (!deadline || *deadline - hosted.now() >= hosted.schedule().at_least ||
        hosted.host_state().hold != store::DeadlineHold::None || std::ranges::none_of(players, is_new))
        return;
    move_deadline(hosted, usual_deadline(hosted),
                  "A player has only now been sent the report, and needs time to write.");
    // The newcomer's report will say when sheets are due.
    std::erase_if(hosted.host_state().owed, [&](const store::OwedLetter& owed) {
        return owed.is_about_deadline && owed.player != spectator &&
               is_new(find_player(*hosted.world().setting, owed.player).value());
    });
}

}  // namespace

void open_turn(HostedGame& hosted, const Strings& by_computer) {
    store::HostState& host_state = hosted.host_state();
    const battle::World& world = hosted.world();
    const int opening = hosted.game().journal().last().opening;
    if (host_state.opening != opening) {
        if (!host_state.owed.empty()) withdraw_undone_reports(hosted, host_state.opening);
        host_state.opening = opening;
        begin_wait(hosted);
    } else if (hosted.game().journal().is_open() &&
               host_state.deadline.has_value() == hosted.schedule().due.empty()) {
        move_deadline(hosted, usual_deadline(hosted), "The umpire has changed the deadlines.");
    }
    allow_for_newcomers(hosted);
    for (const PlayerId id : world.players.ids()) owe_reports(hosted, id, by_computer);
    owe_bulletins(hosted);
}

std::string deadline_notice(const HostedGame& hosted) {
    const Schedule& schedule = hosted.schedule();
    if (!hosted.game().journal().is_open()) return "";
    if (hosted.host_state().hold != store::DeadlineHold::None)
        return "The game is paused. You can still send a sheet.";
    if (!hosted.host_state().deadline)
        return fmt::format("There is no deadline. The {} is played when every sheet is in.",
                           turn_word(*hosted.world().setting));
    if (contains(hosted.host_state().done, "overdue"))
        return fmt::format("The deadline was {}. The game is waiting for the missing sheets, or for the umpire.",
                           hosted.host_state().deadline_text);
    const std::string early =
        schedule.early
            ? fmt::format(" Once every sheet is in, the {} is played {}.", turn_word(*hosted.world().setting),
                          *schedule.early == 0 ? "at once" : duration_text(*schedule.early) + " after the last")
            : "";
    const std::string_view if_missed =
        schedule.missed != MissedPolicy::Wait && hosted.game().journal().is_paused()
            ? " If yours has not come, your standing lists are used."
        : schedule.missed == MissedPolicy::Prefilled ? " If yours has not come, your pre-filled sheet is played."
        : schedule.missed == MissedPolicy::Computer  ? " If yours has not come, the computer writes one for you."
                                                     : "";
    return fmt::format("Sheets for {} are due by {}.{}{}", hosted.open_turn(), hosted.host_state().deadline_text,
                       if_missed, early);
}

void move_deadline(HostedGame& hosted, std::optional<Instant> deadline, const std::string& why) {
    set_deadline(hosted, deadline);
    hosted.announce_deadline(
        fmt::format("{}: {}", capitalised(hosted.open_turn()), deadline ? "a new deadline" : "no deadline"),
        why + "\n\n" + deadline_notice(hosted));
}

Instant deadline_extended_by(const HostedGame& hosted, Seconds duration) {
    return later_by(hosted.schedule().zone, std::max(hosted.host_state().deadline.value(), hosted.now()), duration);
}

bool allow_for_delay(HostedGame& hosted, const store::OwedLetter& sent) {
    const std::optional<Instant> deadline = hosted.host_state().deadline;
    const bool was_delayed = hosted.now() - sent.time > one_hour && sent.answers.empty() && hosted.is_latest(sent);
    const auto player = find_player(*hosted.world().setting, sent.player);
    const bool moves = was_delayed && deadline && *deadline - hosted.now() < hosted.schedule().at_least / 2 &&
                       hosted.host_state().hold == store::DeadlineHold::None &&
                       contains(hosted.game().journal().awaited(), player);
    if (moves) move_deadline(hosted, usual_deadline(hosted), "A report was held up in the post.");
    return moves;
}

void pause_game(HostedGame& hosted) {
    hosted.host_state().hold = store::DeadlineHold::Umpire;
    hosted.announce_deadline(
        "The game is paused",
        "The umpire has paused the game. You can still send a sheet, and will be told when it goes on.");
}

void resume_game(HostedGame& hosted) {
    store::HostState& host_state = hosted.host_state();
    // Nothing that was timed by a wrong clock is kept.
    const bool trusts_deadline =
        std::exchange(host_state.hold, store::DeadlineHold::None) == store::DeadlineHold::Umpire;
    host_state.opened = hosted.now();
    for (store::Correspondent& each : host_state.correspondents)
        each.written = std::min(each.written, hosted.now());
    if (host_state.opening != hosted.game().journal().last().opening) return open_turn(hosted);
    const std::optional<Instant> usual = usual_deadline(hosted);
    set_deadline(hosted, trusts_deadline && usual ? std::max(usual, host_state.deadline) : usual);
    hosted.announce_deadline("The game goes on", deadline_notice(hosted));
}

}  // namespace galloper::hosting
