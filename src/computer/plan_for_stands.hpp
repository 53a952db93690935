#pragma once

#include "computer/battle_plan.hpp"

namespace galloper {

// The plan for units of stands, which fight where they are drawn up: each goes straight ahead, and turns in only
// when it has nobody in front of it.
std::map<FriendId, Post> posts_for_stands(const Outlook& outlook, const std::vector<FriendId>& troops,
                                          const std::vector<ContactId>& enemies);

bool is_proof_against_horse(const Body& enemy, Point from);

// Hand to hand, stand for stand.
bool is_stronger(const RuleBook& rules, const Body& body, const Body& enemy);

}  // namespace galloper
