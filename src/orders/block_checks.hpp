#pragma once

#include "orders/roll_call.hpp"

namespace galloper {

// Blocks and troops have different verbs, and so does each occasion.
bool is_for_blocks(Verb verb);
bool is_for_troops(Verb verb);
bool is_played(const RuleBook& rules, Occasion occasion);
bool suits(Occasion occasion, Verb verb);

// Why the line could never be carried out, for reasons to do with march blocks.
std::optional<Slip> objection_about_blocks(const RollCall& roll, const Addressee& to, const Line& line,
                                           std::optional<Occasion> occasion);

// Of each `reveal` that would leave troops without blocks.
void warn_of_losses(const View& view, const Addressee& to, const List& list, Diagnostics& diagnostics);

}  // namespace galloper
