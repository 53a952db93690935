#pragma once

#include <map>
#include <string_view>

namespace galloper {

// Sentences, by how something came out. {0} is the unit, {1} the other party, {2} where it went and {3} its morale.
using Phrasebook = std::map<std::string_view, std::string_view>;

const Phrasebook& chart_phrases();
const Phrasebook& outcome_phrases();  // of retreats, tests, rallies and removals

}  // namespace galloper
