#pragma once

#include "core/diagnostic.hpp"
#include "view/view.hpp"

namespace galloper {

// Whether the sheet is for this game and has this player's key. Anybody may be shown these errors, since they say
// nothing of what the player knows.
void check_sender(const View& view, const Sheet& sheet, bool needs_key, Diagnostics& diagnostics);

// Whether it is for the turn and the pause that are open.
void check_heading(const View& view, const Sheet& sheet, Diagnostics& diagnostics);

// Whether each of its sections belongs in a sheet at this point in the game.
void check_sections(const View& view, const WrittenOrders& written, Diagnostics& diagnostics);

}  // namespace galloper
