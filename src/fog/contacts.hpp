#pragma once

#include "fog/sight.hpp"

namespace galloper {

// Brings a player's contacts up to date with what can be seen now, and returns the news. One whose end was unseen
// has only passed out of sight.
std::vector<Sighting> update_contacts(World& world, PlayerId player, const Keyed<UnitId, Glimpse>& glimpses,
                                      const std::set<UnitId>& unseen_ends, std::string_view phase);

// A player judges who holds an objective by the troops that they can see, and may be wrong.
std::vector<Sighting> update_objectives(World& world, PlayerId player);

// Both sides' troops, as each appears to the other across an open table.
Keyed<ContactId, Contact> contacts_for_all(const World& world);

// Guns with no crew are known as they were last seen.
void update_trophies(World& world, PlayerId player);

// How a unit would appear as a contact, from near by.
NotedContact noted(const Unit& unit, int turn);

// Puts enemies that the player has only been told of on their map, unless it has later news of them.
void learn_of(World& world, PlayerId player, const std::vector<NotedContact>& enemies);

}  // namespace galloper
