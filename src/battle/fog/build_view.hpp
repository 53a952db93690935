#pragma once

// The only bridge from the true state to a view. The game calls it for reports, and a turn calls it to read each
// player's orders.

#include "battle/fog/update_allies.hpp"
#include "battle/world/world.hpp"

namespace galloper::battle {

// Everything that goes into the viewer's report.
View observe(const World& world, PlayerId player);
View observe_as_umpire(const World& world);

// A spectator is given only what both sides know, so that the view can be shown to either.
View observe_as_spectator(const World& world);

// The table as the player sees it at this moment. This view has no events, sheet or briefing.
View look(const World& world, PlayerId player);
// The same, with the player's last sheet. A new sheet is checked against this, since its new lines may replace old
// ones.
View look_to_give_orders(const World& world, PlayerId player);

// These give what `observe` and `observe_as_umpire` do, but move the last turn's events and replay out of the
// world. Those fill much memory, and are stored only in the reports.
View take_report(World& world, PlayerId player);
View take_umpires_report(World& world);

}  // namespace galloper::battle
