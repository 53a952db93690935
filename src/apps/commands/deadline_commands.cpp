#include <fmt/core.h>

#include "apps/commands/mail_commands.hpp"
#include "channels/mail/mail_settings.hpp"
#include "hosting/umpire_actions.hpp"

namespace galloper::apps {
namespace {

Exit change_game(const Session& session, const std::function<Checked<std::string>(hosting::HostedGame&)>& change) {
    Checked<hosting::HostedGame> hosted = channels::open_hosted(session.context());
    if (!hosted) return session.refused(hosted.error());
    return session.print(change(*hosted).map([](const std::string& notice) {
        return fmt::format("The next `galloper tick` sends the news. {}\n", notice);
    }));
}

}  // namespace

Exit resend_command(const Session& session, const std::string& player) {
    return change_game(session,
                       [&](hosting::HostedGame& hosted) { return hosting::send_report_again(hosted, player); });
}

Exit pause_command(const Session& session) {
    return change_game(session, hosting::pause_deadlines);
}

Exit resume_command(const Session& session) {
    return change_game(session, hosting::resume_deadlines);
}

Exit extend_command(const Session& session, const std::string& by_or_until, bool force) {
    return change_game(session, [&](hosting::HostedGame& hosted) {
        return hosting::extend_deadline(hosted, session.battle, by_or_until, force);
    });
}

}  // namespace galloper::apps
