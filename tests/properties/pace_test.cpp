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

const Ordered* order_of(const Turn& turn, const std::string& phase, UnitId unit) {
    for (const auto& [when, event] : turn.log) {
        const auto* ordered = std::get_if<Ordered>(&event);
        if (when == phase && ordered != nullptr && ordered->unit == unit) return ordered;
    }
    return nullptr;
}

void expect_readable(const View& view) {
    const View read_back = view_from_json(view_to_json(view));
    EXPECT_EQ(html_report(read_back, Templates::built_in()), html_report(view, Templates::built_in()));
    const auto taken = take_sheet(view, {"pre-filled", prefilled_sheet(view)});
    ASSERT_TRUE(taken) << taken.error().text() << prefilled_sheet(view);
}

// A Blue unit that faces several can keep its word to only one, but attacks none that it has not warned.
int expect_kept(const std::multimap<const Ordered*, std::pair<UnitId, std::string>>& promises) {
    int checked = 0;
    for (const auto& [done, promise] : promises) {
        const auto& [red, answer] = promise;
        if (promises.count(done) > 1 && done->target != red) continue;
        const bool is_kept = promises.count(done) > 1
                                 ? answer.ends_with(word(done->verbs.back()))
                                 : answer == done->action || answer == done->action + " elsewhere";
        EXPECT_TRUE(is_kept) << answer << " against " << done->action;
        ++checked;
    }
    return checked;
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
    int picks = 0;
    int answers = 0;
    for_turns_with_dialogue(
        GetParam(), 12,
        [&](const World& world, const Digest& secret, const Author& author, const std::string& seed) {
            std::vector<std::tuple<View, Question, Offer>> picked;
            Turn turn = play_turn(world, secret, author, [&](const View& view) {
                if (view.turn == 1) expect_readable(view);
                WrittenOrders orders = random_orders_at_pause(view, seed);
                for (std::size_t i = 0; i < orders.once.picks.size(); ++i) {
                    const Question& question = view.pause->questions[i];
                    picked.emplace_back(view, question,
                                        question.options.at(std::stoul(orders.once.picks[i].value.text) - 1));
                }
                return orders;
            });
            std::multimap<const Ordered*, std::pair<UnitId, std::string>> promises;
            for (const auto& [view, question, offer] : picked) {
                const Unit& red = view.units[*question.unit.unit];
                const Ordered* order =
                    order_of(turn, view.pause->phase, find_unit(world, red.side, red.name).value());
                EXPECT_EQ(order->line, offer.line);
                EXPECT_EQ(order->action, offer.action);
                ++picks;
                const Knowledge& known =
                    turn.world.players[find_player(*world.setting, view.player).value()].knowledge;
                for (const Answer& answer : offer.answers)
                    promises.insert({order_of(turn, view.pause->phase, known.identities[*answer.unit.contact]),
                                     {order->unit, answer.action}});
            }
            answers += expect_kept(promises);
            return std::move(turn.world);
        });
    EXPECT_GT(picks, 30);
    EXPECT_GT(answers, 5);
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, Paces, ::testing::ValuesIn(built_in_rule_sets()));

}  // namespace
}  // namespace galloper::testing
