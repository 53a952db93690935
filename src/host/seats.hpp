#pragma once

#include "store/seating.hpp"
#include "world/world.hpp"

namespace galloper {

// With each name as the game spells it, unless the change cannot be made.
Checked<Seating> with_proper_names(Seating seating, const World& world, const Origin& origin);

// A new key derives from the number of the journal's entry. In mid-turn, the change must move no troops.
void reseat(World& world, const Seating& seating, const Digest& secret, int entry);

// Between turns: and gives each unit to whoever then has it.
void reseat_and_deal(World& world, const Seating& seating, const Digest& secret, int entry);

std::string seating_text(const Seating& seating);  // give ney's seat to another player

}  // namespace galloper
