#pragma once

#include "mechanics/battle.hpp"
#include "turn/turn.hpp"

namespace galloper {

// Each gives whether the turn goes on, and does nothing at a faster pace than its own.
// Who is asked for lists owes nothing to any check-off.
bool pause_for_lists(Turn& turn, const GoesOn& goes_on);
bool hold_dialogue(Turn& turn, Battle& battle, const std::vector<UnitId>& checked, const GoesOn& goes_on);

// A player's sheet for the pause that the turn is at.
void take_up(Turn& turn, PlayerId player, Call call, Submission submission);

// The table in mid-turn. It keeps back the turn's secret, from which the rolls to come could be worked out.
View observe_pause(const Turn& turn, PlayerId player, Pause pause);
View observe_pause_as_umpire(const Turn& turn, const Pause& pause);

}  // namespace galloper
