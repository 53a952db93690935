#include "hosting/tick.hpp"

#include <fmt/core.h>

#include "game/actions/upkeep.hpp"
#include "hosting/outbox.hpp"
#include "hosting/timekeeping.hpp"
#include "io/system/run_program.hpp"

namespace galloper::hosting {
namespace {

constexpr Seconds time_for_a_push = 600;

// The git program does the pushing, since it knows the umpire's SSH keys and credentials.
io::ProgramResult push(const HostedGame& hosted, const std::string& option) {
    const std::string remote = replace_all(hosted.settings().backup, "GAME", hosted.world().setting->game);
    return io::run_program({"env", "GIT_TERMINAL_PROMPT=0", "git", "-C", hosted.game().folder(), "push", option,
                            "--tags", "--", remote, "HEAD"},
                           "", time_for_a_push);
}

// Every change is pushed, so that a restored game has each sheet and each new player. Returns false on a failure.
bool back_up(Host& host, HostedGame& hosted) {
    const std::string mark = fmt::format("{} {}", hosted.game().head().hex, hosted.settings().backup);
    if (hosted.settings().backup.empty() || hosted.memo("pushed") == mark) return true;
    const io::ProgramResult pushed = push(hosted, "--quiet");
    if (pushed.succeeded) {
        hosted.set_memo("pushed", mark);
        return true;
    }
    host.report_failure(fmt::format("{} is not backed up: {}", hosted.game().folder(), pushed.complaint));
    if (hosted.host_state().once("not backed up"))
        hosted.tell_umpire("The backup has failed",
                           pushed.complaint + "\n\nThe game goes on, and it will be tried at every tick.");
    hosted.commit("Note that the backup has failed");
    return false;
}

}  // namespace

void tick(Host& host, Channel& channel) {
    const InboxState inbox = channel.fetch(host);
    for (const std::string& folder : host.game_folders()) {
        host.with_game(folder, [&](HostedGame& hosted) {
            host.say(folder, keep_time(hosted, host.has_unread(folder) ? InboxState::Unread : inbox));
        });
    }
    // A slow server comes after every turn has been played, and a slow backup after every letter has gone.
    OutboxSender sender(host, channel);
    const auto send = [&](HostedGame& hosted) { sender.send_for(hosted, OutboxSender::Scope::Everything); };
    for (const std::string& folder : host.game_folders()) host.with_game(folder, send);
    for (const std::string& folder : host.game_folders()) {
        host.with_game(folder, [&](HostedGame& hosted) {
            if (!back_up(host, hosted)) send(hosted);
        });
    }
    host.forget_mended_games();
    sender.finish();
    // A timer would kill a process left in the background, so games are packed here, once that holds nothing up.
    host.unlock();
    for (const std::string& folder : host.game_folders()) game::pack_if_due(folder, host.sink(), {});
}

void send_replies(Host& host, Channel& channel) {
    OutboxSender sender(host, channel);
    for (const std::string& folder : host.game_folders())
        host.with_game(folder, [&](HostedGame& hosted) { sender.send_for(hosted, OutboxSender::Scope::Replies); });
    sender.finish();
}

void try_backup(Host& host, const HostedGame& hosted) {
    if (hosted.settings().backup.empty()) return;
    const std::string& folder = hosted.game().folder();
    const io::ProgramResult pushed = push(hosted, "--dry-run");
    pushed.succeeded ? host.say(folder, "The backup can be reached.")
                     : host.report_failure(fmt::format("{} cannot be backed up: {}", folder, pushed.complaint));
}

}  // namespace galloper::hosting
