#pragma once

#include "world/world.hpp"

namespace galloper {

// Who gives that player's orders in the open turn: the player, or the deputy of one who is away.
std::string acting_for(const World& world, const std::string& player);

// The player who has the unit's command, whether or not a deputy gives its orders.
std::string holder_of(const World& world, const Unit& unit);

// Between turns, gives each unit and serial to the player who now has it, with its standing orders, and tells both.
// Gives whether any has changed hands, and so whether the players must look again.
bool change_hands(World& world);

void notify(World& world, PlayerId player, std::string text, Tidings kind = Tidings::News);

// The same before a battle, when there is nothing to pass on or to tell.
void deal_out(World& world);

}  // namespace galloper
