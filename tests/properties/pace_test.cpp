#include <fmt/core.h>
#include <gtest/gtest.h>

#include "core/secrets.hpp"
#include "fog/observe.hpp"
#include "formats/rule_set.hpp"
#include "formats/sheet_writer.hpp"
#include "formats/view_json.hpp"
#include "report/report.hpp"
#include "store/saved.hpp"
#include "support/play.hpp"
#include "support/pledges.hpp"
#include "support/random_orders.hpp"
#include "support/scene.hpp"

namespace galloper::testing {
namespace {

using PlayAtPace = std::function<World(const World&, const Digest&, const Author&, const std::string& seed)>;

void for_turns_with_dialogue(const std::string& rules, int battles, const PlayAtPace& play) {
    for (int battle = 1; battle <= battles && !::testing::Test::HasFailure(); ++battle) {
        const std::string seed = "paces " + std::to_string(battle);
        Chance chance(seed);
        Scene scene = random_scene(battle, chance, rules);
        scene.turns = 4;
        scene.pace = "dialogue";
        scene.fog = battle % 2 == 0 ? "command" : "sight";
        const Author author = [&](const World& world, PlayerId player) {
            WrittenOrders orders = random_orders(look(world, player), seed);
            orders.until = orders.deputy = {};
            return sheet_with(world, player, orders);
        };
        for (World world = open_battle(set_up(scene.yaml()), secret_from_seed(seed)); !world.result;) {
            SCOPED_TRACE(fmt::format("battle {}, turn {}", battle, world.turn + 1));
            world = play(world, secret_from_seed(seed), author, seed);
        }
    }
}

void expect_readable(const View& view) {
    const View read_back = view_from_json(view_to_json(view));
    EXPECT_EQ(html_report(read_back, Templates::built_in()), html_report(view, Templates::built_in()));
    const auto taken = take_sheet(view, {"pre-filled", prefilled_sheet(view)});
    ASSERT_TRUE(taken) << taken.error().text() << prefilled_sheet(view);
}

class Paces : public ::testing::TestWithParam<std::string> {};

TEST_P(Paces, MissingEveryPausePlaysTheSealedSheets) {
    int pauses = 0;
    for_turns_with_dialogue(
        GetParam(), 12, [&](const World& world, const Digest& secret, const Author& author, const std::string&) {
            World paused = play_turn(world, secret, author, [&](const View&) {
                               ++pauses;
                               return std::nullopt;
                           }).world;
            const World straight = play_turn(world, secret, author).world;
            EXPECT_EQ(save_state(paused), save_state(straight));
            EXPECT_EQ(view_to_json(observe(paused, {0})), view_to_json(observe(straight, {0})));
            return paused;
        });
    EXPECT_GT(pauses, 300);
}

TEST_P(Paces, RedDoesWhatHePickedAndBlueWhatHeAnswered) {
    Pledges pledges;
    for_turns_with_dialogue(
        GetParam(), 12,
        [&](const World& world, const Digest& secret, const Author& author, const std::string& seed) {
            Turn turn = play_turn(world, secret, author, [&](const View& view) {
                if (view.turn == 1) expect_readable(view);
                WrittenOrders orders = random_orders_at_pause(view, seed);
                pledges.note(view, orders);
                return orders;
            });
            EXPECT_EQ(pledges.broken_in(turn), Names());
            return std::move(turn.world);
        });
    EXPECT_GT(pledges.picks(), 30);
    EXPECT_GT(pledges.answers(), 30);
    EXPECT_GT(pledges.answers_to_several(), 5);
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, Paces, ::testing::ValuesIn(built_in_rule_sets()));

}  // namespace
}  // namespace galloper::testing
