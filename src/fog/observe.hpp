#pragma once

#include "fog/allies.hpp"
#include "world/world.hpp"

namespace galloper {

// The only bridge from the world to a view.
View observe(const World& world, PlayerId player);
View observe_as_umpire(const World& world);

// Only what both sides know, so that it can be shown to both.
View observe_as_spectator(const World& world);

// The table as the player sees it at this moment, without the papers: no events, sheet or briefing.
View look(const World& world, PlayerId player);

}  // namespace galloper
