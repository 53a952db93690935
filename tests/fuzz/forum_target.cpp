// The target for the replies of Discord and Discourse. They come through libcurl, from a stand-in for the service.

#include <cstdlib>

#include "channels/forums/read_messages.hpp"
#include "inputs.hpp"
#include "scratch_games.hpp"
#include "scripted_service.hpp"
#include "targets.hpp"

namespace galloper::fuzz {
namespace {

constexpr const char* player = "south";

channels::ForumAccount stand_in_account() {
    constexpr const char* variable = "GALLOPER_FUZZ_SECRET";
    setenv(variable, "hush", 0);
    return {"http://localhost", "galloper", channels::Credential{.variable = variable}, "7"};
}

// The first player's seat is moved to the service, and his messages are answered in a copy of the game.
void read_messages(channels::ForumService& service, const channels::ForumAccount& account, const std::string& club,
                   const std::string& address, bool is_public) {
    const std::string folder = copy_of_game("wall", club);
    if (game::Game game = game::Game::open(folder, game::Access::Write).value();
        game.stage_seat_change({store::SeatChangeKind::Address, player, address}, now))
        game.commit();
    std::string log;
    hosting::Host host(
        {club, now, {[&](std::string_view text) { log += text; }}}, [](std::string_view /*news*/) {},
        "umpire@localhost", [](const std::string& /*folder*/) { return hosting::HostSettings(); });
    host.add_game(folder);
    channels::ForumThreads threads(service, account, folder, "wall");
    is_public ? channels::read_public_messages(host, threads, folder, game::service_of(address))
              : channels::read_private_messages(host, threads, host.seats().at(0));
    ensure(!host.has_failed(), log);
}

void post_twice(channels::ForumThreads threads, const std::string& to, const std::string& address) {
    const std::string mark = "abcdef-0123456789";
    const channels::ForumPost post{"A report\n\n" + mark, {{"map.png", "picture"}}, mark, to == player};
    threads.post_once(to, address, post);
    threads.post_once(to, address, post);
}

}  // namespace

// The first line is the service and a job: `login`, `post`, `bulletin`, `private` or `public`. The rest is the
// replies in order, with form feeds between them. Each is a status, any headers, an empty line, and the body.
void take_as_forum_replies(const std::string& bytes) {
    std::string_view replies = bytes;
    const bool is_discord = take_up_to(' ', replies) == "discord";
    const std::string job = take_up_to('\n', replies);
    const std::string address = is_discord ? "discord:80351110224678912" : "discourse:south";
    const store::ScratchFolder club(scratch_path("forum"));
    const ScriptedService stand_in(replies);
    const channels::ForumAccount account = stand_in_account();
    const auto service =
        (is_discord ? channels::open_discord : channels::open_discourse)(account, {club.path() + "/wait", now});
    try {
        if (job == "private" || job == "public") {
            read_messages(*service, account, club.path(), address, job == "public");
        } else if (job == "post" || job == "bulletin") {
            post_twice({*service, account, club.path(), "wall"}, job == "post" ? player : std::string(spectator),
                       address);
        } else {
            const std::string login = service->try_login();
            ensure(io::is_utf8(login + service->try_account(game::account_in(address))), "a login is told as text");
        }
    } catch (const channels::ServiceDown& failure) {
        ensure(io::is_utf8(failure.what()), "a failure is told as text");
    } catch (const channels::ServiceRefusal& refusal) {
        ensure(io::is_utf8(refusal.what()), "a refusal is told as text");
    }
}

}  // namespace galloper::fuzz
