#include "game/actions/context.hpp"

namespace galloper::game {

Checked<Game> ActionContext::open(Access access) const {
    Checked<Game> game = open_at_any_battle(access);
    if (!game) return game;
    const int present = game->world().setting->battle;
    if (linked_battle(*game).value_or(present) == present) return game;
    return refuse({folder}, fmt::format("battle {} is the one being fought", present), "Leave out `--battle`.");
}

Checked<Game> ActionContext::open_at_any_battle(Access access) const {
    Checked<Game> game = Game::open(folder, access, sink);
    if (game && !moment.empty() && moment != game->moment())
        return refuse({folder}, "the game has moved on since you looked at it, and so nothing has been done",
                      "See how it stands now.");
    if (!game || battle.empty()) return game;
    if (!game->world().theatre) {
        if (linked_battle(*game) > 0) return game;
        return refuse({folder}, fmt::format("`{}` is not the number of a battle", battle),
                      "Only a map campaign's battles have names. Give a number from 1, or leave out `--battle`.");
    }
    const Checked<std::string> part = game->battle_called(battle);
    if (!part) return refuse(part.error());
    game->turn_to(*part);
    return game;
}

std::optional<int> ActionContext::linked_battle(const Game& game) const {
    return game.journals().top().world().theatre ? std::nullopt : parse_whole(battle);
}

}  // namespace galloper::game
