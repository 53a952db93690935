#pragma once

// Reads a campaign of linked battles from its YAML file, and stores it as campaign.json. Everything that the
// campaign needs is read when the game is made, so that no later edit of a file can reach it.

#include "io/scenario/read_scenario.hpp"

namespace galloper::campaign {

// One battle that a campaign may come to.
struct CampaignBattle {
    std::string name;
    std::string scenario;  // The text of the scenario's file.
    std::string rules;     // The rules as they were frozen when the game was made.
    Strings units;         // The text of each side's CSV file, if either side has one.
    // The next battle if the first side wins, if the second does, and after a draw. An empty name ends the
    // campaign.
    Strings next;
    int points = 1;  // The battle is worth this much to its winner.
};

struct Campaign : battle::Experience {
    std::string name;
    std::string about;
    std::vector<CampaignBattle> battles;
};

Strings built_in_campaigns();

// Reads the file of that name, or else finds the built-in campaign.
Checked<io::Document> find_campaign(const std::string& name);

// Returns nothing if the campaign or any of its scenarios has mistakes.
std::optional<Campaign> read_campaign(const io::YamlValue& file);

// Sets up one battle as its scenario has it, before any losses are carried over.
io::Scenario table_for(const Campaign& campaign, const CampaignBattle& battle,
                       io::ScenarioOptions scenario_options);

// A map campaign's file shares these two with this one. The first reads `stragglers`, `disbanded below` and
// `experience`, and the second finds a file beside the campaign's or a built-in scenario.
battle::Experience read_experience(const io::YamlMap& form, const RuleBook* rules);
Checked<io::Document> scenario_named(const io::YamlValue& name);

std::string save_campaign(const Campaign& campaign);
Campaign load_campaign(std::string_view text);

}  // namespace galloper::campaign
