// The guarantees, on the map of a campaign: no man is created or lost, storing the game and the order of the sheets
// change nothing, and twin campaigns give the same bytes. The computer general's conduct there is tested too.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "ai/computer_player.hpp"
#include "base/core/lists.hpp"
#include "base/dice/key_derivation.hpp"
#include "battle/fog/build_view.hpp"
#include "campaign/campaign_file.hpp"
#include "game/audit/sound_view.hpp"
#include "io/json/saved_game.hpp"
#include "io/json/view_json.hpp"
#include "io/sheet/write_sheet.hpp"
#include "report/report.hpp"
#include "support/map_play.hpp"
#include "support/random_maps.hpp"
#include "support/seeded_random.hpp"
#include "support/twin_games.hpp"

namespace galloper::testing {
namespace {

constexpr int random_campaigns = 8;

std::string campaign_number(int number) {
    if (number == 0) return campaign::find_campaign("the-road-north").value().bytes;
    return random_map(fmt::format("map {}", number), number % 2 == 0 ? "sight" : "command").yaml();
}

// On any day about half of the players are the computer, and the rest write at random.
SheetWriter mixed_map_orders(const std::string& seed) {
    return [seed](const battle::World& world, PlayerId player) {
        if (SeededRandom(fmt::format("{} {} {}", seed, world.turn, world.setting->players[player].name)).one_in(2))
            return by_computer(world, player);
        return sheet_with(world, player, random_map_orders(battle::look(world, player), seed));
    };
}

using Roster = std::map<std::pair<Side, std::string>, ForceUnit>;

Roster roster_of(const battle::World& world) {
    Roster roster;
    for (const Force& force : world.theatre->forces) {
        for (const ForceUnit& unit : force.units) {
            EXPECT_TRUE(roster.try_emplace({force.side, unit.name}, unit).second)
                << unit.name << " is in two forces";
            EXPECT_TRUE(force.is_in_field() || unit.men + unit.stragglers == 0)
                << unit.name << " outlives its force";
        }
    }
    return roster;
}

void expect_accounted_for(const ForceUnit& was, const ForceUnit& is) {
    SCOPED_TRACE(is.name);
    EXPECT_EQ(is.began, was.began);
    EXPECT_EQ(is.began + is.replaced, is.men + is.stragglers + is.lost());
    EXPECT_GE(std::min(is.men, is.stragglers), 0);
    EXPECT_LE(is.men + is.stragglers, is.began);
    for (int Muster::*count :
         {&Muster::replaced, &Muster::casualties, &Muster::prisoners, &Muster::starved, &Muster::disbanded})
        EXPECT_GE(is.*count, was.*count);
}

// Every man who has left the depots is in some unit's count.
PerSide<int> replacements_in(const battle::World& world) {
    PerSide<int> men;
    for (const Replacement& draft : world.theatre->replacements) men[draft.side] += draft.men;
    for (const Force& force : world.theatre->forces) men[force.side] += muster_of(force).replaced;
    return men;
}

TEST(Map, NoManIsCreatedOrLostUnaccounted) {
    Muster all;
    for (int number = 0; number <= random_campaigns; ++number) {
        const std::string seed = fmt::format("muster {}", number);
        battle::World world = open_map(campaign_number(number), secret_from_seed(seed));
        const PerSide<int> drafts = replacements_in(world);
        for (Roster before = roster_of(world); !world.result;) {
            play_map_day(world, secret_from_seed(seed), mixed_map_orders(seed));
            SCOPED_TRACE(fmt::format("campaign {}, day {}", number, world.turn));
            const Roster after = roster_of(world);
            ASSERT_EQ(after.size(), before.size());
            for (const auto& [name, unit] : after) expect_accounted_for(before.at(name), unit);
            for (const Side side : both_sides) EXPECT_EQ(replacements_in(world)[side], drafts[side]);
            for (const PlayerId id : world.players.ids()) EXPECT_TRUE(game::is_sound(battle::observe(world, id)));
            before = after;
        }
        for (const Force& force : world.theatre->forces) all.add(muster_of(force));
    }
    // The games have tried the ways in which men come and go.
    for (const int count : {all.replaced, all.stragglers, all.casualties, all.prisoners, all.starved})
        EXPECT_GT(count, 0);
}

Strings everything_stored_and_shown(const battle::World& world) {
    Strings papers{io::save_state(world), io::view_to_json(battle::observe_as_umpire(world))};
    for (const PlayerId id : world.players.ids()) papers.push_back(io::view_to_json(battle::observe(world, id)));
    return papers;
}

// Plays each campaign twice, with the same orders. `play_second` plays a day of the second.
void expect_no_difference(
    const std::string& seed,
    const std::function<void(battle::World&, const Digest&, const SheetWriter&)>& play_second) {
    const Comparison comparison = compare_twins(4, [&](int pair, int variant) {
        const Digest secret = secret_from_seed(fmt::format("{} {}", seed, pair));
        battle::World world = open_map(campaign_number(pair - 1), secret);
        Strings days;
        while (!world.result && world.turn < 4) {
            if (variant == 1) play_map_day(world, secret, mixed_map_orders(seed));
            if (variant == 2) play_second(world, secret, mixed_map_orders(seed));
            days.push_back(join(everything_stored_and_shown(world), "\n"));
        }
        return days;
    });
    EXPECT_EQ(comparison.difference, "");
    EXPECT_GE(comparison.turns, 12);
}

// The sheets are written first, since a player writes from the report that was made before the game was stored.
TEST(Map, StoringTheGameChangesNothing) {
    expect_no_difference("stored", [](battle::World& world, const Digest& secret, const SheetWriter& writer) {
        IdVector<PlayerId, std::string> sheets;
        for (const PlayerId id : world.players.ids()) sheets.add(writer(world, id));
        const std::string state = io::save_state(world);
        world = io::reloaded(world);
        EXPECT_EQ(io::save_state(world), state);
        play_map_day(world, secret, [&](const battle::World& /*now*/, PlayerId id) { return sheets[id]; });
    });
}

// Returns what happened to the forces of a campaign whose players are listed in either order, and whose sheets list
// their forces in either order. The commander-in-chief stays first.
Strings days_in_order(int number, bool is_reversed) {
    const Digest secret = secret_from_seed("order");
    MapText text = random_map(fmt::format("order {}", number), number % 2 == 0 ? "sight" : "command");
    for (const Side side : both_sides) {
        const Strings forces = std::exchange(text.armies[side].players.back().second, {});
        text.armies[side].players.back().second = {forces.front()};
        text.armies[side].players.push_back({fmt::format("aide{}", static_cast<int>(side)), {forces.back()}});
        if (is_reversed) std::swap(text.armies[side].players[1], text.armies[side].players[2]);
    }
    battle::World world = open_map(text.yaml(), secret);
    Strings days;
    while (!world.result && world.turn < 4) {
        play_map_day(world, secret, [&](const battle::World& now, PlayerId id) {
            WrittenOrders written = random_map_orders(battle::look(now, id), "order");
            if (is_reversed) std::ranges::reverse(written.checkoff);
            if (is_reversed) std::ranges::reverse(written.declarations);
            return sheet_with(now, id, written);
        });
        std::string& day = days.emplace_back();
        for (const Force& force : world.theatre->forces)
            day += fmt::format("{} {}, {} men, morale {}, rations {}\n", force.name,
                               spot_text(*world.setting->map, force.head), men_of(force), morale_of(force),
                               force.rations);
    }
    return days;
}

TEST(Map, TheOrderOfTheSheetsChangesNothing) {
    const Comparison comparison =
        compare_twins(4, [](int pair, int variant) { return days_in_order(pair, variant == 2); });
    EXPECT_EQ(comparison.difference, "");
    EXPECT_GE(comparison.turns, 12);
}

// Two districts lie three hundred miles apart. The watcher faces an enemy in the near one, which is the same in
// both twins. In the far one the enemy's forces differ in name, number and strength. Under `fog: command` an ally
// is there too, whose strength differs by less than the watcher was told at the start.
MapText twin_map(int pair, int variant, const std::string& fog) {
    MapText map{.fog = fog, .days = 9};
    // The near enemy's share of a draft would depend on the far one's size, and he would then truly differ.
    map.has_drafts.second = false;
    const Strings near = add_district(map, "Near", 0, fmt::format("near {}", pair));
    const Strings far = add_district(map, "Far", 300, fmt::format("far {}", pair));
    map.roads.push_back(fmt::format("{{through: [{}, {}]}}", near[3], far[0]));
    map.add_force(Side::First, "watcher", "Vanguard", near[1], 800);
    map.add_force(Side::First, "watcher", "Reserve", near[0], 600);
    map.add_force(Side::Second, "neighbour", "Outpost", near[5], 500);
    map.add_force(Side::Second, "neighbour", "Garrison", near[11], 700);
    if (fog == "command") map.add_force(Side::First, "ally", "Wing", far[1], variant == 1 ? 800 : 810);
    map.add_force(Side::Second, "stranger", variant == 1 ? "Guard" : "Marines", far[5], variant == 1 ? 600 : 900);
    if (variant == 2) map.add_force(Side::Second, "stranger", "Army of Reserve", far[10], 900);
    return map;
}

// The ally attacks on the first day, and from then on the far district's orders differ between the twins.
std::string twin_map_sheet(const battle::World& world, PlayerId id, int pair, int variant) {
    const std::string& player = world.setting->players[id].name;
    const bool is_far = player == "ally" || player == "stranger";
    if (is_far && world.turn == 0)
        return sheet_with(world, id,
                          player == "ally"
                              ? WrittenOrders{.declarations = {{{"Wing"}, {{{}, {{"attack Far Guns"}}}}}}}
                              : WrittenOrders());
    if (player == "watcher" && pair % 2 == 1) return by_computer(world, id);
    return sheet_with(
        world, id,
        random_map_orders(battle::look(world, id), fmt::format("twin {} {}", pair, is_far ? variant : 0)));
}

// Returns the reports, and the receipts and errors for orders that fish for what is hidden.
std::string everything_given_on_map(const battle::World& world, PlayerId player) {
    const View view = battle::observe(world, player);
    std::string papers = in_every_format({&view, 1}, Pictures::Drawn) + io::prefilled_sheet(view);
    Strings sheets{by_computer(world, player), sheet_with(world, player, random_map_orders(view, "forecast"))};
    for (const char* line : {"attack Guard", "attack Marines", "attack Gaurd", "attack E3", "follow Wing",
                             "join Wing Horse", "attack Far Guns"})
        sheets.push_back(sheet_with(world, player, {.declarations = {{{"Reserve"}, {{{}, {{line}}}}}}}));
    for (const std::string& sheet : sheets) {
        const Checked<game::AcceptedSheet> taken = game::take_sheet(world, {"probe", sheet});
        papers +=
            sheet + (taken ? taken->warnings.text() + game::receipt_of(view, *taken, report::Templates::built_in())
                           : taken.error().text());
    }
    return papers;
}

struct TwinTally {
    int near_battles = 0;
    int far_battles = 0;
    std::set<std::string> states;
};

Strings twin_campaign(int pair, int variant, const std::string& fog, TwinTally& tally) {
    const Digest secret = secret_from_seed(fmt::format("twins {}", pair));
    battle::World world = open_map(twin_map(pair, variant, fog).yaml(), secret);
    const PlayerId watcher = find_player(*world.setting, "watcher").value();
    Strings days{everything_given_on_map(world, watcher)};
    while (world.turn < 4) {
        std::string given;
        for (const battle::World& fought : play_map_day(world, secret, [&](const battle::World& now, PlayerId id) {
                 return twin_map_sheet(now, id, pair, variant);
             })) {
            const bool is_there = battle::has_part_in(fought, watcher);
            EXPECT_EQ(is_there, fought.setting->title.starts_with("Near"));
            ++(is_there ? tally.near_battles : tally.far_battles);
            if (is_there) given += io::view_to_json(battle::observe(fought, watcher));
        }
        if (world.result) break;
        days.push_back(given + everything_given_on_map(world, watcher));
    }
    tally.states.insert(io::save_state(world));
    return days;
}

TwinTally compare_twin_campaigns(const std::string& fog) {
    constexpr int pairs = 3;
    TwinTally tally;
    const Comparison comparison =
        compare_twins(pairs, [&](int pair, int variant) { return twin_campaign(pair, variant, fog, tally); });
    EXPECT_EQ(comparison.difference, "");
    EXPECT_GE(comparison.turns, pairs * 4);
    EXPECT_EQ(std::ssize(tally.states), pairs * 2);
    EXPECT_GT(tally.near_battles, 0);
    return tally;
}

TEST(MapTwins, ADistantEnemyShowsInNothingThatAPlayerIsGiven) {
    compare_twin_campaigns("sight");
}

TEST(MapTwins, NorUnderFogOfCommandDoesADistantAllyOrHisBattle) {
    EXPECT_GE(compare_twin_campaigns("command").far_battles, 3);
}

// South's computer plays some days against a North that stands still.
battle::World against_a_still_enemy(const MapText& text, int days) {
    const Digest secret = secret_from_seed("general");
    battle::World world = open_map(text.yaml(), secret);
    while (!world.result && world.turn < days) {
        play_map_day(world, secret, [](const battle::World& now, PlayerId id) {
            return now.setting->players[id].side == Side::First ? by_computer(now, id) : sheet_with(now, id, {});
        });
    }
    return world;
}

// Two highways of nearly the same length lead from Home to the Prize. Beyond it is North's depot.
MapText two_roads() {
    return {.places = {"{name: Home, at: [0, 0], depot: South}", "{name: Left, at: [-5, 15]}",
                       "{name: Right, at: [5.1, 15]}", "{name: Prize, at: [0, 30], points: 10, held by: North}",
                       "{name: Beyond, at: [0, 160], depot: North}"},
            .roads = {"{kind: highway, through: [Home, Left, Prize, Beyond]}",
                      "{kind: highway, through: [Home, Right, Prize]}"}};
}

std::string nearest_place_to(const battle::World& world, const std::string& force) {
    const RoadMap& map = *world.setting->map;
    return map.place(map.nearest_place(battle::find_force(*world.theatre, Side::First, force)->head)).name;
}

TEST(MapGeneral, MarchesDividedAndTakesThePlaceThatScores) {
    MapText text = two_roads();
    for (const char* name : {"First", "Second"}) text.add_force(Side::First, "south", name, "Home", 3000);
    text.add_force(Side::Second, "north", "Garrison", "Beyond", 500);
    const battle::World on_the_way = against_a_still_enemy(text, 1);
    EXPECT_EQ(std::set({nearest_place_to(on_the_way, "First"), nearest_place_to(on_the_way, "Second")}),
              std::set<std::string>({"Left", "Right"}));
    EXPECT_EQ(against_a_still_enemy(text, text.days).result.value().scores.first.objectives, Strings{"Prize"});
}

TEST(MapGeneral, AttacksAWeakerEnemyAndKeepsClearOfAMuchStrongerOne) {
    for (const bool is_stronger : {true, false}) {
        MapText text = two_roads();
        text.add_force(Side::First, "south", "Corps", "Left", is_stronger ? 1500 : 300);
        text.add_force(Side::Second, "north", "Garrison", "Prize", is_stronger ? 300 : 1500);
        EXPECT_EQ(against_a_still_enemy(text, 3).theatre->battles.empty(), !is_stronger);
    }
}

TEST(MapGeneral, TellsAnAllyWhatHeHasSeen) {
    MapText text = two_roads();
    text.fog = "command";
    text.add_force(Side::First, "chief", "Vanguard", "Prize", 500);
    text.add_force(Side::First, "ally", "Rearguard", "Home", 500);
    text.places.emplace_back("{name: Hill, at: [0, 35]}");
    text.roads.emplace_back("{through: [Prize, Hill, Beyond]}");
    text.add_force(Side::Second, "north", "Garrison", "Hill", 500);
    const auto contacts_after = [&](int days) {
        const battle::World world = against_a_still_enemy(text, days);
        const View view = battle::observe(world, find_player(*world.setting, "ally").value());
        EXPECT_EQ(contains(view.messages, true, &PlayerMessage::has_sketch), days > 0);
        return view.map->contacts.size();
    };
    EXPECT_EQ(contacts_after(0), 0U);
    EXPECT_EQ(contacts_after(1), 1U);
}

}  // namespace
}  // namespace galloper::testing
