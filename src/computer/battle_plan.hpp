#pragma once

#include <map>

#include "orders/outlook.hpp"

namespace galloper {

enum class Role : std::uint8_t {
    Line,        // foot and guns in the line of battle
    Entrenched,  // it stays where it is
    Reserve,     // behind it, until the line needs them
    Wing,        // horse behind its flanks
    Pinning,     // horse keeping a square formed, for the guns
    Scout,       // horse sent to look, or to take an objective that seems empty
    Shaken,      // going to the rear to rally
    Commander,
};

struct Post {
    Role role = Role::Line;
    Pose pose;
};

// The computer's plan for the open turn: a part to play and a place to go, for each unit that it orders.
// It remembers nothing from turn to turn.
std::map<FriendId, Post> plan_battle(const Outlook& outlook);

// What troops at that point should make for.
Point goal_for(const Outlook& outlook, Point army);

// Where a unit is, or where it will come on.
Point position_of(const View& view, const Unit& unit);

}  // namespace galloper
