#pragma once

#include <functional>

#include "formats/rule_set.hpp"
#include "world/world.hpp"

namespace galloper {

// What a scenario does not say about the game that is made from it.
struct Founding {
    std::string game;
    bool seeded = false;
    std::function<Checked<Rules>(const Phrase&)> find_rules = load_rules;
};

// The table as it is set up, before anyone has looked at it. Nothing, if the scenario has mistakes.
std::optional<World> read_scenario(const Value& scenario, const Founding& founding);

Names built_in_scenarios();

// A file, or else a built-in scenario.
Checked<Document> find_scenario(const std::string& name);

}  // namespace galloper
