// The case files are run by `galloper try`. These tests see that the ones that should exist, do.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "formats/rule_set.hpp"
#include "host/case.hpp"

namespace galloper {
namespace {

std::vector<CaseRun> run_cases(const std::string& folder) {
    std::vector<CaseRun> runs;
    for (const auto& entry : std::filesystem::directory_iterator(GALLOPER_CASES "/" + folder)) {
        if (entry.is_regular_file()) runs.push_back(run_case(read_document(entry.path().string()).value()));
    }
    return runs;
}

TEST(Cases, EachExpectsSomething) {
    for (const auto& folder : std::filesystem::directory_iterator(GALLOPER_CASES)) {
        for (const CaseRun& run : run_cases(folder.path().filename().string()))
            EXPECT_GT(run.expectations, 0) << run.title;
    }
}

TEST(Cases, CoverEveryRuleOfTheArticle) {
    const std::vector<CaseRun> runs = run_cases("pm");
    for (int rule = 1; rule <= 13; ++rule) {
        EXPECT_TRUE(std::ranges::any_of(
            runs, [&](const CaseRun& run) { return run.title.starts_with(fmt::format("PM-{} ", rule)); }))
            << "PM-" << rule;
    }
}

// Of each series of ids, from 1 to its last, those that no title in these folders names.
Names ids_without_case(const Names& folders, const std::vector<std::pair<std::string, int>>& all_series) {
    std::string titles;
    for (const std::string& folder : folders) {
        for (const CaseRun& run : run_cases(folder)) titles += " " + run.title;
    }
    titles = replace_all(replace_all(titles, ",", " "), ":", " ");
    Names uncovered;
    for (const auto& [series, last] : all_series) {
        for (int number = 1; number <= last; ++number) {
            const std::string id = fmt::format("{}{}", series, number);
            if (titles.find(" " + id + " ") == std::string::npos) uncovered.push_back(id);
        }
    }
    return uncovered;
}

// MB-74 is a warning at `new`, in the command tests. MB-75 is advice, and MB-76 a note on scale.
TEST(Cases, CoverEveryRuleOfMarchBlocks) {
    EXPECT_EQ(ids_without_case({"marching", "entry", "revelation", "nine-years-drill"},
                               {{"MB-", 76}, {"MB-Q", 36}, {"MB-E", 11}}),
              (Names{"MB-74", "MB-75", "MB-76"}));
}

// NY-4 and NY-28 are about scale, and NY-13 is the lack of an order. The rest are checks at `new`, in the command
// tests.
TEST(Cases, CoverEveryRuleOfTheNineYearsWar) {
    EXPECT_EQ(
        ids_without_case({"nine-years-drill", "nine-years-combat"}, {{"NY-", 115}, {"NY-Q", 42}, {"NY-E", 6}}),
        (Names{"NY-4", "NY-13", "NY-28", "NY-47", "NY-98", "NY-Q19"}));
}

// RF-4 is advice on scale.
TEST(Cases, CoverEveryRuleOfTheSevenYearsWar) {
    EXPECT_EQ(
        ids_without_case({"seven-years-fire", "seven-years-morale"}, {{"RF-", 57}, {"RF-Q", 31}, {"RF-E", 6}}),
        Names{"RF-4"});
}

TEST(Cases, CoverEveryRuleOfTheBattalionGame) {
    EXPECT_EQ(ids_without_case({"battalion"}, {{"LPE-", 51}, {"LPE-Q", 27}, {"LPE-E", 6}}), Names());
}

// Judged by what each case really rolls, not by its name. A case that rolls twice is nobody's own.
TEST(Cases, CoverEveryCellOfTheChart) {
    std::set<std::tuple<Stance, Stance, int>> rolled;
    for (const CaseRun& run : run_cases("chart")) {
        std::vector<const Charted*> rolls;
        for (const Turn& turn : run.turns) {
            for (const auto& [phase, event] : turn.log) {
                if (const auto* charted = std::get_if<Charted>(&event)) rolls.push_back(charted);
            }
        }
        if (rolls.size() != 1) continue;
        const Charted& only = *rolls.front();
        const auto over = [&](int limit) { return only.roll.value > limit ? 1 : 0; };
        rolled.emplace(threat_behind(only.outcome), only.stance,
                       over(only.morale / 4) + over(only.morale / 2) + over(only.morale));
    }
    const Rules rules = load_rules({"napoleonic"}).value();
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
