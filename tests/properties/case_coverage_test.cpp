// `galloper try` runs the case files. This checks that they reach the whole of the Situation Chart.

#include <gtest/gtest.h>

#include <filesystem>

#include "game/what_if/run_case.hpp"
#include "io/rules/load_rules.hpp"

namespace galloper {
namespace {

std::vector<game::CaseRun> run_cases(const std::string& folder) {
    std::vector<game::CaseRun> runs;
    for (const auto& entry : std::filesystem::directory_iterator(GALLOPER_CASES "/" + folder)) {
        if (entry.is_regular_file())
            runs.push_back(game::run_case(io::read_document(entry.path().string()).value()));
    }
    return runs;
}

// A case covers the cell that it really rolls, whatever its title says. A case that rolls twice covers none.
TEST(Cases, CoverEveryCellOfTheChart) {
    std::set<std::tuple<Stance, Stance, int>> rolled;
    for (const game::CaseRun& run : run_cases("chart")) {
        std::vector<const battle::ChartRolled*> rolls;
        for (const battle::Turn& turn : run.turns) {
            for (const auto& [phase, event] : turn.log) {
                if (const auto* charted = std::get_if<battle::ChartRolled>(&event)) rolls.push_back(charted);
            }
        }
        if (rolls.size() != 1) continue;
        const battle::ChartRolled& only = *rolls.front();
        const auto over = [&](int limit) { return only.roll.value > limit ? 1 : 0; };
        rolled.emplace(threat_behind(only.outcome), only.stance,
                       over(only.morale / 4) + over(only.morale / 2) + over(only.morale));
    }
    const io::Rules rules = io::load_rules({"napoleonic"}).value();
    ASSERT_EQ(rules->chart.size(), 10U);
    for (const auto& [row, outcomes] : rules->chart) {
        for (int column = 0; column < 4; ++column) {
            EXPECT_TRUE(rolled.contains({row.first, row.second, column}))
                << word(row.first) << " against " << word(row.second) << ", column " << column + 1;
        }
    }
}

}  // namespace
}  // namespace galloper
