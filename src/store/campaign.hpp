#pragma once

#include "store/scenario.hpp"

namespace galloper {

// One battle that a campaign may come to.
struct Engagement {
    std::string name;
    std::string scenario;  // its text
    std::string rules;     // frozen
    Names units;           // the text of each side's CSV file, if either has one
    Names next;  // if the first side wins, if the second does, and after a draw; an empty name ends the campaign
};

struct Promotion {
    std::string from;
    std::string to;
};

// All that it needs is read when the game is made, so that no later edit of a file can reach it.
struct Campaign {
    std::string name;
    std::string about;
    int stragglers = 0;       // percent of a unit's losses that come back
    int disbanded_below = 0;  // percent of its full strength
    int winners = 0;          // morale
    int losers = 0;
    std::vector<Promotion> promotions;  // of the winners' units
    std::vector<Engagement> battles;
};

// A file, or else a built-in campaign.
Checked<Document> find_campaign(const std::string& name);

// Nothing, if it or any of its scenarios has mistakes.
std::optional<Campaign> read_campaign(const Value& file);

// As its scenario sets it up.
World table_for(const Campaign& campaign, const Engagement& battle, Founding founding);

std::string save_campaign(const Campaign& campaign);
Campaign load_campaign(std::string_view text);

}  // namespace galloper
