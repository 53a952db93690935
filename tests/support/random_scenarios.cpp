#include "support/random_scenarios.hpp"

#include <fmt/core.h>

#include "io/rules/load_rules.hpp"

namespace galloper::testing {
namespace {

std::string listed(std::string_view indent, std::string_view key, const Strings& entries) {
    std::string text = fmt::format("{}{}:\n", indent, key);
    for (const std::string& entry : entries) text += fmt::format("{}  - {{{}}}\n", indent, entry);
    return text;
}

std::string patch(std::string_view kind, int x, int y, int width, int depth) {
    return fmt::format("kind: {}, area: [[{}, {}], [{}, {}], [{}, {}], [{}, {}]]", kind, x, y, x + width, y,
                       x + width, y + depth, x, y + depth);
}

Strings random_terrain(SeededRandom& random) {
    const int wall = random.between(4, 40);
    return {"name: Wood, " + patch("woods", random.between(2, 20), 15, 6, 6),
            "name: Village, " + patch("village", random.between(28, 40), 16, 4, 4),
            "name: Hill, " + patch("hill", random.between(5, 45), random.between(8, 22), 10, 6),
            "name: Heath, " + patch("rough", random.between(5, 45), random.between(8, 22), 8, 8),
            "name: Pond, " + patch("water", 22, 17, 3, 2),
            fmt::format("name: Wall, kind: wall, line: [[{}, 21.5], [{}, 21.5]]", wall, wall + 10),
            "name: Road, kind: road, line: [[30, 0], [27, 18], [30, 36]]",
            "name: River, kind: river, line: [[44, 18], [60, 18]]",
            "name: Bridge, kind: bridge, line: [[52, 17], [52, 19]]",
            "name: South gate, kind: entry, at: [30, 0]",
            "name: Side gate, kind: entry, at: [0, 18]",
            "name: North gate, kind: entry, at: [30, 36]"};
}

// Any type of the rule set's, with the usual infantry three times as likely as another.
std::string random_unit(SeededRandom& random, int number, const std::string& rules) {
    Strings types(2, usual_type(rules, Arm::Infantry));
    for (const TroopType& type : rules_named(rules).types) types.push_back(type.name);
    const TroopType& type = *find_named(rules_named(rules).types, random.pick(types));
    std::string unit = fmt::format("name: Unit {}, type: {}, command: {}, morale: {}", number, type.name,
                                   number % 2 == 1 ? "Left" : "Right", random_morale(random, rules, type));
    if (type.arm == Arm::Infantry && type.strength >= 250)
        unit += fmt::format(", strength: {}, stands: {}", random.between(250, 900), random.between(1, 4));
    return unit;
}

// The two sides use the same names, so that namesakes are always in play.
Strings random_troops(SeededRandom& random, const std::string& side, const std::string& rules) {
    const bool south = side == "South";
    Strings units;
    for (int i = 0; i < 12; ++i) {
        std::string unit = random_unit(random, i + 1, rules);
        const int row = i < 7 ? random.between(11, 13) : random.between(5, 7);
        unit += i >= 10 ? fmt::format(", enters: {{turn: 2, at: {} gate, chance: 70}}", side)
                        : fmt::format(", at: [{}, {}], facing: {}", 6 + i % 7 * 8, south ? row : 36 - row,
                                      south ? "N" : "S");
        units.push_back(unit);
    }
    return units;
}

// A serial's units are all of one wing, and so of one player.
void add_serials(Army& army, SeededRandom& random, const std::string& rules) {
    const bool south = army.name == "South";
    const auto y = [&](int inches) { return south ? inches : 120 - inches; };
    const std::string facing = south ? "N" : "S";
    const Strings places{
        fmt::format("at: [48, {}], facing: {}", y(random.between(14, 30)), facing),
        fmt::format("at: [{}, {}], facing: {}, formation: field", south ? 30 : 66, y(6), facing),
        fmt::format("enters: {{turn: {}, at: {} gate}}", random.between(1, 2), south ? "Side" : "Far")};
    for (int serial = 0; serial < 3; ++serial) {
        Strings troops;
        for (const int number :
             serial == 2 ? std::vector{7, 9, 11} : std::vector{1 + serial, 3 + serial, 5 + serial}) {
            std::string unit = random_unit(random, number, rules);
            while (troops.empty() && unit.find("commander") != std::string::npos)
                unit = random_unit(random, number, rules);
            army.units.push_back(unit);
            troops.push_back(fmt::format("Unit {}", number));
        }
        army.serials.push_back(fmt::format("name: Serial {}, units: [{}], blocks: {}, {}", serial + 1,
                                           join(troops, ", "), random.between(6, 9),
                                           places.at(static_cast<std::size_t>(serial))));
    }
    for (const int number : {8, 10}) {
        army.units.push_back(fmt::format("{}, at: [{}, {}], facing: {}", random_unit(random, number, rules),
                                         south ? 100 - number * 3 / 2 : number * 3 / 2 - 4, y(number * 7 - 8),
                                         facing));
    }
}

void add_tile(ScenarioText& scene, int tile, int x, int y) {
    for (const std::string& feature :
         {patch("woods", x + 1, y + 14, 5, 9), patch("woods", x + 39, y + 48, 6, 8),
          patch("village", x + 26, y + 42, 4, 3), patch("hill", x + 14, y + 14, 12, 6),
          fmt::format("kind: hedge, line: [[{}, {}], [{}, {}]]", x + 4, y + 38, x + 16, y + 38),
          fmt::format("kind: road, line: [[{}, {}], [{}, {}]]", x + 24, y, x + 24, y + 72)}) {
        scene.terrain.push_back(feature);
    }
    scene.objectives.push_back(fmt::format("name: Point {}, at: [{}, {}]", tile, x + 24, y + 36));
}

}  // namespace

std::string ScenarioText::yaml() const {
    std::string text =
        fmt::format("format: 1\nname: Test\nrules: {}\nfog: {}\nturns: {}\ntable: {{width: {}, depth: {}}}\n",
                    rules, fog, turns, width, depth);
    text +=
        "pace: " + pace + "\n" + listed("", "terrain", terrain) + listed("", "objectives", objectives) + "sides:\n";
    for (const Army& army : armies) {
        text += "  - name: " + army.name + "\n" + listed("    ", "players", army.players) +
                listed("    ", "commands", army.commands) + listed("    ", "units", army.units) +
                listed("    ", "serials", army.serials);
        if (army.clock > 0) text += fmt::format("    clock: {}\n", army.clock);
        if (!army.set_up.empty()) text += "    set up: " + army.set_up + "\n";
    }
    if (!victory.empty()) text += listed("", "victory", victory);
    if (!events.empty()) text += listed("", "events", events);
    if (!couriers.empty()) text += "couriers: " + couriers + "\n";
    return text;
}

ScenarioText random_battle(SeededRandom& random, const std::string& rules) {
    ScenarioText scene{.rules = rules,
                       .terrain = random_terrain(random),
                       .objectives = {"name: Middle, at: [30, 14], points: 2", "name: Flank, at: [10, 22]"}};
    for (const TerrainKind& kind : rules_named(rules).terrain) {
        if (kind.garrison > 1) scene.terrain.push_back(patch(kind.name, 10, 21, 14, 5));
        if (kind.effects.has(TerrainEffect::Anchor)) scene.terrain.push_back(patch(kind.name, 39, 11, 2, 2));
    }
    const Strings commands{"name: Army", "name: Left, under: Army", "name: Right, under: Army"};
    scene.armies.push_back({"South",
                            {"name: south", "name: ally, commands: [Right]"},
                            commands,
                            random_troops(random, "South", rules)});
    scene.armies.push_back({"North", {"name: north"}, commands, random_troops(random, "North", rules)});
    return scene;
}

ScenarioText random_march(SeededRandom& random, const std::string& rules) {
    ScenarioText scene = random_battle(random, rules);
    scene.width = 96;
    scene.depth = 120;
    scene.terrain = {"name: Wood, " + patch("woods", random.between(14, 30), 42, 14, 14),
                     "name: Village, " + patch("village", random.between(44, 60), 62, 6, 6),
                     "name: Hill, " + patch("hill", random.between(20, 60), random.between(30, 80), 16, 10),
                     "name: Pond, " + patch("water", 62, 44, 8, 6),
                     "name: Wall, kind: wall, line: [[30, 70], [44, 70]]",
                     "name: Road, kind: road, line: [[48, 0], [48, 40], [54, 60], [48, 80], [48, 120]]",
                     "name: Lane, kind: road, line: [[0, 60], [30, 64], [54, 60], [96, 60]]",
                     "name: South gate, kind: entry, at: [48, 0]",
                     "name: North gate, kind: entry, at: [48, 120]",
                     "name: Side gate, kind: entry, at: [0, 60]",
                     "name: Far gate, kind: entry, at: [96, 60]"};
    scene.objectives = {"name: Middle, at: [54, 60], points: 2", "name: Flank, at: [20, 90]"};
    for (Army& army : scene.armies) {
        army.units.clear();
        add_serials(army, random, rules);
    }
    return scene;
}

ScenarioText random_scenario(int number, SeededRandom& random, const std::string& rules) {
    return number % 3 == 0 && rules_named(rules).blocks ? random_march(random, rules)
                                                        : random_battle(random, rules);
}

const RuleBook& rules_named(const std::string& rules) {
    static std::map<std::string, io::Rules> books;
    io::Rules& found = books[rules];
    if (!found) found = io::load_rules({rules}).value();
    return *found;
}

int random_morale(SeededRandom& random, const std::string& rules, const TroopType& type) {
    return !rules_named(rules).morale->is_percentage()
               ? std::min(random.between(3, 6), type.most_morale.value_or(6))
               : random.between(9, 19) * 5;
}

std::string usual_type(const std::string& rules, Arm arm) {
    return std::ranges::find_if(rules_named(rules).types,
                                [&](const TroopType& type) { return type.arm == arm && !type.is_detachment; })
        ->name;
}

ScenarioText mirrored_battle() {
    ScenarioText scene{
        .turns = 10,
        .width = 60,
        .depth = 40,
        .objectives = {"name: Middle, at: [30, 20], points: 3", "name: South camp, at: [30, 4], points: 2",
                       "name: North camp, at: [30, 36], points: 2"},
        .armies = {{"South", {"name: south"}}, {"North", {"name: north"}}}};
    scene.terrain = {"kind: woods, area: [[6, 14], [12, 14], [12, 20], [6, 20]]",
                     "kind: woods, area: [[54, 26], [48, 26], [48, 20], [54, 20]]"};
    int x = 10;
    for (const std::string type :
         {"light cavalry", "infantry", "infantry", "artillery", "infantry", "infantry", "heavy cavalry"}) {
        x += 5;
        scene.armies[0].units.push_back(fmt::format("name: Unit {}, type: {}, at: [{}, 5], facing: N", x, type, x));
        scene.armies[1].units.push_back(
            fmt::format("name: Unit {}, type: {}, at: [{}, 35], facing: S", x, type, 60 - x));
    }
    return scene;
}

ScenarioText large_battle(int units) {
    constexpr int per_tile = 15;
    const Strings types{"infantry",  "infantry",      "infantry",  "infantry",      "infantry",
                        "artillery", "light cavalry", "infantry",  "heavy cavalry", "commander",
                        "infantry",  "infantry",      "artillery", "infantry",      "light infantry"};
    const int tiles = (units / 2 + per_tile - 1) / per_tile;
    const int columns = std::min(tiles, 9);
    ScenarioText scene{
        .width = columns * 48, .depth = (tiles + columns - 1) / columns * 72, .armies = {{"South"}, {"North"}}};
    for (int tile = 0; tile < tiles; ++tile) add_tile(scene, tile, tile % columns * 48, tile / columns * 72);
    for (Army& army : scene.armies) {
        for (int corps = 1; corps <= 4; ++corps) {
            army.commands.push_back(fmt::format("name: Corps {}", corps));
            army.players.push_back(fmt::format("name: {0}{1}, commands: [Corps {1}]", fold(army.name), corps));
        }
        for (int i = 0; i < units / 2; ++i) {
            const int tile = i / per_tile;
            const int place = i % per_tile;
            // The rows of tiles face each other in turn, so that no army has an enemy at its back.
            const bool below = (army.name == "South") == (tile / columns % 2 == 0);
            const int back = 3 + place / 5 * 13;
            army.units.push_back(fmt::format("name: {} {}, type: {}, command: Corps {}, at: [{}, {}], facing: {}",
                                             army.name, i + 1, types.at(static_cast<std::size_t>(place)),
                                             i * 8 / units + 1, tile % columns * 48 + 8 + place % 5 * 7,
                                             tile / columns * 72 + 36 + (below ? -back : back), below ? "N" : "S"));
        }
    }
    return scene;
}

}  // namespace galloper::testing
