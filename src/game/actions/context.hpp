#pragma once

// This folder has a function for each thing that a user can do with a game. Each opens the game, commits all of its
// change or none, and returns a struct or the reasons for a refusal. None of them prints: the command line, or any
// other front end, calls them and words what they return. A channel that must commit its own state together with a
// change uses `Game` directly.

#include "game/game.hpp"

namespace galloper::game {

// What every action is given.
struct ActionContext {
    std::string folder;  // The game's folder.
    Instant now;
    ProgressSink sink;

    // The title of one battle of a map campaign, or the number of one of some linked battles. It may be empty.
    std::string battle;
    // If this is set, the action is refused unless `Game::moment` is still the same.
    std::string moment;

    // Opens the game, and turns it to that battle.
    [[nodiscard]] Checked<Game> open(Access access) const;
    // Does the same for an action that can reach back to a linked battle that is over, by `linked_battle`.
    [[nodiscard]] Checked<Game> open_at_any_battle(Access access) const;
    [[nodiscard]] std::optional<int> linked_battle(const Game& game) const;
};

// A file that the user has given, or the reason why it could not be read. An action reports that reason together
// with the mistakes in the other files.
using InputFile = Checked<io::Document>;

}  // namespace galloper::game
