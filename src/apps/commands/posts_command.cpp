#include <fmt/core.h>

#include "apps/commands/commands.hpp"
#include "apps/commands/write_output.hpp"
#include "game/actions/status.hpp"

namespace galloper::apps {
namespace {

// The posts of one reader go in a folder of their own, so that none is sent to another by a slip.
Checked<void> write_posts_for(const Session& session, const std::string& viewer, const std::string& folder,
                              report::ReportOptions options) {
    for (const report::Format format : {options.format, report::Format::Png}) {
        options.format = format;
        const ReportArguments arguments{{.viewer = viewer, .options = options}, folder + "/"};
        const Checked<game::PrintedReport> report = game::report_for(session.context(), arguments);
        if (!report) return refuse(report.error());
        write_parts(session, report->parts, arguments, fmt::format("{}-{}", report->viewer, report->moment));
    }
    return {};
}

}  // namespace

// A pause, or a turn of a campaign's battle, has no public post.
Exit posts_command(const Session& session, const std::string& folder, const report::ReportOptions& options) {
    const Checked<game::GameStatus> status = game::status_of(session.context());
    if (!status) return session.refused(status.error());
    std::vector<game::PartStatus> parts = status->battles;
    if (parts.empty()) parts.push_back(*status);
    const game::PartOfPlay& state = status->state;
    Checked<void> written;
    for (const game::PartStatus& part : parts) {
        Session in_part = session;
        in_part.battle = part.state.setting->title;
        for (const game::PlayerStatus& player : part.players) {
            const bool has_news =
                !part.state.is_paused() || contains(part.state.last_entry.asked, player.seat.name);
            if (written && has_news && player.sheet != game::SheetState::Computer)
                written = write_posts_for(in_part, player.seat.name, fmt::format("{}/{}", folder, player.seat.name),
                                          options);
        }
    }
    if (written && !state.is_paused())
        written =
            write_posts_for(session, std::string(spectator), fmt::format("{}/{}", folder, spectator), options);
    if (!written) return session.refused(written.error());
    if (options.forum == report::Forum::Discourse)
        session.err(
            "Anybody can fetch an upload from a Discourse forum by its address, so leave out the players' "
            "pictures.\n");
    return session.print(fmt::format("Send each player what is in their own folder, in private.{}\n",
                                     state.is_paused() ? "" : " Post the spectator's in public."));
}

}  // namespace galloper::apps
