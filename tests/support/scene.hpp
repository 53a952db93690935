#pragma once

#include "core/text.hpp"
#include "rules/rule_book.hpp"
#include "support/chance.hpp"

namespace galloper::testing {

// A scenario as lists of YAML entries, which a test can add to and shuffle.
struct Army {
    std::string name;
    Names players;
    Names commands;
    Names units;
    Names serials;
    int clock = 0;  // where it is not the usual
    std::string set_up;
};

struct Scene {
    std::string rules = "napoleonic";
    std::string fog = "sight";
    std::string pace = "turn";
    int turns = 50;
    int width = 60;
    int depth = 36;
    Names terrain;
    Names objectives;
    std::vector<Army> armies;
    std::string couriers;

    [[nodiscard]] std::string yaml() const;
};

// Two small armies within a move or two of each other, among every kind of terrain. North has one player, `north`;
// South has `south` and `ally`. Ties are made likely: everything stands on whole inches.
Scene random_battle(Chance& chance, const std::string& rules);

// Two armies that are mostly in serials, on a table wide enough to march across, with the same names and players as
// a random battle. Each has pickets by an entry of the other's. The rule set must have march blocks.
Scene random_march(Chance& chance, const std::string& rules);

// A battle, or for every third number a march if the rule set has blocks.
Scene random_scene(int number, Chance& chance, const std::string& rules);

const RuleBook& book(const std::string& rules);
int random_morale(Chance& chance, const std::string& rules, const TroopType& type);

// The rule set's first type of that arm.
std::string usual_type(const std::string& rules, Arm arm);

// Seven units a side, each the image of an enemy through the table's centre, with an objective there and one behind
// each army.
Scene mirrored_battle();

// A front of so many units at constant density, a third of them within musket shot, with four players a side.
Scene large_battle(int units);

}  // namespace galloper::testing
