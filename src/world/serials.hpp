#pragma once

#include "orders/muster.hpp"
#include "world/world.hpp"

namespace galloper {

// Hides the troops, and adds their blocks to the world. The scenario has given the serial a name that is free.
void form_serial(World& world, Side side, const SerialPlan& plan);

// The same for a serial that is named without regard to the allies' serials. It returns the name, which has a
// number added if it was in use.
std::string form_own_serial(World& world, PlayerId player, SerialPlan plan);

// A column's blocks, head first.
std::vector<UnitId> blocks_of(const World& world, const Serial& serial, const Column& column);

Column& column_called(Serial& serial, const std::string& name);

// That name, or if the side has used it, the same with a number. Where the side is split, only the commands and the
// given player's own names count, or the number would tell of an ally's.
std::string unused_name(const World& world, Side side, const std::string& name, const std::string& player = "");

// Whether a unit on the serial's side, or a column of another serial, has that name.
bool has_namesake(const World& world, const Serial& serial, const std::string& name);

void rename_column(World& world, Serial& serial, Column& column, const std::string& name);

}  // namespace galloper
