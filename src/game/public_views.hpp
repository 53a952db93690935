// The views that everybody may be shown. Reports for spectators, the public page and the bulletins are made from
// them.
#pragma once

#include "game/game.hpp"

namespace galloper::game {

// Returns the spectator's view at that point of the history, with the story of the last turn.
View spectators_view(const Archive& then);

// Returns the whole table or map as it stood that many turns before, if the game had begun by then. It has no
// messages, rulings or events to come.
std::optional<View> whole_table_before(const Archive& then, int turns);

}  // namespace galloper::game
