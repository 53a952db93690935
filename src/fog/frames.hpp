#pragma once

#include "world/world.hpp"

namespace galloper {

// Notes each viewer's map as a turn begins.
void start_reels(World& world);

// Adds what has changed on it since the last frame.
void add_frames(World& world, std::string_view phase);

// Makes what has changed since the last frame a part of that frame.
void amend_frames(World& world);

// Keeps the terrain that the last turn was played on, if it is no longer the table's.
void keep_old_terrain(World& world, const Features& before);

}  // namespace galloper
