#pragma once

#include "mechanics/battle.hpp"
#include "turn/turn.hpp"

namespace galloper {

// As a turn begins, gives the player's units their stations and their pace under orders to commands.
void brief(World& world, PlayerId player, const Orders& orders);

// The same in mid-turn. A line that is unchanged keeps what is left of its pace.
void brief_again(World& world, PlayerId player, const Orders& orders);

// The units that act in the turn's present phase. Those that have lost the check are put on record.
std::vector<UnitId> call_checks(Battle& battle, const Turn& turn);

}  // namespace galloper
