#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/dice/key_derivation.hpp"
#include "battle/fog/build_view.hpp"
#include "io/rules/load_rules.hpp"
#include "support/play.hpp"
#include "support/random_orders.hpp"
#include "support/random_scenarios.hpp"
#include "support/sample_size.hpp"
#include "support/twin_games.hpp"

namespace galloper::testing {
namespace {

constexpr int turns_played = 4;
// Every planted leak shows within this many Napoleonic battles. Five are too few.
constexpr int battles_to_catch_a_leak = 10;

// Foot of any type, morale and strength that look the same from far off.
std::string lookalike(const std::string& rules, SeededRandom& random) {
    const TroopType& usual = *find_named(rules_named(rules).types, usual_type(rules, Arm::Infantry));
    const auto size = [](const TroopType& type) {
        return size_of(type, *type.formations.front(), type.strength, type.stands);
    };
    std::vector<const TroopType*> alike;
    for (const TroopType& type : rules_named(rules).types) {
        if (type.arm == usual.arm && type.formations.front() == usual.formations.front() &&
            type.strength == usual.strength && size(type) == size(usual))
            alike.push_back(&type);
    }
    const TroopType& type = *random.pick(alike);
    const int morale = random_morale(random, rules, type);
    const int doubt = type.seen_to_nearest * 2 / 5;
    return fmt::format("type: {}, morale: {}, strength: {}", type.name, morale,
                       apparent_strength(type, type.strength) + random.between(-doubt, doubt));
}

// North's secret conditions, the word that reaches it, and the weather that is still to come all differ between the
// games. The showers that fall in turn 1 are the same in both.
void add_secret_story(ScenarioText& scene, SeededRandom& random) {
    scene.victory = {"side: South, if: hold Middle, points: 2"};
    for (int i = random.between(0, 3); i > 0; --i) {
        const std::string aim = random.pick(
            Strings{"hold Depot", "hold two objectives", "lose under a third", "get two units off by Far gate"});
        scene.victory.push_back(
            fmt::format("side: North, if: {}, secret: yes{}", aim, random.one_in(2) ? ", points: 5" : ""));
    }
    random.shuffle(scene.victory);
    scene.events = {"turn: 1, weather: showers", "turn: 2, weather: clear, foreseen: yes"};
    for (int i = random.between(0, 3); i > 0; --i) {
        scene.events.push_back(fmt::format("turn: {}, tell: {{North: Hold on for {} hours.}}",
                                           random.between(1, turns_played), random.between(1, 9)));
        scene.events.push_back(fmt::format("turn: {}, weather: {}, announce: It comes.",
                                           turns_played + random.between(3, 9),
                                           random.pick(Strings{"storm", "dusk", "fog"})));
    }
}

// South fights a battle below an unbridged river. Beyond it North has things that South cannot know, and these
// differ between the games: troops deep in a forest within gunshot, troops beyond sight, and the names, types,
// morale and exact strengths of two units that are in view but far off.
ScenarioText with_secrets(ScenarioText scene, SeededRandom& random) {
    scene.depth = 150;
    scene.terrain.insert(
        scene.terrain.end(),
        {"name: Moat, kind: river, line: [[0, 37], [60, 37]]", "name: Far gate, kind: entry, at: [30, 150]",
         "name: Forest, kind: woods, area: [[0, 38], [34, 38], [34, 64], [0, 64]]"});
    scene.objectives.insert(scene.objectives.end(), {"name: Clearing, at: [16, 46]", "name: Depot, at: [30, 120]"});
    Army& north = scene.armies[1];
    north.commands.emplace_back("name: Reserve");
    // Apart from the reserve, since being out of command shows in what a unit does.
    north.commands.emplace_back("name: Outposts");
    // Hidden troops use up an army's moves and add to its points, which shows once those run short. Here they do
    // not.
    if (rules_named(scene.rules).clock) north.clock = highest_clock;
    for (int i = 0; i < 40 && rules_named(scene.rules).army_points; ++i)
        north.units.push_back(fmt::format("name: Late {}, type: {}, enters: {{turn: 99, at: Far gate}}", i,
                                          usual_type(scene.rules, Arm::Infantry)));
    Strings names{"Guard",   "Grenadiers", "Carabiniers", "Lancers", "Dragoons",
                  "Marines", "Sappers",    "Jaegers",     "Militia", "Rifles"};
    random.shuffle(names);
    for (std::size_t i = 0; i < 2; ++i) {
        north.units.push_back(fmt::format("name: {}, command: Outposts, {}, at: [{}, 66], facing: S", names[i],
                                          lookalike(scene.rules, random), 48 + i * 8));
    }
    for (int i = random.between(0, 7); i > 0; --i) {
        const std::string place = random.pick(Strings{fmt::format("at: [{}, {}]", 6 + i * 3, 45 + i % 2 * 3),
                                                      fmt::format("at: [{}, 120]", 14 + i * 4),
                                                      "enters: {turn: 2, at: Far gate, chance: 50}"});
        north.units.push_back(fmt::format(
            "name: {}, command: Reserve, type: {}, {}", names.at(static_cast<std::size_t>(i) + 1),
            usual_type(scene.rules, random.pick(std::vector{Arm::Infantry, Arm::Cavalry, Arm::Commander})), place));
    }
    random.shuffle(north.units);
    add_secret_story(scene, random);
    return scene;
}

// North's serials are in plain sight beyond a river, too far off to be detected. What they hide differs between the
// games, as do their names, and so does a serial that is out of sight.
ScenarioText with_secret_serials(ScenarioText scene, SeededRandom& random) {
    scene.depth = 200;
    scene.terrain.insert(scene.terrain.end(), {"name: Moat, kind: river, line: [[0, 37], [60, 37]]",
                                               "name: Far gate, kind: entry, at: [30, 200]"});
    Army& north = scene.armies[1];
    north.commands.emplace_back("name: Reserve");
    Strings names{"Guard",   "Grenadiers", "Carabiniers", "Lancers", "Dragoons",
                  "Marines", "Sappers",    "Jaegers",     "Militia", "Rifles"};
    random.shuffle(names);
    const auto add_serial = [&](const std::string& rest) {
        Strings troops;
        for (int i = random.between(1, 3); i > 0; --i, names.pop_back()) {
            const Arm arm = troops.empty() ? Arm::Infantry
                                           : random.pick(std::vector{Arm::Cavalry, Arm::Artillery, Arm::Commander});
            north.units.push_back(
                fmt::format("name: {}, command: Reserve, type: {}", names.back(), usual_type(scene.rules, arm)));
            troops.push_back(names.back());
        }
        north.serials.push_back(
            fmt::format("name: The {}, units: [{}], {}", troops.front(), join(troops, ", "), rest));
    };
    add_serial("blocks: 7, at: [4, 66], facing: W");
    add_serial("blocks: 6, at: [56, 68], facing: E");
    if (random.one_in(2))
        add_serial(fmt::format("blocks: {}, enters: {{turn: 1, at: Far gate}}", random.between(6, 9)));
    random.shuffle(north.serials);
    return scene;
}

// What was North's is now that of a third player on South's own side, under `fog: command`. Those that are in view
// are known to an ally by name and type, and keep back only their morale and their exact strength.
ScenarioText with_secrets_given_to_ally(ScenarioText scene, const Army& north_before) {
    Army& south = scene.armies[0];
    Army& north = scene.armies[1];
    scene.fog = "command";
    south.players.emplace_back("name: distant, commands: [Rear]");
    south.commands.insert(south.commands.end(),
                          {"name: Reserve, under: Rear", "name: Outposts, under: Rear", "name: Rear"});
    south.units.push_back(fmt::format("name: Staff, command: Rear, type: {}, at: [58, {}]",
                                      usual_type(scene.rules, Arm::Commander), scene.depth - 1));
    south.clock = north.clock;
    for (const std::string& unit : north.units) {
        if (std::ranges::count(north_before.units, unit) > 0) continue;
        const std::size_t rest = unit.find(", morale:");
        const std::string outpost =
            fmt::format("name: Outpost {}, command: Outposts, type: {}", unit.find("at: [48,") == npos ? 1 : 2,
                        usual_type(scene.rules, Arm::Infantry));
        // Deeper in the forest, clear of the tails of North's columns.
        const std::string hidden = replace_all(replace_all(unit, ", 45]", ", 56]"), ", 48]", ", 59]");
        south.units.push_back(unit.starts_with("name: Late")  ? unit + ", command: Rear"
                              : unit.find("Outposts") != npos ? outpost + unit.substr(rest)
                                                              : hidden);
    }
    north = north_before;
    return scene;
}

// The hidden units march, drill and roll dice of their own.
void add_secret_orders(const View& view, SeededRandom& random, WrittenOrders& orders) {
    for (const Unit& unit : view.units) {
        // Within gunshot, a check-off would rightly bring them into a dialogue.
        const Pace pace = view.setting->pace;
        if (unit.command == "Outposts" && view.owns(unit) &&
            (pace == Pace::Phase || (pace == Pace::Dialogue && view.rules().longest_reach < 28_in))) {
            orders.checkoff.push_back({{unit.name}, {random.pick(Strings{"a", "b", "c", "none"})}});
            orders.declarations.push_back({{unit.name}, {{{}, {{"hold"}}}}});
        }
        if (unit.command != "Reserve" || !view.owns(unit)) continue;
        const bool in_forest = on_table(unit) && unit.pose.at.y < 64'000;
        const std::string move = fmt::format(
            "move to ({}, {})", random.between(10, 24),
            in_forest ? random.between(view.player == "distant" ? 55 : 46, 56) : random.between(110, 140));
        orders.checkoff.push_back({{unit.name}, {random.pick(Strings{"all", "b", "none"})}});
        orders.declarations.push_back({{unit.name}, {{{}, {{random.pick(Strings{move, "face E", "hold"})}}}}});
    }
    // These couriers are still far off when the comparison ends.
    if (view.player == "distant" && view.open_turn() >= turns_played - 1 && random.one_in(2))
        orders.once.messages.push_back({{"south"}, {std::to_string(random.between(1, 99))}, {"yes"}});
}

enum class Keeper : std::uint8_t { Enemy, Ally };

struct FogTrial {
    std::string rules;
    int battles = 0;
    Keeper keeper = Keeper::Enemy;
    std::string pace = "turn";
    Observer observer = battle::observe;
};

// Everything that South's two players are given, turn by turn.
Strings south_is_told(const FogTrial& test_roll, int battle, int variant) {
    const std::string& rules = test_roll.rules;
    const Observer& observer = test_roll.observer;
    const std::string seed = std::to_string(battle);
    SeededRandom common(seed);
    SeededRandom secret(fmt::format("{} {}", battle, variant));
    const ScenarioText plain = random_battle(common, rules);
    const bool has_serials = battle % 3 == 0 && rules_named(rules).blocks && test_roll.keeper == Keeper::Enemy;
    ScenarioText scene = (has_serials ? with_secret_serials : with_secrets)(plain, secret);
    if (test_roll.keeper == Keeper::Ally) scene = with_secrets_given_to_ally(scene, plain.armies[1]);
    scene.pace = test_roll.pace;
    battle::World world = battle::open_battle(set_up(scene.yaml()), secret_from_seed(seed));
    const SheetWriter sheet_writer = [&](const battle::World& now, PlayerId player) {
        WrittenOrders orders = random_orders(battle::look(now, player), seed);
        add_secret_orders(battle::look(now, player), secret, orders);
        return sheet_with(now, player, orders);
    };
    Strings papers;
    std::vector<View> history;
    std::string at_pauses;
    const PauseWriter pause_writer = [&](const View& view) -> std::optional<WrittenOrders> {
        if (view.player != "south" && view.player != "ally") return std::nullopt;
        const WrittenOrders orders = random_orders_at_pause(view, seed);
        at_pauses += everything_given_at_pause(view, orders);
        return orders;
    };
    // The result may be known, and it depends on the whole army.
    while (!world.result && world.turn <= turns_played) {
        const View for_all = battle::observe_as_spectator(world);
        history.push_back(observer(world, {0}));
        papers.push_back(std::exchange(at_pauses, "") + everything_given_to(world, {0}, observer) +
                         everything_given_to(world, {1}, observer) +
                         in_every_format({&for_all, 1}, Pictures::Drawn));
        if (world.turn == 2)
            papers.back() += in_every_format(history, battle % 5 == 0 ? Pictures::Painted : Pictures::Drawn);
        if (world.turn == battle % turns_played) papers.back() += whole_letter(history.back());
        world = play_turn(world, secret_from_seed(seed), sheet_writer, pause_writer).world;
    }
    return papers;
}

Comparison compare_games(const FogTrial& test_roll) {
    return compare_twins(test_roll.battles,
                         [&](int battle, int variant) { return south_is_told(test_roll, battle, variant); });
}

class FogOfWar : public ::testing::TestWithParam<std::string> {};

TEST_P(FogOfWar, WhatIsHiddenChangesNoByte) {
    const int battles = sample_size(GetParam() == "napoleonic" ? battles_to_catch_a_leak : 5, 15);
    const Comparison comparison = compare_games({GetParam(), battles});
    EXPECT_EQ(comparison.difference, "");
    EXPECT_GE(comparison.turns, battles * 10 / 3);
}

TEST_P(FogOfWar, WhatAnAllyHidesChangesNoByte) {
    const Comparison comparison = compare_games({GetParam(), sample_size(3, 5), Keeper::Ally});
    EXPECT_EQ(comparison.difference, "");
    EXPECT_GE(comparison.turns, sample_size(9, 15));
}

TEST_P(FogOfWar, WhatIsHiddenChangesNoByteAtAnyPause) {
    const Comparison comparison = compare_games({GetParam(), 3, Keeper::Enemy, "dialogue"});
    EXPECT_EQ(comparison.difference, "");
    EXPECT_GE(comparison.turns, 9);
}

TEST(Fog, NoCheckOffShowsAtAPauseAndNoAllyInADialogue) {
    for (const auto& [keeper, pace] :
         {std::pair(Keeper::Enemy, "phase"), {Keeper::Ally, "phase"}, {Keeper::Ally, "dialogue"}}) {
        // The third battle is the first in which the enemy has serials.
        const int battles = keeper == Keeper::Enemy ? 3 : sample_size(2, 3);
        const Comparison comparison = compare_games({"napoleonic", battles, keeper, pace});
        EXPECT_EQ(comparison.difference, "");
        EXPECT_GE(comparison.turns, 3 * battles);
    }
}

TEST(Fog, ALeakPlantedBetweenAlliesIsCaught) {
    const Observer leaky = [](const battle::World& world, PlayerId player) {
        View view = battle::observe(world, player);
        for (Unit& unit : view.units)
            unit.stands = world.units[battle::find_unit(world, unit.side, unit.name).value()].stands;
        return view;
    };
    EXPECT_NE(compare_games({"napoleonic", 3, Keeper::Ally, "turn", leaky}).difference, "");
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, FogOfWar, ::testing::ValuesIn(io::built_in_rule_sets()));

TEST(Fog, APlantedLeakIsCaught) {
    using Leak = std::function<void(const battle::World&, const battle::Knowledge&, View&)>;
    const std::map<std::string, Leak> leaks{
        {"who holds an unseen objective",
         [](const battle::World& world, const battle::Knowledge&, View& view) { view.holders = world.holders; }},
        {"the size of the enemy army", [](const battle::World& world, const battle::Knowledge&,
                                          View& view) { view.briefing = {std::to_string(world.units.size())}; }},
        {"a far contact's name",
         [](const battle::World& world, const battle::Knowledge& known, View& view) {
             for (const ContactId id : view.contacts.ids())
                 view.contacts[id].name = world.units[known.identities[id]].name;
         }},
        {"a contact's exact strength",
         [](const battle::World& world, const battle::Knowledge& known, View& view) {
             for (const ContactId id : view.contacts.ids())
                 view.contacts[id].strength = strength(world.units[known.identities[id]]);
         }},
        {"an unseen move in the replay",
         [](const battle::World& world, const battle::Knowledge&, View& view) {
             if (view.frames.empty() || view.contacts.empty()) return;
             view.frames.back().changed.push_back({{.contact = ContactId{}}, posture_of(world.units.back())});
         }},
        {"the name of a block's serial",
         [](const battle::World& world, const battle::Knowledge& known, View& view) {
             for (const ContactId id : view.contacts.ids())
                 view.contacts[id].name += world.units[known.identities[id]].serial;
         }},
        {"the order of the enemy's roster", [](const battle::World&, const battle::Knowledge& known, View& view) {
             if (known.identities.size() > 1 && known.identities.front() > known.identities.back())
                 std::swap(view.contacts.front(), view.contacts.back());
         }}};
    for (const auto& [name, leak] : leaks) {
        const Observer leaky = [&plant = leak](const battle::World& world, PlayerId player) {
            View view = battle::observe(world, player);
            plant(world, world.players[player].knowledge, view);
            return view;
        };
        EXPECT_NE(compare_games({.rules = "napoleonic", .battles = battles_to_catch_a_leak, .observer = leaky})
                      .difference,
                  "")
            << name;
    }
}

}  // namespace
}  // namespace galloper::testing
