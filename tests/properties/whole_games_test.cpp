#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/lists.hpp"
#include "core/secrets.hpp"
#include "store/campaign.hpp"
#include "store/scenario_parts.hpp"
#include "support/invariants.hpp"
#include "support/play.hpp"
#include "support/pledges.hpp"
#include "support/random_orders.hpp"

// The computer plays every example to its end, and each turn is held to the invariants.

namespace galloper::testing {
namespace {

constexpr int games_of_each = 4;

Names example_names() {
    Names names = built_in_scenarios();
    add_all(names, examples_with("/campaign.yaml"));
    return names;
}

// The scenario's table, or one for each battle of the campaign.
std::vector<World> tables_of(const std::string& name) {
    if (contains(built_in_scenarios(), name)) return {set_up(find_scenario(name).value().bytes)};
    const Node root = parse_scenario(find_campaign(name).value()).value();
    Diagnostics diagnostics;
    const Campaign campaign = read_campaign(whole_file(root, diagnostics)).value();
    std::vector<World> tables;
    tables.reserve(campaign.battles.size());
    for (const Engagement& battle : campaign.battles) tables.push_back(table_for(campaign, battle, {"test", true}));
    return tables;
}

void play_to_the_end(const World& table, const std::string& seed, const Speaker& speaker, Pledges& pledges) {
    const Digest secret = secret_from_seed(seed);
    for (World world = open_battle(table, secret); !world.result && !::testing::Test::HasFailure();) {
        SCOPED_TRACE(fmt::format("{}, seed {}, turn {}", table.setting->name, seed, world.turn + 1));
        Turn turn = play_turn(world, secret, by_computer, speaker);
        EXPECT_EQ(moves_past_allowance(turn), Names());
        EXPECT_EQ(units_out_of_bounds(turn), Names());
        EXPECT_EQ(losses_that_do_not_add_up(world, turn), Names());
        EXPECT_EQ(pledges.broken_in(turn), Names());
        world = std::move(turn.world);
    }
}

class WholeGames : public ::testing::TestWithParam<std::string> {};

TEST_P(WholeGames, KeepTheInvariants) {
    Pledges none;
    for (World& table : tables_of(GetParam())) {
        for (int game = 1; game <= games_of_each; ++game) {
            alter_setting(table).fog = game == games_of_each ? Fog::Command : Fog::Sight;
            play_to_the_end(table, fmt::format("s{}", game), {}, none);
        }
    }
}

// The computer writes the lists, and options, answers and picks are chosen at random.
TEST_P(WholeGames, KeepEveryPledgeOfADialogue) {
    Pledges pledges;
    const Speaker speaker = [&](const View& view) -> std::optional<WrittenOrders> {
        if (!view.pause->is_dialogue()) return std::nullopt;
        const WrittenOrders orders = random_orders_at_pause(view, "pledges");
        pledges.note(view, orders);
        return orders;
    };
    for (World& table : tables_of(GetParam())) {
        alter_setting(table).pace = Pace::Dialogue;
        play_to_the_end(table, "dialogue", speaker, pledges);
    }
    fmt::print("{} picks, and {} answers, {} of them by units that faced several enemies\n", pledges.picks(),
               pledges.answers(), pledges.answers_to_several());
    EXPECT_GT(pledges.answers(), 0);
}

INSTANTIATE_TEST_SUITE_P(EveryExample, WholeGames, ::testing::ValuesIn(example_names()));

}  // namespace
}  // namespace galloper::testing
