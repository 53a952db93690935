#pragma once

#include "orders/outlook.hpp"

namespace galloper {

// The conditions that are not about the enemy. None of these applies the clause's `not`.

// What is asked alike of an enemy and of a friend: where it is, its formation, arm and status.
bool shows(const Field& field, const Body& body, const Clause& clause);

// Of one unit, or of a command's troops. A command is at a place when its head or its middle is, has the morale of
// its average unit and the strength of them all, and is otherwise as most of its units are.
bool is_true_of(const Outlook& outlook, const std::vector<FriendId>& troops, const Clause& clause);

// `we hold` and `from turn`, while the view's turn is being played.
bool is_true_of_battle(const Outlook& outlook, const Clause& clause);

}  // namespace galloper
