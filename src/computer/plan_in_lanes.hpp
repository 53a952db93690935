#pragma once

#include "computer/battle_plan.hpp"

namespace galloper {

// The plan for an army that is slow to turn. No line is formed anew: each unit keeps to its own lane, and goes for
// whatever is in front of it.
std::map<FriendId, Post> posts_in_lanes(const Outlook& outlook, const std::vector<FriendId>& troops,
                                        const std::vector<ContactId>& enemies);

}  // namespace galloper
