#pragma once

#include <map>

#include "view/view.hpp"

namespace galloper {

// A command's units as they will stand when a step begins.
using Troops = std::map<FriendId, Body>;

// Where each will stand when it ends.
using Pattern = std::map<FriendId, Pose>;

// No two units stand on one point, so none of these ever falls back on the order of the roster.

// The middle of `core` goes to the place, and the rest keep their places relative to it.
Pattern keeping_places(const Field& field, const Step& step, const Troops& troops,
                       const std::vector<FriendId>& core);

// Along the road in the order in which they can reach the place, behind any that are `ahead` on the same errand.
Pattern strung_out(const Field& field, const Step& step, const Troops& troops, const std::vector<Footprint>& ahead);

// Along the front, with a second line behind if the first is full. Foot and guns have the first claim to it.
Pattern deployed(const Step& step, const Troops& troops);

}  // namespace galloper
