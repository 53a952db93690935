#include "battle/turn/forecast.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/dice/key_derivation.hpp"
#include "battle/fog/build_view.hpp"
#include "io/json/saved_game.hpp"
#include "io/rules/load_rules.hpp"
#include "support/play.hpp"
#include "support/random_orders.hpp"
#include "support/random_scenarios.hpp"
#include "support/sample_size.hpp"

namespace galloper::testing {
namespace {

constexpr PlayerId south{0};

// South has the table to itself, under one player, and its reinforcements are sure to come. North is out of reach.
ScenarioText field_day(ScenarioText scene) {
    scene.depth = 400;
    std::erase_if(scene.terrain,
                  [](const std::string& feature) { return feature.starts_with("name: North gate"); });
    scene.armies[0].players.resize(1);
    for (std::string& unit : scene.armies[0].units) unit = replace_all(unit, ", chance: 70", "");
    scene.armies[1].units = {"name: Picket, command: Left, at: [30, 399], type: " +
                             usual_type(scene.rules, Arm::Infantry)};
    scene.armies[1].serials.clear();
    return scene;
}

std::string whereabouts(const Unit& unit) {
    if (!on_table(unit)) return std::string(word(unit.presence));
    return fmt::format("{},{} facing {} in {}", unit.pose.at.x, unit.pose.at.y, unit.pose.facing.degrees(),
                       unit.formation->name);
}

orders::Forecast forecast_of(const battle::World& world, const std::string& sheet) {
    return battle::forecast_turn(battle::observe(world, south),
                                 game::take_trusted_sheet(world, {"sheet", sheet}).orders);
}

class Forecasts : public ::testing::TestWithParam<std::string> {};

// Half the games keep one plan for all their turns, so that sequences and stations are carried over.
TEST_P(Forecasts, AreWhatIsPlayedWhenNoEnemyIsMet) {
    const int battles = sample_size(24, 80);
    int moved = 0;
    for (int battle = 1; battle <= battles; ++battle) {
        const std::string seed = std::to_string(battle);
        const Digest secret = secret_from_seed(seed);
        SeededRandom random(seed);
        for (battle::World world =
                 battle::open_battle(set_up(field_day(random_scenario(battle, random, GetParam())).yaml()), secret);
             world.turn < 5 && !world.result;) {
            const std::string plan =
                battle % 2 == 0 && world.turn > 0
                    ? game::prefilled_sheet_of(world, south).bytes
                    : sheet_with(world, south, random_orders(battle::look(world, south), seed));
            const std::string sheet = replace_all(plan, "salt:", "salt: stirred");
            const orders::Forecast forecast = forecast_of(world, sheet);
            const battle::World after = play_turn(world, secret, [&](const battle::World& now, PlayerId player) {
                                            return player == south ? sheet : sheet_with(now, player, {});
                                        }).world;
            for (const FriendId id : forecast.ids()) {
                const Unit& played = after.units[{id.index}];
                ASSERT_EQ(whereabouts(forecast[id].unit), whereabouts(played))
                    << played.name << " in battle " << battle << ", turn " << after.turn;
                moved += played.pose.at != world.units[{id.index}].pose.at ? 1 : 0;
            }
            world = io::reloaded(after);
        }
    }
    EXPECT_GT(moved, battles * 25 / 2);
}

// A unit finds its way afresh in each phase, and now and then gains a turn by it.
TEST_P(Forecasts, KnowHowLongALoneMarchTakes) {
    int early = 0;
    int long_marches = 0;
    for (int battle = 1; battle <= 80; ++battle) {
        const Digest secret = secret_from_seed("march");
        SeededRandom random(std::to_string(battle));
        ScenarioText scene = field_day(random_battle(random, GetParam()));
        scene.armies[0].units = {fmt::format(
            "name: Unit, type: {}, formation: column, at: [{}, 2]",
            usual_type(GetParam(), random.one_in(2) ? Arm::Infantry : Arm::Cavalry), random.between(2, 58))};
        const WrittenOrders orders{{{{"Unit"}, {"all"}}},
                                   {{{"Unit"},
                                     {{{},
                                       {{random.pick(Strings{"move to (56, 45)", "follow Road to (30, 36)",
                                                             "move to (5, 50) via (50, 10)"})}}}}}}};
        const SheetWriter sheet_writer = [&](const battle::World& now, PlayerId player) {
            return sheet_with(now, player, player == south ? orders : WrittenOrders());
        };
        battle::World world = battle::open_battle(set_up(scene.yaml()), secret);
        const std::optional<orders::LongMarch> march = forecast_of(world, sheet_writer(world, south)).front().march;
        if (!march) continue;
        while (distance(world.units.front().pose.at, march->goal) > 50_mil && world.turn < 30)
            world = play_turn(world, secret, sheet_writer).world;
        EXPECT_TRUE(world.turn == march->turns || world.turn == march->turns - 1)
            << "battle " << battle << ": it is at " << point_text(world.units.front().pose.at) << " after turn "
            << world.turn;
        early += march->turns - world.turn;
        ++long_marches;
    }
    EXPECT_GT(long_marches, 50);
    EXPECT_LE(early * 20, long_marches);
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, Forecasts, ::testing::ValuesIn(io::built_in_rule_sets()));

}  // namespace
}  // namespace galloper::testing
