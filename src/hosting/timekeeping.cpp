#include "hosting/timekeeping.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "game/find_by_name.hpp"
#include "hosting/deadlines.hpp"

namespace galloper::hosting {
namespace {

constexpr Seconds longest_silence = 60 * one_day;

std::string tick_memo(const HostedGame& hosted) {
    return "tick" + replace_all(hosted.game().part(), "/", ".");
}

class Timekeeper {
public:
    Timekeeper(HostedGame& hosted, InboxState inbox)
        : hosted_(hosted),
          host_state_(hosted.host_state()),
          schedule_(hosted.schedule()),
          now_(hosted.now()),
          inbox_(inbox) {}

    std::string keep() {
        const game::Journal& journal = hosted_.game().journal();
        if (host_state_.hold == store::DeadlineHold::None && journal.is_open()) check_clock();
        if (host_state_.hold != store::DeadlineHold::Clock) open_turn(hosted_);
        if (host_state_.hold == store::DeadlineHold::None && journal.is_open()) watch_turn();
        if (host_state_.hold == store::DeadlineHold::None && hosted_.world().result &&
            !hosted_.game().journal().is_over())
            open_next_battle();
        hosted_.commit("Owe the letters that are due");
        trust_clock(hosted_);
        return std::move(said_);
    }

private:
    // A clock that is wrong and a machine that has been off look the same, and both need the umpire. A game with no
    // deadlines can come to no harm from either.
    void check_clock() {
        if (!host_state_.turn || (!host_state_.deadline && schedule_.due.empty())) return;
        const Instant last = parse_instant(hosted_.memo(tick_memo(hosted_))).value_or(host_state_.opened);
        const bool slept_through = host_state_.opening == hosted_.game().journal().last().opening &&
                                   host_state_.deadline && now_ - last > one_day &&
                                   now_ - *host_state_.deadline > schedule_.grace + one_day;
        if (last - now_ <= one_hour && now_ - last <= longest_silence && !slept_through) return;
        host_state_.hold = store::DeadlineHold::Clock;
        tell_umpire(
            "The clock has jumped, and the game is paused",
            fmt::format(
                "The last tick was at {}, and this one is at {}. Either the clock is wrong, or the "
                "machine has been off. Once the clock is right, `galloper resume` sets a new deadline and goes on.",
                iso_text(last), iso_text(now_)));
    }

    void watch_turn() {
        const std::vector<PlayerId> awaited = hosted_.game().journal().awaited();
        const bool is_overdue = host_state_.deadline && now_ >= *host_state_.deadline + schedule_.grace;
        if (inbox_ == InboxState::Unread) {
            if (is_overdue && host_state_.once("deaf"))
                tell_umpire(capitalised(hosted_.open_turn()) + " is waiting for the mailbox",
                            "The deadline has passed, but not all the mail can be read, and there may be a sheet "
                            "in it. `galloper mail test` says why.");
        } else if (awaited.empty()) {
            if (is_ready_to_play(is_overdue)) play({});
        } else if (!is_overdue) {
            remind(awaited);
        } else if (!contains(host_state_.done, "overdue")) {
            const std::string why = reason_to_wait(awaited);
            why.empty() ? play(awaited) : wait_for(awaited, why);
        }
    }

    // With every sheet in, the turn is played once nobody has sent another for long enough. A player whose later
    // sheet was refused has a day to mend it.
    [[nodiscard]] bool is_ready_to_play(bool is_overdue) const {
        const Instant entered = hosted_.game().journal().last().time;
        const Instant latest = entered > now_ ? host_state_.opened : std::max(host_state_.opened, entered);
        const auto was_just_refused = [&](const store::Correspondent& each) {
            return each.refused_at && std::abs(now_ - *each.refused_at) < one_day;
        };
        return is_overdue ||
               (schedule_.early && std::ranges::none_of(host_state_.correspondents, was_just_refused) &&
                (*schedule_.early == 0 || now_ >= latest + *schedule_.early));
    }

    [[nodiscard]] std::string reason_to_wait(const std::vector<PlayerId>& awaited) const {
        const battle::World& world = hosted_.world();
        const auto playing = std::ranges::count_if(
            world.players.ids(), [&](PlayerId id) { return battle::has_orders_to_give(world, id); });
        if (schedule_.missed == MissedPolicy::Wait) return "This game is set to wait for every sheet.";
        if (std::ssize(awaited) * 2 > playing)
            return "Most of the players are missing, so something may be wrong with the mail.";
        if (std::ranges::any_of(awaited, [&](PlayerId id) { return hosted_.awaits_report(id); }))
            return "A report has not been delivered.";
        return std::ranges::any_of(awaited, [&](PlayerId id) { return hosted_.has_delivery_trouble(id); })
                   ? "A letter has bounced, or a message could not be read."
                   : "";
    }

    void wait_for(const std::vector<PlayerId>& awaited, const std::string& why) {
        host_state_.once("overdue");
        tell_umpire(fmt::format("{} is waiting for {}", capitalised(hosted_.open_turn()),
                                list_with(game::names_of(hosted_.world(), awaited), "and")),
                    fmt::format("The deadline was {}. {} The turn will be played when every sheet is in.\n\n"
                                "galloper extend 2 days   sets a new deadline\n"
                                "galloper run --force     plays the pre-filled sheets\n"
                                "galloper autoplay        has the computer write them",
                                host_state_.deadline_text, why));
        for (const PlayerId id : awaited)
            prompt(id, "is waiting for you",
                   fmt::format("The deadline was {}, and no sheet has come from you. Please send one.",
                               host_state_.deadline_text));
    }

    void remind(const std::vector<PlayerId>& awaited) {
        if (!host_state_.deadline || !schedule_.remind) return;
        const Instant when = *host_state_.deadline + -*schedule_.remind;
        if (now_ < when || when <= host_state_.opened || !host_state_.once("reminded")) return;
        for (const PlayerId id : awaited)
            prompt(id, "is nearly due", "No sheet has come from you yet.\n" + deadline_notice(hosted_));
    }

    // The report goes again, in case the first was lost.
    void prompt(PlayerId player, std::string_view news, const std::string& text) {
        if (!hosted_.awaits_report(player))
            hosted_.write_to(player, {.subject = fmt::format("{} {}", capitalised(hosted_.open_turn(player)), news),
                                      .text = text,
                                      .report = hosted_.entry()});
    }

    void play(const std::vector<PlayerId>& awaited) {
        game::Game& game = hosted_.game();
        const std::vector<PlayerId> by_computer =
            schedule_.missed == MissedPolicy::Computer && !game.journal().is_paused() ? awaited
                                                                                      : std::vector<PlayerId>();
        for (const PlayerId id : by_computer) game.stage_computer_sheet(id, now_);
        const std::string turn = hosted_.open_turn();
        const std::string pause = game.journal().last().pause;
        game.stage_turn(now_);
        open_turn(hosted_, game::names_of(game.world(), by_computer));
        said_ += fmt::format("Played {}{}{}.\n", turn, game.part().empty() ? "" : " of a battle",
                             game.journal().is_paused() ? " as far as " + game.journal().last().pause : "");
        if (awaited.empty()) return;
        const std::string missing = list_with(game::names_of(game.world(), awaited), "or");
        if (!pause.empty())
            return tell_umpire(fmt::format("{} went on from {} without {}", capitalised(turn), pause, missing),
                               "The standing lists were used for anyone who was missing.");
        tell_umpire(fmt::format("{} was {} without {}", capitalised(turn),
                                game.journal().is_paused() ? "begun" : "played", missing),
                    by_computer.empty() ? "The pre-filled sheet was played for anyone who was missing."
                                        : "The computer wrote for anyone who was missing.");
    }

    void open_next_battle() {
        hosted_.game().stage_turn(now_);
        open_turn(hosted_);
        said_ += fmt::format("Opened {}.\n", hosted_.world().setting->name);
    }

    void tell_umpire(const std::string& subject, const std::string& text) {
        hosted_.tell_umpire(subject, text);
        said_ += subject + ".\n";
    }

    HostedGame& hosted_;
    store::HostState& host_state_;
    const Schedule& schedule_;
    Instant now_;
    InboxState inbox_;
    std::string said_;
};

}  // namespace

std::string keep_time(HostedGame& hosted, InboxState inbox) {
    std::string said;
    hosted.in_every_part([&] { said += Timekeeper(hosted, inbox).keep(); });
    return said;
}

void trust_clock(const HostedGame& hosted) {
    hosted.set_memo(tick_memo(hosted), iso_text(hosted.now()));
}

}  // namespace galloper::hosting
