#pragma once

#include "core/diagnostic.hpp"
#include "view/view.hpp"

namespace galloper {

// Whether the sheet is this player's, for this game, and for the turn and the pause that are open.
void check_heading(const View& view, const Sheet& sheet, Diagnostics& diagnostics);

// Whether each of its sections belongs in a sheet at this point in the game.
void check_sections(const View& view, const WrittenOrders& written, Diagnostics& diagnostics);

}  // namespace galloper
