#pragma once

#include <functional>

#include "formats/rule_set.hpp"
#include "world/world.hpp"

namespace galloper {

// A side's CSV file, which is beside the scenario that names it.
Checked<Document> units_beside(const Phrase& name, Side side);

// What a scenario does not say about the game that is made from it.
struct Founding {
    std::string game;
    bool seeded = false;
    std::function<Checked<Rules>(const Phrase&)> find_rules = load_rules;
    std::function<Checked<Document>(const Phrase&, Side)> find_units = units_beside;
    bool is_stored = false;  // It is a battle of a campaign that has begun, and must open though a later release
                             // would refuse it.
};

// The table as it is set up, before anyone has looked at it. Nothing, if the scenario has mistakes.
std::optional<World> read_scenario(const Value& scenario, const Founding& founding);

Names built_in_scenarios();

// A file, or else a built-in scenario.
Checked<Document> find_scenario(const std::string& name);
Checked<Node> parse_scenario(const Document& file);

}  // namespace galloper
