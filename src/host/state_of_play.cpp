#include "host/state_of_play.hpp"

#include <fmt/core.h>

#include "fog/observe.hpp"
#include "report/headings.hpp"

namespace galloper {

std::string where_reports_are(const Game& game) {
    std::string text;
    for (const std::string& name : game.journal().last().issued) {
        if (!game.world().players[find_player(*game.world().setting, name).value()].by_computer)
            text +=
                fmt::format("  {}/{}  (send it to {} alone)\n", game.folder(), paths::report(name, "html"), name);
    }
    return text + fmt::format("  {}/{}  (both sides: keep it)\n", game.folder(), paths::report(umpire, "html"));
}

std::string state_of_play(const Game& game) {
    const World& world = game.world();
    const Journal& journal = game.journal();
    const auto held = static_cast<int>(std::ranges::count(world.couriers, true, &Courier::held));
    const std::string post = held == 0 ? ""
                                       : fmt::format("{} held for you: see `galloper dispatches`.\n",
                                                     counted(held, "dispatch is", "dispatches are"));
    if (world.result) {
        const std::string result = result_text(observe_as_umpire(world), *world.result);
        if (!journal.is_over())
            return result + "\nSend these reports first. `galloper run` then opens that battle.\n";
        return fmt::format(
            "{}\n`galloper -g {} report {} -o battle.html` lifts the fog on every turn, for both sides to "
            "read.{}\n",
            result, game.folder(), after_action,
            world.setting->battle > 1 ? " Add `--battle 1` for the first battle, and so on." : "");
    }
    if (journal.is_paused())
        return fmt::format("Turn {} has paused in {}, for {}.\n", world.turn + 1, journal.last().pause,
                           list_with(journal.last().asked, "and"));
    if (world.turn < 0) return "The set-up is open, as turn 0: the players form their serials.\n";
    return fmt::format("{}Turn {} is open. Red: {}.\n", post, world.turn + 1, world.setting->sides[world.red]);
}

std::string sheet_state(const Game& game, PlayerId id) {
    const Journal& journal = game.journal();
    if (journal.has_sheet(id)) return "sent";
    if (journal.is_asked(id)) return game.world().players[id].by_computer ? "computer" : "awaited";
    return !game.world().result && !journal.is_paused() && has_standing_sheet(game.world(), id) ? "standing"
                                                                                                : "not needed";
}

Postbag postbag_now(const Game& game) {
    Postbag bag = load_postbag(game.archive().read(paths::post));
    if (bag.opening != game.journal().last().opening) bag.deadline.reset();
    return bag;
}

}  // namespace galloper
