// Tells spectators the story of a turn. Players read the public page too, so the story has only what each side
// knows that the other knows: to be told that the enemy has seen a unit would be news in itself. So under fog it
// has the charges, the melees and the number of volleys. On an open table it has the rest of the fighting too.
#pragma once

#include "model/view/view.hpp"

namespace galloper::report {

// `first` and `second` are the two sides' own views of the turn. Each sentence goes into the spectator's `notices`,
// and each charge into the `events`, for the map to mark.
void add_common_story(View& spectators, const View& first, const View& second);

}  // namespace galloper::report
