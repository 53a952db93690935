// What the computer general does with an army, and how he fares against simple plans.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <set>

#include "ai/computer_player.hpp"
#include "base/dice/key_derivation.hpp"
#include "battle/fog/build_view.hpp"
#include "game/intake.hpp"
#include "io/scenario/read_scenario.hpp"
#include "support/cheap_tricks.hpp"
#include "support/sample_size.hpp"

namespace galloper::testing {
namespace {

class CheapTricks : public ::testing::TestWithParam<std::string> {};

// He was tuned on the tables of other seeds than these.
TEST_P(CheapTricks, LoseToTheComputer) {
    // His margin against these two is too narrow to be judged from fewer games.
    const bool is_close = GetParam() == "one_flank" || GetParam() == "all_out_charge";
    const int games = is_close ? 100 : sample_size(40, 100);
    int wins = 0;
    for (int game = 0; game < games; ++game)
        wins += is_won_by_the_computer(cheap_tricks().at(GetParam()), "unseen", game) ? 1 : 0;
    fmt::print("the computer wins {} of {}\n", wins, games);
    EXPECT_GE(wins * 100, games * 85);
}

INSTANTIATE_TEST_SUITE_P(Each, CheapTricks,
                         ::testing::Values("late_raid", "corner_camp", "one_flank", "all_out_charge",
                                           "guns_alone"));

std::string by_doctrine(const battle::World& world, PlayerId player) {
    return game::prefilled_sheet_of(world, player).bytes;
}

ScenarioText facing(const Strings& south, const Strings& north, const Strings& objectives) {
    return {.width = 100,
            .depth = 100,
            .objectives = objectives,
            .armies = {{"South", {"name: south"}, {}, south}, {"North", {"name: north"}, {}, north}}};
}

battle::World opened(const ScenarioText& scene, const std::string& seed = "computer") {
    return battle::open_battle(set_up(scene.yaml()), secret_from_seed(seed));
}

battle::World with_computer_as_south(battle::World world, int turns) {
    for (int turn = 0; turn < turns && !world.result; ++turn) {
        world = play_turn(world, secret_from_seed("computer"), [](const battle::World& now, PlayerId player) {
                    return (player.index == 0 ? by_computer : by_doctrine)(now, player);
                }).world;
    }
    return world;
}

Strings battalions(int count, int y, const std::string& more = "") {
    Strings units;
    for (int i = 0; i < count; ++i)
        units.push_back(
            fmt::format("name: Foot {}, type: infantry, at: [{}, {}]{}", i + 1, 52 - count * 2 + i * 4, y, more));
    return units;
}

const Unit& unit_called(const battle::World& world, const std::string& name) {
    return *find_named(world.units, name);
}

std::ptrdiff_t southerners_near(const battle::World& world, Point place, Length range) {
    return std::ranges::count_if(world.units, [&](const Unit& unit) {
        return unit.side == Side::First && on_table(unit) && distance(unit.pose.at, place) <= range;
    });
}

Strings far_off_enemy() {
    return {"name: Guards, type: infantry, at: [50, 98], facing: S"};
}

TEST(Computer, TakesTheGreaterPrizeWithMostOfHisArmy) {
    const battle::World world =
        with_computer_as_south(opened(facing(battalions(4, 10), far_off_enemy(),
                                             {"name: Mill, at: [20, 30]", "name: Town, at: [60, 30], points: 5"})),
                               7);
    EXPECT_EQ(world.holders[1], Side::First);
    EXPECT_GE(southerners_near(world, {60'000, 30'000}, 12_in), 3);
}

TEST(Computer, LeavesPointsAloneWhenOnlyAConditionCanDecide) {
    ScenarioText scene = facing(battalions(4, 10), far_off_enemy(),
                                {"name: Mill, at: [30, 30]", "name: Town, at: [70, 30], points: 50"});
    scene.victory = {"side: South, if: hold Mill"};
    EXPECT_EQ(southerners_near(with_computer_as_south(opened(scene), 7), {30'000, 30'000}, 12_in), 4);
}

TEST(Computer, TakesEveryPlaceThatHisConditionNeeds) {
    ScenarioText scene =
        facing(battalions(4, 10), far_off_enemy(),
               {"name: Mill, at: [35, 30], held by: North", "name: Town, at: [65, 30], held by: North"});
    scene.turns = 12;
    scene.victory = {"side: South, if: hold Mill and Town"};
    EXPECT_EQ(with_computer_as_south(opened(scene), 12).result.value().winner, Side::First);
}

TEST(Computer, ClearsTheRoadBeforeHeMarchesOffByIt) {
    ScenarioText scene = facing(battalions(5, 70), {"name: Guards, type: infantry, at: [50, 90], facing: S"}, {});
    scene.turns = 12;
    scene.terrain = {"name: Gate, kind: entry, at: [50, 100]"};
    scene.victory = {"side: South, if: get two units off by Gate"};
    const battle::World world = with_computer_as_south(opened(scene), 12);
    EXPECT_LT(strength(unit_called(world, "Guards")), 600);
    EXPECT_EQ(world.result.value().winner, Side::First);
}

TEST(Computer, ReadsTheVictoryConditions) {
    ScenarioText scene = facing(battalions(2, 10), far_off_enemy(),
                                {"name: Mill, at: [30, 30]", "name: Town, at: [70, 30], points: 5"});
    scene.turns = 8;
    scene.victory = {"side: South, if: hold Mill"};
    EXPECT_EQ(with_computer_as_south(opened(scene), 8).holders[0], Side::First);

    scene.terrain = {"name: Gate, kind: entry, at: [0, 10]"};
    scene.armies[0].units.emplace_back("name: Hussars, type: light cavalry, at: [40, 10]");
    scene.victory = {"side: South, if: get one unit off by Gate"};
    const battle::World world = with_computer_as_south(opened(scene), 8);
    EXPECT_EQ(unit_called(world, "Hussars").presence, Presence::Exited);
    EXPECT_EQ(world.result.value().winner, Side::First);
}

TEST(Computer, LeavesAGarrisonBehindALargeArmy) {
    const battle::World world = with_computer_as_south(
        opened(facing(battalions(10, 10), far_off_enemy(),
                      {"name: Camp, at: [50, 5], held by: South", "name: Town, at: [50, 45], points: 5"})),
        8);
    EXPECT_EQ(world.holders[1], Side::First);
    EXPECT_EQ(southerners_near(world, {50'000, 5'000}, 4_in), 1);
}

TEST(Computer, KeepsAReserveBehindAnAttack) {
    const battle::World world = with_computer_as_south(
        opened(facing(battalions(8, 10), {"name: Guards, type: infantry, at: [50, 50], facing: S"},
                      {"name: Hill, at: [50, 51], held by: North"})),
        5);
    std::vector<std::int64_t> depths;
    for (const Unit& unit : battle::look(world, {0}).units) depths.push_back(unit.pose.at.y);
    std::ranges::sort(depths);
    EXPECT_GT(depths[2] - depths[1], 2'000);
}

TEST(Computer, FallsOnTheEndOfALine) {
    ScenarioText scene = facing(battalions(6, 20, ", formation: attack column"), battalions(7, 44, ", facing: S"),
                                {"name: Hill, at: [50, 45], held by: North"});
    const View view = battle::observe(opened(scene), {0});
    const std::string mission = ai::computer_orders(view).declarations.front().lists.front().lines.back().text;
    EXPECT_TRUE(mission == "attack E1 in attack column" || mission == "attack E7 in attack column") << mission;
}

TEST(Computer, VariesHisPlanWithTheSeed) {
    const ScenarioText scene =
        facing(battalions(2, 10), far_off_enemy(), {"name: Mill, at: [20, 60]", "name: Farm, at: [80, 60]"});
    std::set<bool> went_west;
    for (int seed = 0; seed < 8; ++seed)
        went_west.insert(ai::computer_orders(battle::observe(opened(scene, std::to_string(seed)), {0}))
                             .declarations.front()
                             .lists.front()
                             .lines.back()
                             .text.starts_with("attack (20"));
    EXPECT_EQ(went_west.size(), 2U);
}

TEST(Computer, TakesAShakenUnitOutOfTheLine) {
    Strings south = battalions(2, 30);
    south.emplace_back("name: Shaken, type: infantry, at: [46, 40], morale: 35, full morale: 80");
    const battle::World world =
        with_computer_as_south(opened(facing(south,
                                             {"name: Guards, type: infantry, at: [46, 47], facing: S",
                                              "name: Reserve, type: infantry, strength: 2000, at: [50, 99]"},
                                             {"name: Hill, at: [46, 48]"})),
                               2);
    EXPECT_LT(unit_called(world, "Shaken").pose.at.y, 36'000);
    EXPECT_GT(unit_called(world, "Shaken").morale, 35);
}

TEST(Computer, BreaksOffALostBattle) {
    battle::World world = opened(
        facing(battalions(3, 40), battalions(6, 56, ", facing: S"), {"name: Hill, at: [50, 57], held by: North"}));
    const battle::World fresh = with_computer_as_south(world, 3);
    for (Unit& unit : world.units) take_losses(unit, unit.side == Side::First ? 150 : 0);
    EXPECT_EQ(southerners_near(with_computer_as_south(world, 3), {50'000, 57'000}, 28_in), 0);
    EXPECT_GT(southerners_near(fresh, {50'000, 57'000}, 20_in), 0);
}

TEST(Computer, MakesHisWeakestSerialLookStrong) {
    const battle::World table = set_up(io::find_scenario("dawn-march").value().bytes);
    const battle::World world =
        play_turn(battle::open_battle(table, secret_from_seed("bluff")), secret_from_seed("bluff"), by_computer)
            .world;
    const Serial* hussars = serial_of(world.serials, unit_called(world, "7th Hussars"));
    EXPECT_GT(hussars->blocks(), serial_of(world.serials, unit_called(world, "4th Foot"))->blocks());
    EXPECT_EQ(hussars->troops, Strings{"7th Hussars"});
}

}  // namespace
}  // namespace galloper::testing
