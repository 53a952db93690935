// The table of everything that the console can do to a game.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "channels/web/console/form.hpp"
#include "channels/web/served_games.hpp"

namespace galloper::channels {

struct ChangeContext {
    game::ActionContext action;  // It has the `battle` and the `moment` from the form.
    const ServedGame& served;
    std::string server_url;
    bool is_playing = false;  // The umpire must be told nothing of the other side.
};

struct GameChange {
    std::string_view route;
    // Returns an object for the page. Its `news` is a list of sentences for the umpire.
    Checked<io::Json> (*make)(const ChangeContext& context, const Form& form);
    bool shows_both_sides = false;  // Its result, or even its refusal, may name anybody's troops.
};

std::span<const GameChange> game_changes();

}  // namespace galloper::channels
