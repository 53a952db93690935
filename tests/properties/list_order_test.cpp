#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/dice/key_derivation.hpp"
#include "battle/fog/build_view.hpp"
#include "io/rules/load_rules.hpp"
#include "support/play.hpp"
#include "support/random_orders.hpp"
#include "support/random_scenarios.hpp"
#include "support/sample_size.hpp"

namespace galloper::testing {
namespace {

// The true state and each player's contacts, in an order of their own.
std::set<std::string> outcome_of(const battle::World& world) {
    const PerSide<std::string>& sides = world.setting->sides;
    std::set<std::string> facts{"red " + sides[world.red], world.result ? "over" : "running"};
    for (const Unit& unit : world.units) {
        std::string fact =
            fmt::format("{} {}: {} {},{} {} {} strength {} morale {} with {}", sides[unit.side], unit.name,
                        word(unit.presence), unit.pose.at.x, unit.pose.at.y, unit.pose.facing.degrees(),
                        unit.formation->name, strength(unit), unit.morale, unit.joined);
        for (const Status status : all_values<Status>()) fact += unit.status.has(status) ? word(status) : "";
        facts.insert(fact);
    }
    for (std::size_t i = 0; i < world.holders.size(); ++i) {
        if (const auto holder = world.holders[i])
            facts.insert(world.setting->objectives[i].name + " " + sides[*holder]);
    }
    for (const PlayerId player : world.players.ids()) {
        const battle::Knowledge& known = world.players[player].knowledge;
        for (const ContactId id : known.contacts.ids()) {
            facts.insert(fmt::format("{} {} is {}, {}", world.setting->players[player].name, label_of(id),
                                     world.units[known.identities[id]].name, word(known.contacts[id].trace)));
        }
        facts.insert(fmt::format("{} saw {} events", world.setting->players[player].name, known.events.size()));
    }
    return facts;
}

ScenarioText shuffled(ScenarioText scene, SeededRandom& random) {
    std::swap(scene.armies[0], scene.armies[1]);
    for (Army& army : scene.armies) {
        random.shuffle(army.units);
        random.shuffle(army.players);
        random.shuffle(army.commands);
    }
    return scene;
}

class Order : public ::testing::TestWithParam<std::string> {};

TEST_P(Order, OfUnitsSidesSheetsAndEntriesChangesNothing) {
    for (int battle = 1; battle <= sample_size(16, 60); ++battle) {
        const std::string seed = std::to_string(battle);
        const Digest secret = secret_from_seed(seed);
        SeededRandom random(seed);
        ScenarioText scene = random_scenario(battle, random, GetParam());
        scene.fog = battle % 4 == 0 ? "command" : "sight";
        battle::World plain = battle::open_battle(set_up(scene.yaml()), secret);
        battle::World mixed = battle::open_battle(set_up(shuffled(scene, random).yaml()), secret);
        const auto salted = [](const battle::World& world, PlayerId player, const WrittenOrders& orders) {
            return replace_all(sheet_with(world, player, orders),
                               "salt:", "salt: " + world.setting->players[player].name);
        };
        while (!plain.result && plain.turn < 5) {
            plain = play_turn(plain, secret, [&](const battle::World& world, PlayerId player) {
                        return salted(world, player, random_orders(battle::look(world, player), seed));
                    }).world;
            mixed = play_turn(mixed, secret, [&](const battle::World& world, PlayerId player) {
                        WrittenOrders orders = random_orders(battle::look(world, player), seed);
                        random.shuffle(orders.checkoff);
                        random.shuffle(orders.declarations);
                        return salted(world, player, orders);
                    }).world;
            Strings different;
            std::ranges::set_symmetric_difference(outcome_of(plain), outcome_of(mixed),
                                                  std::back_inserter(different));
            ASSERT_EQ(join(different, "\n"), "") << "battle " << battle << ", turn " << plain.turn;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, Order, ::testing::ValuesIn(io::built_in_rule_sets()));

}  // namespace
}  // namespace galloper::testing
