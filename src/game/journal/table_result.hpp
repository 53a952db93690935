#pragma once

// The result sheet of a campaign's battle that is fought on the club's own table: the blank one that the umpire is
// given, and what the filled one does to the battle. The journal calls these. Such a battle has had no turn
// played, and has no march blocks.

#include "battle/world/world.hpp"
#include "io/files/text_files.hpp"

namespace galloper::game {

// Skirmishers are counted with their battalion.
inline bool is_on_result_sheet(const Unit& unit) {
    return unit.parent.empty();
}

// Returns a sheet in YAML that lists every unit with no losses, and names no winner.
std::string blank_result_sheet(const battle::World& battle);

// Gives the units their losses and the battle its result, or changes nothing if there is any error. The file is
// YAML or CSV, whatever its name, and may be empty. `winner` is a side, `draw`, or empty if the file says who won.
Diagnostics apply_table_result(battle::World& battle, const io::Document& file, const std::string& winner);

}  // namespace galloper::game
