#pragma once

#include <string_view>
#include <tl/expected.hpp>

#include "rules/lexicon.hpp"

namespace galloper {

// The one parser of the order language, for checking, for playing and for doctrine.
tl::expected<Line, Slip> parse_line(std::string_view text, const Lexicon& lexicon);

// The halves of a line. Each throws a Slip.
Condition take_condition(Tokens& tokens, const Lexicon& lexicon);
Action take_action(Tokens& tokens, const Lexicon& lexicon);

// What follows `reveal`, and `send`.
void take_revelation(Tokens& tokens, const Lexicon& lexicon, Step& step);
void take_detachment(Tokens& tokens, const Lexicon& lexicon, Step& step);

// The chain that allows these two steps in one phase, if any does.
const Chain* chain_for(const RuleBook& rules, const Step& first, const Step& second);

}  // namespace galloper
