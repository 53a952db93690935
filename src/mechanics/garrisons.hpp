#pragma once

#include "mechanics/march.hpp"

namespace galloper {

// Who garrisons a town, and who is anchored on a hamlet. A hamlet serves only the side that was there first.
void mark_strongpoints(Battle& battle);

// Disorders those who have gone into ground that does so.
void disorder_by_ground(Battle& battle, const std::vector<March>& marches);

// All who now hold the town that this defender was the garrison of, in order of lot.
std::vector<UnitId> garrison_with(const Battle& battle, Side side, const Body& defender);

// Whoever attacks one unit of a garrison fights them all.
void call_out_garrisons(Battle& battle);

}  // namespace galloper
