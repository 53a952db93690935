// The targets for what an umpire writes while a game is running: rulings, results from the club's table, and
// mail.yaml.

#include "campaign/map_day.hpp"
#include "channels/mail/mail_settings.hpp"
#include "expectations.hpp"
#include "game/journal/table_result.hpp"
#include "inputs.hpp"
#include "io/files/uploaded_files.hpp"
#include "scratch_games.hpp"
#include "targets.hpp"

namespace galloper::fuzz {

// The first line names the game.
void take_as_ruling(const std::string& bytes) {
    std::string_view ruling = bytes;
    game::Journal journal = sample_game(take_up_to('\n', ruling)).journal();
    const io::UploadedFiles none({});
    const Checked<game::PendingCommit> change =
        journal.enter_ruling({"ruling", std::string(ruling)}, "", rendering());
    change ? expect_playable(journal.world()) : expect_readable(change.error());
}

// The first line is what the umpire gives as `--winner`. A result that is accepted is carried back to the map.
void take_as_table_result(const std::string& bytes) {
    std::string_view sheet = bytes;
    const std::string winner = valid_utf8(take_up_to('\n', sheet));
    const game::Game& game = sample_game("charleroi");
    battle::World battle = game.journals().at(game.journal().last().battles.at(0)).world();
    const Diagnostics diagnostics = game::apply_table_result(battle, {"result", std::string(sheet)}, winner);
    if (diagnostics.errors() > 0) return expect_readable(diagnostics);
    static const battle::World dusk = game.journal().dusk();
    battle::World map = dusk;
    campaign::end_day(map, {&battle}, {});
    for (const battle::World* world : {&battle, &map}) expect_storable(*world);
}

// The input is the mail.yaml of a folder of games, and after a form feed that of a game in it. The settings are
// only read, and are never used to log in or to send.
void take_as_settings(const std::string& bytes) {
    const std::string folder = scratch_path("club/game/");
    std::string_view own = bytes;
    store::replace_file(scratch_path("club/mail.yaml"), take_up_to(form_feed, own));
    store::replace_file(folder + "mail.yaml", own);
    for (const char* sign_of_a_game : {game::paths::game, game::paths::entry})
        store::replace_file(folder + sign_of_a_game, "");
    const Checked<channels::MailSettings> settings = channels::settings_for(folder);
    if (!settings) return expect_readable(settings.error());
    const hosting::Schedule& schedule = settings->hosting.schedule;
    if (schedule.due.empty()) return;
    const Instant due = hosting::next_deadline(schedule, now).value();
    ensure(due > now && due - now >= schedule.at_least, "a deadline gives the players their time");
    const Instant extended = hosting::later_by(schedule.zone, due, schedule.extension.value_or(0));
    ensure(io::is_utf8(hosting::local_text(schedule.zone, extended) + hosting::duration_text(schedule.grace)),
           "a deadline can be put into words");
}

}  // namespace galloper::fuzz
