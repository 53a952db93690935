#pragma once

#include "computer/battle_plan.hpp"

namespace galloper {

// Each goes to where the most of his troops will be within his radius. If some are routing, he rallies them.
// One with no command of his own goes with the foot.
void post_with_their_troops(const Outlook& outlook, const std::vector<FriendId>& commanders,
                            const std::vector<FriendId>& foot, std::map<FriendId, Post>& posts);

}  // namespace galloper
