#include "hosting/umpire_actions.hpp"

#include <fmt/core.h>

#include "game/find_by_name.hpp"
#include "hosting/answer_request.hpp"
#include "hosting/deadlines.hpp"
#include "hosting/timekeeping.hpp"

namespace galloper::hosting {
namespace {

// A change returns the message for its commit.
using PartChange = std::function<Checked<std::string>()>;

// The change is refused only if every part refuses it.
Checked<std::string> change_parts(HostedGame& hosted, const Strings& parts, const PartChange& change) {
    Diagnostics refusal;
    Strings notices;
    hosted.in_parts(parts, [&] {
        const Checked<std::string> message = change();
        if (!message) return static_cast<void>(refusal = message.error());
        hosted.commit(*message);
        const std::string& title = hosted.world().setting->title;
        notices.push_back((title.empty() ? "" : "\n" + title + ": ") + deadline_notice(hosted));
    });
    if (notices.empty()) return refuse(refusal);
    return join(notices, "");
}

Checked<std::string> change_running_parts(HostedGame& hosted, const Strings& parts, const PartChange& change) {
    return change_parts(hosted, parts, [&]() -> Checked<std::string> {
        const Setting& setting = *hosted.world().setting;
        if (!hosted.world().result) return change();
        return refuse({hosted.game().folder()},
                      fmt::format("the {} ended with {} {}", setting.title.empty() ? "game" : "battle",
                                  turn_word(setting), hosted.world().turn),
                      "It has no more deadlines.");
    });
}

// The map comes last, since a battle that has had no letters yet takes its hold from the map.
Strings whole_game(const game::Game& game) {
    Strings parts = game.journal().last().battles;
    parts.emplace_back();
    return parts;
}

Checked<Instant> deadline_meant(const HostedGame& hosted, const std::string& by_or_until, bool force) {
    constexpr int most_days = 90;
    const Origin origin{hosted.game().folder()};
    const std::string& zone = hosted.schedule().zone;
    const std::optional<Seconds> duration = parse_duration(by_or_until);
    const std::optional<Instant> deadline =
        duration ? deadline_extended_by(hosted, *duration) : parse_local_time(zone, by_or_until);
    if (!deadline || (!duration && by_or_until.find(':') == npos))
        return refuse(origin, fmt::format("`{}` is neither a length of time, nor a date and a time", by_or_until),
                      "Write it like `2 days` or `2027-03-05 20:00`.");
    if (*deadline <= hosted.now())
        return refuse(origin, local_text(zone, *deadline) + " has passed", "Give a later time.");
    if (!force && *deadline - hosted.now() > most_days * one_day)
        return refuse(origin, fmt::format("{} is more than {} days away", local_text(zone, *deadline), most_days),
                      "If you do mean that, add `--force`. For a long break, `galloper pause` stops the clock.");
    return *deadline;
}

}  // namespace

Checked<std::string> send_report_again(HostedGame& hosted, const std::string& player) {
    const Origin origin{hosted.game().folder()};
    return change_parts(hosted, hosted.game().parts_in_play(player), [&]() -> Checked<std::string> {
        const Checked<PlayerId> id = game::player_called(*hosted.world().setting, {player, origin});
        if (!id) return refuse(id.error());
        if (hosted.game().occupant(*id).email.empty())
            return refuse(origin, hosted.name_of(*id) + " has no address",
                          fmt::format("Give one with `galloper player address {} ADDRESS`.", hosted.name_of(*id)));
        open_turn(hosted);
        resend_report(hosted, *id, "");
        return fmt::format("Owe {} the report again", hosted.name_of(*id));
    });
}

Checked<std::string> pause_deadlines(HostedGame& hosted) {
    return change_running_parts(hosted, whole_game(hosted.game()), [&]() -> Checked<std::string> {
        if (hosted.host_state().hold != store::DeadlineHold::None)
            return refuse({hosted.game().folder()}, "the game is already paused",
                          "`galloper resume` goes on with it.");
        pause_game(hosted);
        return "Pause the game";
    });
}

Checked<std::string> resume_deadlines(HostedGame& hosted) {
    return change_parts(hosted, whole_game(hosted.game()), [&]() -> Checked<std::string> {
        if (hosted.host_state().hold == store::DeadlineHold::None)
            return refuse({hosted.game().folder()}, "the game is not paused",
                          "`galloper extend` moves its deadline.");
        trust_clock(hosted);
        resume_game(hosted);
        return "Resume the game";
    });
}

Checked<std::string> extend_deadline(HostedGame& hosted, const std::string& battle, const std::string& by_or_until,
                                     bool force) {
    const Origin origin{hosted.game().folder()};
    Strings parts = hosted.game().parts_in_play();
    if (!battle.empty() && hosted.world().theatre) {
        const Checked<std::string> part = hosted.game().battle_called(battle);
        if (!part) return refuse(part.error());
        parts = {*part};
    }
    return change_running_parts(hosted, parts, [&]() -> Checked<std::string> {
        if (hosted.host_state().hold != store::DeadlineHold::None)
            return refuse(origin, "the game is paused", "Use `galloper resume` first.");
        open_turn(hosted);
        if (!hosted.game().journal().is_open())
            return refuse(origin, "a battle on the club's table has no deadline",
                          "It waits for `galloper result`.");
        if (!hosted.host_state().deadline)
            return refuse(origin, "this game has no deadlines",
                          "Add `deadlines` to mail.yaml, with `zone` and `due`.");
        return deadline_meant(hosted, by_or_until, force).map([&](Instant deadline) {
            move_deadline(hosted, deadline, "The umpire has moved the deadline.");
            return std::string("Move the deadline");
        });
    });
}

}  // namespace galloper::hosting
