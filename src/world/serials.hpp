#pragma once

#include "orders/muster.hpp"
#include "world/world.hpp"

namespace galloper {

// Hides the troops, and adds their blocks to the world.
void form_serial(World& world, Side side, const SerialPlan& plan);

// A column's blocks, head first.
std::vector<UnitId> blocks_of(const World& world, const Serial& serial, const Column& column);

Column& column_called(Serial& serial, const std::string& name);

// That name, or if the side has used it, the same with a number.
std::string unused_name(const World& world, Side side, const std::string& name);

}  // namespace galloper
