#include "hosting/player_status.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/find_by_name.hpp"
#include "hosting/deadlines.hpp"

namespace galloper::hosting {
namespace {

std::string own_sheet_text(HostedGame& hosted, PlayerId player) {
    const game::Journal& journal = hosted.game().journal();
    if (journal.has_sheet(player))
        return fmt::format("Your sheet for {}, sent on {}, stands.", hosted.open_turn(player),
                           local_text(hosted.schedule().zone, standing_since(hosted, player)));
    if (!journal.is_paused() && battle::has_standing_sheet(hosted.world(), player))
        return fmt::format("Your last sheet said `until`, and stands for {}.", hosted.open_turn());
    return has_orders_to_give(hosted.world(), player)
               ? fmt::format("You have no sheet in for {}.", hosted.open_turn(player))
               : fmt::format("You have nothing to order in {}.", hosted.open_turn());
}

std::string battles_text(const HostedGame& hosted, PlayerId player) {
    std::string text;
    for (const std::string& part : hosted.game().parts_in_play(hosted.name_of(player))) {
        const Setting& setting = *hosted.game().journals().at(part).world().setting;
        if (!part.empty() && setting.fights == Fights::Play)
            text +=
                fmt::format(" You are fighting at {0}, and a sheet for that battle needs the line `battle: {0}`.",
                            setting.title);
    }
    return text;
}

// Whether an enemy is awaited would show whether he has troops to order, so he is named only on an open table. An
// ally is not named under `fog: command`, and nobody is at a pause. A spectator has no id.
Strings awaited_as_known_to(const game::Game& game, std::optional<PlayerId> player) {
    const Setting& setting = *game.world().setting;
    if (game.journal().is_paused() || setting.fog == Fog::Command) return {};
    std::vector<PlayerId> awaited = game.journal().awaited();
    std::erase_if(awaited, [&](PlayerId id) {
        const bool is_ally = player && setting.players[id].side == setting.players[*player].side;
        return id == player || (!is_ally && setting.fog != Fog::Table);
    });
    return game::names_of(game.world(), awaited);
}

}  // namespace

std::string awaited_in_public(const game::Game& game) {
    const Strings awaited = awaited_as_known_to(game, std::nullopt);
    return awaited.empty() ? "" : fmt::format("Sheets are awaited from {}.", list_with(awaited, "and"));
}

std::string status_for(HostedGame& hosted, PlayerId player) {
    const battle::World& world = hosted.world();
    const game::Journal& journal = hosted.game().journal();
    if (world.result)
        return fmt::format("The {} ended with {} {}.", game_word(*world.setting), turn_word(*world.setting),
                           world.turn);
    if (world.setting->fights == Fights::Table)
        return "The battle is being fought on the club's table, and needs no sheet.";
    if (journal.is_paused() && !journal.is_asked(player))
        return fmt::format("{} is under way, and nothing is asked of you {}.{}", capitalised(hosted.open_turn()),
                           world.theatre ? "on the map" : "now", world.theatre ? battles_text(hosted, player) : "");
    const Strings awaited = awaited_as_known_to(hosted.game(), player);
    const std::string others =
        awaited.empty() ? ""
                        : fmt::format(" {} has come from {}.",
                                      world.setting->fog == Fog::Table ? "Nothing" : "On your side, nothing",
                                      list_with(awaited, "or"));
    return own_sheet_text(hosted, player) + others + "\n" + deadline_notice(hosted);
}

Instant standing_since(HostedGame& hosted, PlayerId player) {
    const store::Correspondent& sender = hosted.host_state().correspondent(hosted.name_of(player));
    if (hosted.game().journal().sheet_of(player)->digest == sender.sheet) return sender.written;
    return std::min(hosted.game().time_of_sheet(player), hosted.now());
}

bool may_think_again(HostedGame& hosted, PlayerId player) {
    const std::optional<Instant> since = hosted.host_state().correspondent(hosted.name_of(player)).refused_at;
    return hosted.game().journal().has_sheet(player) && since && std::abs(hosted.now() - *since) < one_day;
}

}  // namespace galloper::hosting
