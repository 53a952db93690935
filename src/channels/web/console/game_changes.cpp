#include "channels/web/console/game_changes.hpp"

#include <fmt/core.h>

#include <array>

#include "campaign/experience.hpp"
#include "channels/mail/mail_settings.hpp"
#include "channels/web/console/game_settings.hpp"
#include "game/actions/battles.hpp"
#include "game/actions/corrections.hpp"
#include "game/actions/play.hpp"
#include "game/find_by_name.hpp"
#include "game/journal/table_result.hpp"
#include "hosting/umpire_actions.hpp"
#include "io/files/uploaded_files.hpp"

namespace galloper::channels {
namespace {

// A remark may say why a sheet is void, and so name the troops in it.
io::Json news_of(const ChangeContext& context, const std::string& done, const Strings& remarks = {}) {
    Strings news{done};
    if (!context.is_playing) add_all(news, remarks);
    std::erase(news, "");
    return {{"news", news}};
}

Checked<io::Json> give_link(const ChangeContext& context, const Form& form) {
    return hosting::token_for_seat(context.action, form.text("player"), form.flag("renew"))
        .map([&](const std::string& token) {
            io::Json json = news_of(
                context, form.flag("renew")
                             ? "The old link no longer works. Any sheet that was in for the open turn is void."
                             : "");
            json["link"] = hosting::player_url(context.server_url, token);
            return json;
        });
}

// A refusal may list a side's commands.
Checked<void> check_own_side(const ChangeContext& context, const store::SeatChange& change) {
    if (!context.is_playing || change.commands.empty()) return {};
    return context.action.open(game::Access::Read).and_then([&](const game::Game& game) -> Checked<void> {
        const Setting& setting = *game.world().setting;
        const auto side_of_seat = [&](const std::string& name) {
            const std::optional<PlayerId> player = find_player(setting, name);
            return player ? setting.sides[setting.players[*player].side] : "";
        };
        const std::string side =
            change.change == store::SeatChangeKind::Add ? change.side : side_of_seat(change.player);
        if (!side.empty() && side == side_of_seat(context.served.access.umpire_plays)) return {};
        return refuse_form("you are playing, and cannot hand out the other side's commands",
                           "Their commander-in-chief can, in his sheet.");
    });
}

Checked<io::Json> change_seat(const ChangeContext& context, const Form& form) {
    const std::optional<store::SeatChangeKind> kind = from_word<store::SeatChangeKind>(form.text("action"));
    if (!kind) return refuse_form("that cannot be done to a seat", "Reload the page, and try again.");
    const bool is_new = kind == store::SeatChangeKind::Add;
    const bool takes_address =
        is_new || kind == store::SeatChangeKind::Address || kind == store::SeatChangeKind::Replace;
    const store::SeatChange change{
        *kind,
        form.text("player"),
        takes_address ? form.text("address") : "",
        is_new ? form.text("side") : "",
        is_new || kind == store::SeatChangeKind::Command ? form.texts("commands") : Strings(),
        kind == store::SeatChangeKind::Remove ? form.text("heir") : ""};
    return check_own_side(context, change)
        .and_then([&] { return game::change_player(context.action, change); })
        .map([&](game::ChangedPlayer changed) {
            changed.remarks.push_back(refusal_text(changed.warnings, context.served.folder));
            const std::string& name = changed.change.player;
            constexpr std::array done{"{} has a new address.",
                                      "{} has a new key and a new link.",
                                      "{}'s seat is ready for its new player. The old link no longer works.",
                                      "The computer now plays {}.",
                                      "{} has joined the game.",
                                      "{} has left the game.",
                                      "{} has been given the command."};
            io::Json json =
                news_of(context, fmt::format(fmt::runtime(done.at(static_cast<std::size_t>(*kind))), name),
                        changed.remarks);
            json["player"] = name;
            return json;
        });
}

Checked<io::Json> play_turn(const ChangeContext& context, const Form& form) {
    const game::RunRequest request{.force = form.flag("force"), .writes_missing = form.flag("computer")};
    return game::run_turn(context.action, request).and_then([&](const game::TurnRun& run) -> Checked<io::Json> {
        if (contains(run.parts, game::RunOutcome::Played, &game::PartRun::outcome))
            return news_of(context, "It has been played.");
        return refuse_form("not every sheet is in, and so nothing has been played",
                           "Wait, or choose what is to be done for those who are missing.");
    });
}

template <class Action>
Checked<io::Json> change_hosting(const ChangeContext& context, const std::string& done, const Action& action) {
    Checked<hosting::HostedGame> hosted = open_hosted(context.action);
    if (!hosted) return refuse(hosted.error());
    return action(*hosted).map([&](const std::string& /*notice*/) { return news_of(context, done); });
}

Checked<io::Json> extend(const ChangeContext& context, const Form& form) {
    return change_hosting(context, "The deadline has been moved.", [&](hosting::HostedGame& hosted) {
        return hosting::extend_deadline(hosted, context.action.battle, form.text("time"), false);
    });
}

Checked<io::Json> pause_clock(const ChangeContext& context, const Form& /*form*/) {
    return change_hosting(context, "The game is paused. No turn is played until you go on with it.",
                          hosting::pause_deadlines);
}

Checked<io::Json> resume_clock(const ChangeContext& context, const Form& /*form*/) {
    return change_hosting(context, "The game goes on.", hosting::resume_deadlines);
}

Checked<io::Json> set_deadlines(const ChangeContext& context, const Form& form) {
    return write_game_settings(context.served.folder, form).map([&] {
        return news_of(context, "The deadlines have been saved. A turn that has one already keeps it.");
    });
}

Checked<io::Json> outcome_of(const ChangeContext& context, const Form& form, const std::string& done,
                             const Checked<game::Correction>& correction) {
    return correction.map([&](const game::Correction& made) {
        Strings remarks = made.remarks;
        for (const auto& [player, notices] : made.told) {
            if (!notices.empty()) remarks.push_back(fmt::format("{} is told: {}", player, join(notices, " ")));
        }
        return news_of(context, form.flag("dry_run") ? "This was a trial, and nothing has changed." : done,
                       remarks);
    });
}

// A ruling is read as an upload that has nothing beside it, so that no name in it can lead to the disk.
Checked<io::Json> make_ruling(const ChangeContext& context, const Form& form) {
    const io::UploadedFiles none({});
    return outcome_of(context, form, "The ruling has been made.",
                      game::amend(context.action, {io::Document{"the ruling", form.text("ruling") + "\n"},
                                                   form.text("why"), form.flag("dry_run")}));
}

Checked<io::Json> rewind_game(const ChangeContext& context, const Form& form) {
    const std::optional<int> to = parse_whole(form.text("to"));
    if (!to || *to < 0) return refuse_form("no turn has been chosen", "Choose the last one that is to be kept.");
    if (form.text("why").empty())
        return refuse_form("a rewind needs a reason",
                           "Give it a few words. The players see them once the game is over.");
    return outcome_of(context, form, "The game has been rewound.",
                      game::rewind(context.action, {.rewinding = {.to = *to,
                                                                  .replays = form.flag("replay"),
                                                                  .drops_rulings = form.flag("without_rulings"),
                                                                  .announcement = form.text("announce")},
                                                    .why = form.text("why"),
                                                    .dry_run = form.flag("dry_run")}));
}

Checked<io::Json> change_fight(const ChangeContext& context, const Form& form) {
    const std::optional<Fights> fights = from_word<Fights>(form.text("how"));
    if (!fights || context.action.battle.empty())
        return refuse_form("that is no way to fight a battle", "Reload the page, and try again.");
    return game::choose_fight(context.action, *fights).map([&](const game::ChangedBattles& changed) {
        constexpr std::array done{"The battle will be fought by sheets.", "The computer has fought the battle.",
                                  "The battle is for the club's table."};
        return news_of(context, done.at(static_cast<std::size_t>(*fights)), changed.remarks);
    });
}

// Even an umpire who plays has had both armies in front of him, once the battle has been fought at the club.
Checked<io::Json> list_units_on_table(const ChangeContext& context, const Form& /*form*/) {
    const Checked<game::Game> game = context.action.open(game::Access::Read);
    if (!game) return refuse(game.error());
    const battle::World& world = game->world();
    if (world.setting->fights != Fights::Table)
        return refuse_form("that battle is not on the club's table", "Move it there first.");
    io::Json units = io::Json::array();
    for (const Unit& unit : world.units) {
        if (game::is_on_result_sheet(unit))
            units.push_back({{"name", unit.name},
                             {"side", world.setting->sides[unit.side]},
                             {"strength", campaign::survivors_of(world, unit)},
                             {"counted_in", is_commander(unit) ? "" : unit.type->many}});
    }
    return io::Json{{"units", units}};
}

Checked<io::Json> enter_table_result(const ChangeContext& context, const Form& form) {
    const std::vector<io::Document> files = form.files("files");
    return game::enter_result(context.action,
                              files.empty() ? io::Document{"the result", form.text("sheet") + "\n"} : files.front(),
                              form.text("winner"))
        .map([&](const game::ChangedBattles& changed) {
            return news_of(context, "The result has been entered.", changed.remarks);
        });
}

Checked<io::Json> decide_dispatch(const ChangeContext& context, const Form& form) {
    return game::review_dispatches(context.action,
                                   {{parse_whole(form.text("number")).value_or(0)}, form.flag("stop")})
        .map([&](const game::Dispatches& /*all*/) {
            return news_of(context,
                           form.flag("stop") ? "The dispatch has been stopped." : "The dispatch has been passed.");
        });
}

Checked<io::Json> change_sharing(const ChangeContext& context, const std::string& done,
                                 const std::function<void(hosting::GameAccess&)>& change) {
    hosting::change_access(context.served.folder, change);
    return news_of(context, done);
}

Checked<io::Json> show_in_public(const ChangeContext& context, const Form& form) {
    const bool is_shown = form.flag("shown");
    return change_sharing(context,
                          is_shown ? "The game has a public page." : "The public page has been taken down.",
                          [&](hosting::GameAccess& access) { access.is_public = is_shown; });
}

Checked<io::Json> take_seat(const ChangeContext& context, const Form& form) {
    const Checked<game::Game> game = context.action.open(game::Access::Read);
    if (!game) return refuse(game.error());
    const std::string player = form.text("player");
    if (!player.empty() && !game->seats().contains(player))
        return refuse_form("there is no such seat", "Reload the page, and try again.");
    return change_sharing(context,
                          player.empty() ? "You no longer play, and can see both sides."
                                         : "You are shown no more than " + player + " is.",
                          [&](hosting::GameAccess& access) { access.umpire_plays = player; });
}

Checked<io::Json> lift_fog(const ChangeContext& context, const Form& /*form*/) {
    const Checked<game::Game> game = context.action.open(game::Access::Read);
    if (!game) return refuse(game.error());
    if (!game->journal().is_over())
        return refuse_form("the game is still running", "Lift the fog once it has ended.");
    return change_sharing(
        context, "Each player's page now has the whole story. So has the public page, if there is one.",
        [&](hosting::GameAccess& access) { access.fog_lifted_at = game->journals().top().last().opening; });
}

}  // namespace

std::span<const GameChange> game_changes() {
    static constexpr std::array changes{GameChange{"link", give_link},
                                        GameChange{"player", change_seat},
                                        GameChange{"run", play_turn},
                                        GameChange{"extend", extend},
                                        GameChange{"pause", pause_clock},
                                        GameChange{"resume", resume_clock},
                                        GameChange{"deadlines", set_deadlines},
                                        GameChange{"ruling", make_ruling, true},
                                        GameChange{"rewind", rewind_game},
                                        GameChange{"fight", change_fight},
                                        GameChange{"units-on-table", list_units_on_table},
                                        GameChange{"result", enter_table_result},
                                        GameChange{"dispatch", decide_dispatch, true},
                                        GameChange{"public", show_in_public},
                                        GameChange{"plays", take_seat},
                                        GameChange{"lift-fog", lift_fog}};
    return changes;
}

}  // namespace galloper::channels
