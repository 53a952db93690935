#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/dice/key_derivation.hpp"
#include "battle/fog/build_view.hpp"
#include "io/json/saved_game.hpp"
#include "io/json/view_json.hpp"
#include "io/rules/load_rules.hpp"
#include "io/sheet/write_sheet.hpp"
#include "report/report.hpp"
#include "support/dialogue_record.hpp"
#include "support/play.hpp"
#include "support/random_orders.hpp"
#include "support/random_scenarios.hpp"
#include "support/sample_size.hpp"

namespace galloper::testing {
namespace {

using PlayAtPace =
    std::function<battle::World(const battle::World&, const Digest&, const SheetWriter&, const std::string& seed)>;

void for_turns_with_dialogue(const std::string& rules, int battles, const PlayAtPace& play) {
    for (int battle = 1; battle <= battles && !::testing::Test::HasFailure(); ++battle) {
        const std::string seed = "paces " + std::to_string(battle);
        SeededRandom random(seed);
        ScenarioText scene = random_scenario(battle, random, rules);
        scene.turns = 4;
        scene.pace = "dialogue";
        scene.fog = battle % 2 == 0 ? "command" : "sight";
        const SheetWriter sheet_writer = [&](const battle::World& world, PlayerId player) {
            WrittenOrders orders = random_orders(battle::look(world, player), seed);
            orders.until = orders.deputy = {};
            return sheet_with(world, player, orders);
        };
        for (battle::World world = battle::open_battle(set_up(scene.yaml()), secret_from_seed(seed));
             !world.result;) {
            SCOPED_TRACE(fmt::format("battle {}, turn {}", battle, world.turn + 1));
            world = play(world, secret_from_seed(seed), sheet_writer, seed);
        }
    }
}

void expect_readable(const View& view) {
    const View read_back = io::view_from_json(io::view_to_json(view));
    EXPECT_EQ(report::html_report(read_back, report::Templates::built_in()),
              report::html_report(view, report::Templates::built_in()));
    const auto taken = game::take_sheet(view, {"pre-filled", io::prefilled_sheet(view)});
    ASSERT_TRUE(taken) << taken.error().text() << io::prefilled_sheet(view);
}

// A message that a pause's report has shown is marked, so that it is not announced again.
std::string unmarked(const std::string& json) {
    return replace_all(json, R"(,"reported":true)", "");
}

class Paces : public ::testing::TestWithParam<std::string> {};

TEST_P(Paces, MissingEveryPausePlaysTheSealedSheets) {
    int pauses = 0;
    for_turns_with_dialogue(
        GetParam(), sample_size(6, 12),
        [&](const battle::World& world, const Digest& secret, const SheetWriter& sheet_writer, const std::string&) {
            battle::World paused = play_turn(world, secret, sheet_writer, [&](const View&) {
                                       ++pauses;
                                       return std::nullopt;
                                   }).world;
            const battle::World straight = play_turn(world, secret, sheet_writer).world;
            EXPECT_EQ(unmarked(io::save_state(paused)), io::save_state(straight));
            EXPECT_EQ(unmarked(io::view_to_json(battle::observe(paused, {0}))),
                      io::view_to_json(battle::observe(straight, {0})));
            return paused;
        });
    EXPECT_GT(pauses, sample_size(150, 300));
}

TEST_P(Paces, RedDoesWhatHePickedAndBlueWhatHeAnswered) {
    DialogueRecord dialogues;
    for_turns_with_dialogue(GetParam(), sample_size(6, 12),
                            [&](const battle::World& world, const Digest& secret, const SheetWriter& sheet_writer,
                                const std::string& seed) {
                                battle::Turn turn = play_turn(world, secret, sheet_writer, [&](const View& view) {
                                    if (view.turn == 1) expect_readable(view);
                                    WrittenOrders orders = random_orders_at_pause(view, seed);
                                    dialogues.note(view, orders);
                                    return orders;
                                });
                                EXPECT_EQ(dialogues.broken_in(turn), Strings());
                                return std::move(turn.world);
                            });
    EXPECT_GT(dialogues.picks(), sample_size(15, 30));
    EXPECT_GT(dialogues.answers(), sample_size(15, 30));
    EXPECT_GT(dialogues.answers_to_several(), sample_size(2, 5));
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, Paces, ::testing::ValuesIn(io::built_in_rule_sets()));

}  // namespace
}  // namespace galloper::testing
