// Finds out from the history where the computer has written a sheet, and what a player had sent before a rewind.
// The log, the letters and a player's own page use it.
#pragma once

#include <string>

#include "game/game.hpp"

namespace galloper::game {

// The computer puts this comment in each sheet that it writes.
inline constexpr std::string_view computers_note = "Written by the computer.";

// Whether that entry took a sheet that the computer wrote.
bool is_computers_sheet(const Archive& archive, const ArchivedEntry& record);

// Whether the computer wrote the sheet that was played for that player in the last turn.
bool did_computer_stand_in(const Game& game, const std::string& player);

// Whether the last turn was played with no sheet from that player, when one was awaited.
bool was_played_without(const Game& game, const std::string& player);

// Returns the latest sheet that the player sent for the open turn, even if it has since been undone or made void.
// It is empty if there was none.
std::string last_sheet_for_open_turn(const Game& game, const std::string& player);

}  // namespace galloper::game
