#include "support/invariants.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/dice/key_derivation.hpp"
#include "battle/combat_models/dice_fire.hpp"
#include "battle/fog/build_view.hpp"
#include "game/audit/sound_view.hpp"
#include "io/json/saved_game.hpp"
#include "io/json/view_json.hpp"
#include "io/rules/load_rules.hpp"
#include "model/units/stands.hpp"
#include "report/report.hpp"
#include "support/play.hpp"
#include "support/random_orders.hpp"
#include "support/random_scenarios.hpp"
#include "support/sample_size.hpp"

namespace galloper::testing {
namespace {

using Check = std::function<void(const battle::World& before, const battle::Turn& turn, const Digest& secret,
                                 const SheetWriter& sheet_writer)>;

// Random orders in most battles, and the computer's in the rest.
void for_every_turn(const std::string& rules, int first_battle, int last_battle, const Check& check) {
    for (int battle = first_battle; battle <= last_battle && !::testing::Test::HasFailure(); ++battle) {
        const std::string seed = "invariants " + std::to_string(battle);
        const Digest secret = secret_from_seed(seed);
        SeededRandom random(seed);
        ScenarioText scene = random_scenario(battle, random, rules);
        scene.turns = 6;
        scene.fog = battle % 5 == 0 ? "table" : battle % 5 < 3 ? "command" : "sight";
        const SheetWriter sheet_writer = [&](const battle::World& world, PlayerId player) {
            return battle % 4 == 0 ? by_computer(world, player)
                                   : sheet_with(world, player, random_orders(battle::look(world, player), seed));
        };
        for (battle::World world = battle::open_battle(set_up(scene.yaml()), secret); !world.result;) {
            SCOPED_TRACE(fmt::format("battle {}, turn {}", battle, world.turn + 1));
            battle::Turn turn = play_turn(world, secret, sheet_writer);
            check(world, turn, secret, sheet_writer);
            world = std::move(turn.world);
        }
    }
}

Strings faults_of(const battle::World& world, UnitId id, const Unit& before) {
    const Unit& unit = world.units[id];
    Strings faults;
    const auto require = [&](bool holds, const std::string& what) {
        if (!holds) faults.push_back(fmt::format("{} {} {}", world.setting->sides[unit.side], unit.name, what));
    };
    const bool fighting = std::ranges::any_of(
        world.melees, [&](const battle::Melee& melee) { return melee.attacker == id || melee.defender == id; });
    const bool trades_ranks = unit.type->skirmishers != nullptr || !unit.parent.empty();
    require(strength(unit) <= (trades_ranks ? unit.full_strength : strength(before)), "gained strength");
    require(count_stands(unit) <= unit.full_stands, "gained a stand");
    require(std::ranges::all_of(shown_stands(unit),
                                [&](int stand) { return stand > 0 && stand <= unit.type->per_stand; }),
            "has an impossible stand");
    require(unit.morale >= 0 && unit.morale <= unit.full_morale, "has impossible morale");
    require(!is_out(before) || is_out(unit) || before.presence == Presence::Attached, "came back");
    require(unit.status.has(Status::InMelee) == fighting, "is in melee with nobody, or does not know that it is");
    require(can_form(*unit.type, unit.formation), "is in another type's formation");
    require(!is_block(unit) || !fighting, "is a block, and in a melee");
    require(on_table(unit) || !fighting, "fights from off the table");
    if (!on_table(unit)) return faults;
    require(losses_to_destroy(unit, world.rules().stands.last_is_removed) > 0, "has too few left");
    require(world.field().table().holds(unit.pose.at), "is off the table");
    require(!world.field().router(unit.type->arm).barrier_at(unit.pose.at), "is on closed ground");
    for (const Unit& other : world.units) {
        if (&other >= &unit || !on_table(other)) continue;
        const Footprint one = footprint_of(unit);
        // A column passes through its friends.
        if (!is_block(unit) && !is_block(other))
            require(!overlap(one, footprint_of(other)), "overlaps " + other.name);
        else
            require(other.side == unit.side || gap(one, footprint_of(other)) > Length(), "touches " + other.name);
    }
    return faults;
}

template <class... Kinds>
std::set<std::size_t> indices() {
    return {battle::Event(Kinds()).index()...};
}

// The kinds of event that belong to mechanics which this rule set has not got.
std::set<std::size_t> events_ruled_out(const RuleBook& rules) {
    std::set<std::size_t> kinds;
    const auto* dice_fire = dynamic_cast<const battle::DiceFire*>(rules.fire.get());
    if (dice_fire == nullptr || dice_fire->pool.saves.empty()) kinds.merge(indices<battle::SavesRolled>());
    if (!rules.melee->sides_win_together()) kinds.merge(indices<battle::TieRolled>());
    if (!rules.melee->fights_stand_by_stand()) kinds.merge(indices<battle::StandFought>());
    if (!rules.beaten_zone) kinds.merge(indices<battle::Shelled>());
    if (!rules.supports) kinds.merge(indices<battle::LossesTakenOver>());
    if (!rules.sniping) kinds.merge(indices<battle::Sniped>());
    if (!rules.leaders) kinds.merge(indices<battle::CommanderRated>());
    if (!rules.guns_can_be_taken) kinds.merge(indices<battle::GunsTaken>());
    if (!rules.army_points && !rules.clock) kinds.merge(indices<battle::ArmyTested>());
    if (!rules.morale->has_tests()) kinds.merge(indices<battle::MoraleTested>());
    if (!rules.exhaustion) kinds.merge(indices<battle::DivisionExhausted>());
    if (!rules.blocks) kinds.merge(indices<battle::ColumnMoved, battle::Revealed>());
    return kinds;
}

int strength_of(const battle::World& world, Side side) {
    int total = 0;
    for (const Unit& unit : world.units) total += unit.side == side && is_troops(unit) ? strength(unit) : 0;
    return total;
}

void expect_no_army_recovered(const battle::World& before, const battle::World& after) {
    for (const Side side : both_sides) {
        EXPECT_LE(strength_of(after, side), strength_of(before, side));
        EXPECT_LE(after.armies[side].clock, before.armies[side].clock);
        EXPECT_GE(after.armies[side].spirit, before.armies[side].spirit);
        EXPECT_EQ(after.armies[side].points, before.armies[side].points);
    }
}

void expect_no_block_fought(const battle::World& world, const battle::Event& event) {
    if (const auto* fired = std::get_if<battle::Fired>(&event)) {
        EXPECT_FALSE(is_block(world.units[fired->unit]) || is_block(world.units[fired->target]));
    }
}

class Invariants : public ::testing::TestWithParam<std::string> {};

TEST_P(Invariants, EveryStateIsLegal) {
    std::set<std::size_t> kinds_of_event = events_ruled_out(*io::load_rules({GetParam()}).value());
    const Check check = [&](const battle::World& before, const battle::Turn& turn, const Digest&,
                            const SheetWriter&) {
        for (const UnitId id : turn.world.units.ids())
            EXPECT_EQ(faults_of(turn.world, id, (id.index < before.units.size() ? before : turn.world).units[id]),
                      Strings());
        expect_no_army_recovered(before, turn.world);
        EXPECT_EQ(moves_past_allowance(turn), Strings());
        EXPECT_EQ(units_out_of_bounds(turn), Strings());
        EXPECT_EQ(losses_that_do_not_add_up(before, turn), Strings());
        EXPECT_TRUE(game::is_sound(battle::observe(turn.world, {0})));
        for (const auto& [phase, event] : turn.log) {
            kinds_of_event.insert(event.index());
            expect_no_block_fought(turn.world, event);
        }
    };
    constexpr int most_battles = 150;
    const int battles = sample_size(40, most_battles);
    for_every_turn(GetParam(), 1, battles, check);
    // The smaller sample goes on until the rarest kind of event has happened.
    for (int battle = battles + 1;
         battle <= most_battles && kinds_of_event.size() < std::variant_size_v<battle::Event>; ++battle)
        for_every_turn(GetParam(), battle, battle, check);
    EXPECT_EQ(kinds_of_event.size(), std::variant_size_v<battle::Event>)
        << "these battles should see everything happen, and saw " << ::testing::PrintToString(kinds_of_event);
}

TEST_P(Invariants, ASavedGamePlaysOnTheSame) {
    for_every_turn(GetParam(), 1, sample_size(8, 20),
                   [](const battle::World& before, const battle::Turn& turn, const Digest& secret,
                      const SheetWriter& sheet_writer) {
                       const battle::World resumed = play_turn(io::reloaded(before), secret, sheet_writer).world;
                       EXPECT_EQ(io::save_state(resumed), io::save_state(turn.world));
                       EXPECT_EQ(io::view_to_json(battle::observe(resumed, {0})),
                                 io::view_to_json(battle::observe(turn.world, {0})));
                   });
}

TEST_P(Invariants, AViewReadBackFromJsonGivesTheSameReport) {
    const report::Templates templates = report::Templates::built_in();
    for_every_turn(
        GetParam(), 1, sample_size(5, 20),
        [&](const battle::World&, const battle::Turn& turn, const Digest&, const SheetWriter&) {
            for (const View& view : {battle::observe(turn.world, {0}), battle::observe(turn.world, {2}),
                                     battle::observe_as_umpire(turn.world)}) {
                const View read_back = io::view_from_json(io::view_to_json(view));
                EXPECT_EQ(io::view_to_json(read_back), io::view_to_json(view));
                EXPECT_EQ(report::html_report(read_back, templates), report::html_report(view, templates));
                EXPECT_EQ(report::text_report(read_back, templates), report::text_report(view, templates));
            }
        });
}

TEST_P(Invariants, ThePrefilledSheetIsAlwaysAccepted) {
    for_every_turn(
        GetParam(), 1, sample_size(12, 30),
        [](const battle::World&, const battle::Turn& turn, const Digest&, const SheetWriter&) {
            for (const PlayerId id : turn.world.result ? std::vector<PlayerId>() : turn.world.players.ids()) {
                const auto taken = game::take_sheet(turn.world, game::prefilled_sheet_of(turn.world, id));
                EXPECT_TRUE(taken) << taken.error().text();
            }
        });
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, Invariants, ::testing::ValuesIn(io::built_in_rule_sets()));

}  // namespace
}  // namespace galloper::testing
