#include "post/deadlines.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"

namespace galloper {
namespace {

void set_deadline(Correspondence& post, std::optional<Instant> deadline) {
    Postbag& bag = post.bag();
    bag.deadline = deadline;
    bag.deadline_text = deadline ? local_text(post.schedule().zone, *deadline) : "";
    std::erase_if(bag.done, [](const std::string& what) {
        return what == "reminded" || what == "overdue" || what == "deaf";
    });
}

std::optional<Instant> usual_deadline(const Correspondence& post) {
    return post.world().result ? std::nullopt : next_deadline(post.schedule(), post.now());
}

std::string report_subject(const Correspondence& post, PlayerId player, const Entry& entry) {
    const int turn = entry.last_played();
    if (entry.number < post.game().journal().last().opening && entry.ends_turn())
        return fmt::format("Your report after turn {}", turn);
    if (post.world().result) return fmt::format("The battle has ended, with turn {}", turn);
    if (entry.kind == EntryKind::Ruling || entry.kind == EntryKind::Rewind)
        return fmt::format("The umpire has stepped in: your report for {}", post.open_turn());
    return fmt::format("{} is open: your report", capitalised(post.open_turn(player)));
}

// Each turn's, unless it has been undone, and then the latest. For a new seat or address, only the latest.
std::vector<Entry> issues_for(const Correspondence& post, const std::string& name, std::optional<int> reported) {
    if (!reported) return {post.game().journal().last()};
    std::vector<Entry> issues;
    for (Entry& entry : post.game().entries_after(*reported)) {
        if (!contains(entry.issued, name)) continue;
        if (entry.rewinding)
            std::erase_if(issues, [&](const Entry& earlier) {
                return earlier.battle == entry.battle && earlier.last_played() > entry.last_played();
            });
        if (!issues.empty() && (!issues.back().ends_turn() || (issues.back().last_played() == entry.last_played() &&
                                                               entry.pause.empty() && !entry.ends_turn())))
            issues.pop_back();
        issues.push_back(std::move(entry));
    }
    return issues;
}

// One that has not gone yet would show what the player need never know.
void withdraw_undone_reports(Correspondence& post, int since) {
    for (const Entry& entry : post.game().entries_after(since)) {
        if (!entry.rewinding) continue;
        std::erase_if(post.bag().owed, [&](const Owed& owed) {
            if (!owed.report || owed.report >= entry.number) return false;
            const Entry then = post.game().entries_after(*owed.report - 1).front();
            return then.battle == entry.battle && (then.last_played() > entry.last_played() || !then.pause.empty());
        });
    }
}

void owe_reports(Correspondence& post, PlayerId player, const Names& by_computer) {
    if (post.world().players[player].email.empty()) return;
    const std::string& name = post.name_of(player);
    Correspondent& reader = post.bag().correspondent(name);
    const std::optional<int> reported = reader.reported;
    const std::vector<Entry> issues = issues_for(post, name, reported);
    if (!issues.empty()) reader.reported = issues.back().number;
    for (const Entry& entry : issues) {
        const bool was_missing = contains(entry.missing, name);
        const std::string stand_in =
            contains(by_computer, name)
                ? "No sheet came from you that could be played, so the computer wrote one.\n"
            : was_missing ? "No sheet came from you that could be played, so your pre-filled one was played.\n"
                          : "";
        const bool is_last = &entry == &issues.back();
        post.write_to(player, {.subject = reported ? report_subject(post, player, entry)
                                                   : report_subject(post, player,
                                                                    {.number = entry.number,
                                                                     .kind = EntryKind::Seat,
                                                                     .turn = post.world().turn + 1}),
                               .text = is_last ? stand_in + deadline_notice(post) : "",
                               .report = entry.number,
                               .has_history = !reported && post.world().turn > 0});
    }
}

// After a correction, whoever has sent a sheet is given time to think again, and no deadline is brought forward.
void begin_wait(Correspondence& post) {
    Postbag& bag = post.bag();
    const World& world = post.world();
    const bool is_same_turn =
        std::exchange(bag.turn, world.turn) == world.turn && !post.game().journal().is_paused() && !world.result;
    bag.opened = post.now();
    bag.done.clear();
    for (Correspondent& each : bag.correspondents) {
        const auto player = find_player(*world.setting, each.player);
        each.mending =
            is_same_turn && player && post.game().journal().has_sheet(*player) && !post.game().journal().is_paused()
                ? std::optional(post.now())
                : std::nullopt;
    }
    const std::optional<Instant> usual = usual_deadline(post);
    set_deadline(post, is_same_turn && usual ? std::max(usual, bag.deadline) : usual);
    if (post.game().journal().is_over())
        post.tell_umpire("The battle has ended", fmt::format("It ended with turn {}. `galloper report after-action "
                                                             "-o battle.html` lifts the fog for both sides.",
                                                             world.turn));
    if (!world.result && !post.game().journal().is_paused() && contains(world.couriers, true, &Courier::held))
        post.tell_umpire("Dispatches are held for you",
                         "`galloper dispatches` lists them, and passes or stops each.");
}

}  // namespace

void open_turn(Correspondence& post, const Names& by_computer) {
    Postbag& bag = post.bag();
    const World& world = post.world();
    const int opening = post.game().journal().last().opening;
    if (bag.opening != opening) {
        if (!bag.owed.empty()) withdraw_undone_reports(post, bag.opening);
        bag.opening = opening;
        begin_wait(post);
    } else if (!world.result && bag.deadline.has_value() == post.schedule().due.empty()) {
        move_deadline(post, usual_deadline(post), "The umpire has changed the deadlines.");
    }
    for (const PlayerId id : world.players.ids()) owe_reports(post, id, by_computer);
}

std::string deadline_notice(const Correspondence& post) {
    const Schedule& schedule = post.schedule();
    if (post.world().result) return "";
    if (post.bag().hold != Hold::None) return "The game is paused. You can still send a sheet.";
    if (!post.bag().deadline) return "There is no deadline. The turn is played when every sheet is in.";
    if (contains(post.bag().done, "overdue"))
        return fmt::format("The deadline was {}. The game is waiting for the missing sheets, or for the umpire.",
                           post.bag().deadline_text);
    const std::string early =
        schedule.early
            ? fmt::format(" Once every sheet is in, the turn is played {}.",
                          *schedule.early == 0 ? "at once" : duration_text(*schedule.early) + " after the last")
            : "";
    const std::string_view if_missed =
        schedule.missed != Missed::Wait && post.game().journal().is_paused()
            ? " If yours has not come, your standing lists are used."
        : schedule.missed == Missed::Prefilled ? " If yours has not come, your pre-filled sheet is played."
        : schedule.missed == Missed::Computer  ? " If yours has not come, the computer writes one for you."
                                               : "";
    return fmt::format("Sheets for {} are due by {}.{}{}", post.open_turn(), post.bag().deadline_text, if_missed,
                       early);
}

void move_deadline(Correspondence& post, std::optional<Instant> deadline, const std::string& why) {
    set_deadline(post, deadline);
    post.write_to_all(
        fmt::format("{}: {}", capitalised(post.open_turn()), deadline ? "a new deadline" : "no deadline"),
        why + "\n\n" + deadline_notice(post));
}

Instant deadline_extended_by(const Correspondence& post, Seconds duration) {
    return later_by(post.schedule().zone, std::max(post.bag().deadline.value(), post.now()), duration);
}

void allow_for_delay(Correspondence& post, const Owed& sent) {
    const std::optional<Instant> deadline = post.bag().deadline;
    const bool was_delayed = post.now() - sent.time > one_hour && sent.answers.empty() && post.is_latest(sent);
    const auto player = find_player(*post.world().setting, sent.player);
    if (was_delayed && deadline && *deadline - post.now() < post.schedule().at_least / 2 &&
        post.bag().hold == Hold::None && contains(post.game().journal().awaited(), player))
        move_deadline(post, usual_deadline(post), "A report was held up in the post.");
}

void pause_game(Correspondence& post) {
    post.bag().hold = Hold::Umpire;
    post.write_to_all(
        "The game is paused",
        "The umpire has paused the game. You can still send a sheet, and will be told when it goes on.");
}

void resume_game(Correspondence& post) {
    Postbag& bag = post.bag();
    // Nothing that was timed by a wrong clock is kept.
    const bool trusts_deadline = std::exchange(bag.hold, Hold::None) == Hold::Umpire;
    bag.opened = post.now();
    for (Correspondent& each : bag.correspondents) each.written = std::min(each.written, post.now());
    if (bag.opening != post.game().journal().last().opening) return open_turn(post);
    const std::optional<Instant> usual = usual_deadline(post);
    set_deadline(post, trusts_deadline && usual ? std::max(usual, bag.deadline) : usual);
    post.write_to_all("The game goes on", deadline_notice(post));
}

}  // namespace galloper
