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

// The chain that allows these two steps in one phase, if any does.
const Chain* chain_for(const RuleBook& rules, const Step& first, const Step& second);

}  // namespace galloper
