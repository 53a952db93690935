#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/core/lists.hpp"
#include "base/dice/key_derivation.hpp"
#include "battle/fog/build_view.hpp"
#include "campaign/campaign_file.hpp"
#include "campaign/map_file.hpp"
#include "game/audit/sound_view.hpp"
#include "io/scenario/scenario_parts.hpp"
#include "support/dialogue_record.hpp"
#include "support/invariants.hpp"
#include "support/play.hpp"
#include "support/random_orders.hpp"
#include "support/sample_size.hpp"

// The computer plays every example to its end, and each turn is held to the invariants.

namespace galloper::testing {
namespace {

Strings example_names() {
    Strings names = io::built_in_scenarios();
    // A map campaign has no tables until it is played, and map_test.cpp plays it.
    for (const std::string& name : io::examples_with("/campaign.yaml")) {
        if (!campaign::has_map(io::parse_yaml(campaign::find_campaign(name).value()).value()))
            names.push_back(name);
    }
    return names;
}

// The scenario's table, or one for each battle of the campaign.
std::vector<battle::World> tables_of(const std::string& name) {
    if (contains(io::built_in_scenarios(), name)) return {set_up(io::find_scenario(name).value().bytes)};
    const io::YamlNode root = io::parse_scenario(campaign::find_campaign(name).value()).value();
    Diagnostics diagnostics;
    const campaign::Campaign campaign = campaign::read_campaign(io::whole_file(root, diagnostics)).value();
    std::vector<battle::World> tables;
    tables.reserve(campaign.battles.size());
    for (const campaign::CampaignBattle& battle : campaign.battles)
        tables.push_back(campaign::table_for(campaign, battle, {"test", true}).world);
    return tables;
}

void play_to_the_end(const battle::World& table, const std::string& seed, const PauseWriter& pause_writer,
                     DialogueRecord& dialogues) {
    const Digest secret = secret_from_seed(seed);
    for (battle::World world = battle::open_battle(table, secret);
         !world.result && !::testing::Test::HasFailure();) {
        SCOPED_TRACE(fmt::format("{}, seed {}, turn {}", table.setting->name, seed, world.turn + 1));
        battle::Turn turn = play_turn(world, secret, by_computer, pause_writer);
        EXPECT_EQ(moves_past_allowance(turn), Strings());
        EXPECT_EQ(units_out_of_bounds(turn), Strings());
        EXPECT_EQ(losses_that_do_not_add_up(world, turn), Strings());
        EXPECT_EQ(dialogues.broken_in(turn), Strings());
        world = std::move(turn.world);
        for (const PlayerId id : world.players.ids()) EXPECT_TRUE(game::is_sound(battle::observe(world, id)));
    }
}

class WholeGames : public ::testing::TestWithParam<std::string> {};

TEST_P(WholeGames, KeepTheInvariants) {
    const int games_of_each = sample_size(2, 4);
    DialogueRecord none;
    for (battle::World& table : tables_of(GetParam())) {
        for (int game = 1; game <= games_of_each; ++game) {
            battle::alter_setting(table).fog = game == games_of_each ? Fog::Command : Fog::Sight;
            play_to_the_end(table, fmt::format("s{}", game), {}, none);
        }
    }
}

// The computer writes the lists, and options, answers and picks are chosen at random.
TEST_P(WholeGames, KeepEveryPledgeOfADialogue) {
    DialogueRecord dialogues;
    const PauseWriter pause_writer = [&](const View& view) -> std::optional<WrittenOrders> {
        if (!view.pause->is_dialogue()) return std::nullopt;
        const WrittenOrders orders = random_orders_at_pause(view, "dialogues");
        dialogues.note(view, orders);
        return orders;
    };
    for (battle::World& table : tables_of(GetParam())) {
        battle::alter_setting(table).pace = Pace::Dialogue;
        play_to_the_end(table, "dialogue", pause_writer, dialogues);
    }
    fmt::print("{} picks, and {} answers, {} of them by units that faced several enemies\n", dialogues.picks(),
               dialogues.answers(), dialogues.answers_to_several());
    EXPECT_GT(dialogues.answers(), 0);
}

INSTANTIATE_TEST_SUITE_P(EveryExample, WholeGames, ::testing::ValuesIn(example_names()));

}  // namespace
}  // namespace galloper::testing
