#include "post/timekeeping.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"
#include "host/roll.hpp"
#include "post/deadlines.hpp"

namespace galloper {
namespace {

constexpr Seconds longest_silence = 60 * one_day;

class Timekeeper {
public:
    Timekeeper(Correspondence& post, Inbox inbox)
        : post_(post), bag_(post.bag()), schedule_(post.schedule()), now_(post.now()), inbox_(inbox) {}

    std::string keep() {
        if (bag_.hold == Hold::None && !post_.world().result) check_clock();
        if (bag_.hold != Hold::Clock) open_turn(post_);
        if (bag_.hold == Hold::None && !post_.world().result) watch_turn();
        if (bag_.hold == Hold::None && post_.world().result && !post_.game().journal().is_over())
            open_next_battle();
        post_.commit("Owe the letters that are due");
        trust_clock(post_);
        return std::move(said_);
    }

private:
    // A clock that is wrong and a machine that has been off look the same, and both need the umpire.
    void check_clock() {
        if (!bag_.turn) return;
        const Instant last = parse_instant(post_.memo("tick")).value_or(bag_.opened);
        const bool slept_through = bag_.opening == post_.game().journal().last().opening && bag_.deadline &&
                                   now_ - last > one_day && now_ - *bag_.deadline > schedule_.grace + one_day;
        if (last - now_ <= one_hour && now_ - last <= longest_silence && !slept_through) return;
        bag_.hold = Hold::Clock;
        tell_umpire(
            "The clock has jumped, and the game is paused",
            fmt::format(
                "The last tick was at {}, and this one is at {}. Either the clock is wrong, or the "
                "machine has been off. Once the clock is right, `galloper resume` sets a new deadline and goes on.",
                iso_text(last), iso_text(now_)));
    }

    void watch_turn() {
        const std::vector<PlayerId> awaited = post_.game().journal().awaited();
        const bool is_overdue = bag_.deadline && now_ >= *bag_.deadline + schedule_.grace;
        if (inbox_ == Inbox::Unread) {
            if (is_overdue && bag_.once("deaf"))
                tell_umpire(capitalised(post_.open_turn()) + " is waiting for the mailbox",
                            "The deadline has passed, but not all the mail can be read, and there may be a sheet "
                            "in it. `galloper mail test` says why.");
        } else if (awaited.empty()) {
            if (is_ripe(is_overdue)) play({});
        } else if (!is_overdue) {
            remind(awaited);
        } else if (!contains(bag_.done, "overdue")) {
            const std::string why = reason_to_wait(awaited);
            why.empty() ? play(awaited) : wait_for(awaited, why);
        }
    }

    // Every sheet is in, and nobody has changed their mind for long enough. One who tried to, and was refused, has
    // a day.
    [[nodiscard]] bool is_ripe(bool is_overdue) const {
        const Instant entered = post_.game().journal().last().time;
        const Instant latest = entered > now_ ? bag_.opened : std::max(bag_.opened, entered);
        const auto is_mending = [&](const Correspondent& each) {
            return each.mending && std::abs(now_ - *each.mending) < one_day;
        };
        return is_overdue || (schedule_.early && std::ranges::none_of(bag_.correspondents, is_mending) &&
                              (*schedule_.early == 0 || now_ >= latest + *schedule_.early));
    }

    [[nodiscard]] std::string reason_to_wait(const std::vector<PlayerId>& awaited) const {
        const World& world = post_.world();
        const auto playing =
            std::ranges::count_if(world.players.ids(), [&](PlayerId id) { return has_orders_to_give(world, id); });
        if (schedule_.missed == Missed::Wait) return "This game is set to wait for every sheet.";
        if (std::ssize(awaited) * 2 > playing)
            return "Most of the players are missing, so something may be wrong with the mail.";
        if (std::ranges::any_of(awaited, [&](PlayerId id) { return post_.awaits_report(id); }))
            return "A report has not been delivered.";
        return std::ranges::any_of(awaited,
                                   [&](PlayerId id) { return contains(bag_.done, "bounced " + post_.name_of(id)); })
                   ? "A letter has bounced."
                   : "";
    }

    void wait_for(const std::vector<PlayerId>& awaited, const std::string& why) {
        bag_.once("overdue");
        tell_umpire(fmt::format("{} is waiting for {}", capitalised(post_.open_turn()),
                                list_with(names_of(post_.world(), awaited), "and")),
                    fmt::format("The deadline was {}. {} The turn will be played when every sheet is in.\n\n"
                                "galloper extend 2 days   sets a new deadline\n"
                                "galloper run --force     plays the pre-filled sheets\n"
                                "galloper autoplay        has the computer write them",
                                bag_.deadline_text, why));
        for (const PlayerId id : awaited)
            prompt(id, "is waiting for you",
                   fmt::format("The deadline was {}, and no sheet has come from you. Please send one.",
                               bag_.deadline_text));
    }

    void remind(const std::vector<PlayerId>& awaited) {
        if (!bag_.deadline || !schedule_.remind) return;
        const Instant when = *bag_.deadline + -*schedule_.remind;
        if (now_ < when || when <= bag_.opened || !bag_.once("reminded")) return;
        for (const PlayerId id : awaited)
            prompt(id, "is nearly due", "No sheet has come from you yet.\n" + deadline_notice(post_));
    }

    // The report goes again, in case the first was lost.
    void prompt(PlayerId player, std::string_view news, const std::string& text) {
        if (!post_.awaits_report(player))
            post_.write_to(player, {.subject = fmt::format("{} {}", capitalised(post_.open_turn(player)), news),
                                    .text = text,
                                    .report = post_.entry()});
    }

    void play(const std::vector<PlayerId>& awaited) {
        Game& game = post_.game();
        const std::vector<PlayerId> by_computer =
            schedule_.missed == Missed::Computer && !game.journal().is_paused() ? awaited : std::vector<PlayerId>();
        for (const PlayerId id : by_computer) game.stage_own_sheet(id, computer_sheet_of(game.world(), id), now_);
        const std::string turn = post_.open_turn();
        const std::string pause = game.journal().last().pause;
        game.stage_turn(now_);
        open_turn(post_, names_of(game.world(), by_computer));
        said_ += fmt::format("Played {}{}.\n", turn,
                             game.journal().is_paused() ? " as far as " + game.journal().last().pause : "");
        if (awaited.empty()) return;
        const std::string missing = list_with(names_of(game.world(), awaited), "or");
        if (!pause.empty())
            return tell_umpire(fmt::format("{} went on from {} without {}", capitalised(turn), pause, missing),
                               "The standing lists were used for anyone who was missing.");
        tell_umpire(fmt::format("{} was {} without {}", capitalised(turn),
                                game.journal().is_paused() ? "begun" : "played", missing),
                    by_computer.empty() ? "The pre-filled sheet was played for anyone who was missing."
                                        : "The computer wrote for anyone who was missing.");
    }

    void open_next_battle() {
        post_.game().stage_turn(now_);
        open_turn(post_);
        said_ += fmt::format("Opened {}.\n", post_.world().setting->name);
    }

    void tell_umpire(const std::string& subject, const std::string& text) {
        post_.tell_umpire(subject, text);
        said_ += subject + ".\n";
    }

    Correspondence& post_;
    Postbag& bag_;
    const Schedule& schedule_;
    Instant now_;
    Inbox inbox_;
    std::string said_;
};

}  // namespace

std::string keep_time(Correspondence& post, Inbox inbox) {
    return Timekeeper(post, inbox).keep();
}

void trust_clock(const Correspondence& post) {
    post.set_memo("tick", iso_text(post.now()));
}

}  // namespace galloper
