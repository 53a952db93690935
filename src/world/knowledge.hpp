#pragma once

#include "world/world.hpp"

// Reads what a player already knows. The fog keeps it up to date, and a rule that must not be steered by unseen
// troops asks here.

namespace galloper {

// The units of their own side that a player knows of, in the order of their view.
Keyed<FriendId, UnitId> friends_of(const World& world, PlayerId player);

// For each unit in the world, its place in the player's view, if it has one.
using Places = Keyed<UnitId, std::optional<FriendId>>;
Places places_of(const World& world, PlayerId player);

// One of those units as it is, or under `fog: command` an ally's as it was last seen.
const Unit& as_known(const World& world, PlayerId player, UnitId id);

// The state of the army as the player and their troops know it.
const ArmyState& army_of(const World& world, PlayerId player);
ArmyState& army_of(World& world, PlayerId player);

// Gives each player of a split side a count of their own, if they have none, and takes it from any other player.
void open_own_counts(World& world);

// A player knows the name of a battery that has lost its guns only if it is on their roster. Once the game is over
// they know who holds each objective.
Prizes prizes_known_to(const World& world, PlayerId player);

// The side's commands, each with the player that this one believes to have it.
std::vector<Command> commands_known_to(const World& world, PlayerId player);

// Whether the player of the first unit had the second, friend or enemy, in sight at their last look.
bool is_in_sight_of(const World& world, UnitId viewer, UnitId id);

}  // namespace galloper
