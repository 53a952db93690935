#include <fmt/core.h>

#include "core/text.hpp"
#include "host/roll.hpp"
#include "post/commands.hpp"
#include "post/deadlines.hpp"
#include "post/replies.hpp"
#include "post/timekeeping.hpp"

namespace galloper {
namespace {

using Ruling = std::function<Checked<std::string>(Correspondence&)>;

// The ruling gives its commit's message.
Exit rule(const Session& session, const Ruling& ruling) {
    Checked<Correspondence> post = Correspondence::open(session.game, session);
    const Checked<std::string> message = post.and_then(ruling);
    if (!message) return session.refused(message.error());
    post->commit(*message);
    session.out(fmt::format("The next `galloper tick` sends the news. {}\n", deadline_notice(*post)));
    return Exit::Done;
}

Exit rule_in_play(const Session& session, const Ruling& ruling) {
    return rule(session, [&](Correspondence& post) -> Checked<std::string> {
        if (post.world().result)
            return refuse({session.game}, fmt::format("the game ended with turn {}", post.world().turn),
                          "It has no more deadlines.");
        return ruling(post);
    });
}

}  // namespace

Exit resend_command(const Session& session, const std::string& player) {
    return rule(session, [&](Correspondence& post) -> Checked<std::string> {
        const Checked<PlayerId> id = player_called(*post.world().setting, {player, {session.game}});
        if (!id) return refuse(id.error());
        if (post.world().players[*id].email.empty())
            return refuse({session.game}, post.name_of(*id) + " has no address",
                          fmt::format("Give one with `galloper player address {} ADDRESS`.", post.name_of(*id)));
        open_turn(post);
        resend_report(post, *id, "");
        return fmt::format("Owe {} the report again", post.name_of(*id));
    });
}

Exit pause_command(const Session& session) {
    return rule_in_play(session, [&](Correspondence& post) -> Checked<std::string> {
        if (post.bag().hold != Hold::None)
            return refuse({session.game}, "the game is already paused", "`galloper resume` goes on with it.");
        pause_game(post);
        return "Pause the game";
    });
}

Exit resume_command(const Session& session) {
    return rule(session, [&](Correspondence& post) -> Checked<std::string> {
        if (post.bag().hold == Hold::None)
            return refuse({session.game}, "the game is not paused", "`galloper extend` moves its deadline.");
        trust_clock(post);
        resume_game(post);
        return "Resume the game";
    });
}

Exit extend_command(const Session& session, const std::string& by_or_until) {
    return rule_in_play(session, [&](Correspondence& post) -> Checked<std::string> {
        if (post.bag().hold != Hold::None)
            return refuse({session.game}, "the game is paused", "Use `galloper resume` first.");
        open_turn(post);
        if (!post.bag().deadline)
            return refuse({session.game}, "this game has no deadlines",
                          "Add `deadlines` to mail.yaml, with `zone` and `due`.");
        const std::optional<Seconds> duration = parse_duration(by_or_until);
        const std::optional<Instant> deadline =
            duration ? deadline_extended_by(post, *duration) : parse_local_time(post.schedule().zone, by_or_until);
        if (!deadline || (!duration && by_or_until.find(':') == nowhere))
            return refuse({session.game},
                          fmt::format("`{}` is neither a length of time, nor a date and a time", by_or_until),
                          "Write it like `2 days` or `2027-03-05 20:00`.");
        if (*deadline <= post.now())
            return refuse({session.game}, local_text(post.schedule().zone, *deadline) + " has passed",
                          "Give a later time.");
        move_deadline(post, deadline, "The umpire has moved the deadline.");
        return "Move the deadline";
    });
}

}  // namespace galloper
