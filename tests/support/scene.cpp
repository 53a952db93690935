#include "support/scene.hpp"

#include <fmt/core.h>

namespace galloper::testing {
namespace {

std::string listed(std::string_view indent, std::string_view key, const Names& entries) {
    std::string text = fmt::format("{}{}:\n", indent, key);
    for (const std::string& entry : entries) text += fmt::format("{}  - {{{}}}\n", indent, entry);
    return text;
}

std::string patch(std::string_view kind, int x, int y, int width, int depth) {
    return fmt::format("kind: {}, area: [[{}, {}], [{}, {}], [{}, {}], [{}, {}]]", kind, x, y, x + width, y,
                       x + width, y + depth, x, y + depth);
}

Names random_terrain(Chance& chance) {
    const int wall = chance.between(4, 40);
    return {"name: Wood, " + patch("woods", chance.between(2, 20), 15, 6, 6),
            "name: Village, " + patch("village", chance.between(28, 40), 16, 4, 4),
            "name: Hill, " + patch("hill", chance.between(5, 45), chance.between(8, 22), 10, 6),
            "name: Heath, " + patch("rough", chance.between(5, 45), chance.between(8, 22), 8, 8),
            "name: Pond, " + patch("water", 22, 17, 3, 2),
            fmt::format("name: Wall, kind: wall, line: [[{}, 21.5], [{}, 21.5]]", wall, wall + 10),
            "name: Road, kind: road, line: [[30, 0], [27, 18], [30, 36]]",
            "name: River, kind: river, line: [[44, 18], [60, 18]]",
            "name: Bridge, kind: bridge, line: [[52, 17], [52, 19]]",
            "name: South gate, kind: entry, at: [30, 0]",
            "name: Side gate, kind: entry, at: [0, 18]",
            "name: North gate, kind: entry, at: [30, 36]"};
}

// The two sides use the same names, so that namesakes are always in play.
Names random_troops(Chance& chance, const std::string& side, const std::string& rules) {
    const Names types{"infantry",      "infantry",  "infantry",        "light infantry", "heavy cavalry",
                      "light cavalry", "artillery", "horse artillery", "commander"};
    const bool south = side == "South";
    Names units;
    for (int i = 0; i < 12; ++i) {
        const std::string type = chance.pick(types);
        const int row = i < 7 ? chance.between(11, 13) : chance.between(5, 7);
        std::string unit = fmt::format("name: Unit {}, type: {}, command: {}, morale: {}", i + 1, type,
                                       i % 2 == 0 ? "Left" : "Right", chance.between(9, 19) * 5);
        if (rules == "napoleonic" && type.ends_with("infantry"))
            unit += fmt::format(", strength: {}, stands: {}", chance.between(250, 900), chance.between(1, 4));
        unit += i >= 10 ? fmt::format(", enters: {{turn: 2, at: {} gate, chance: 70}}", side)
                        : fmt::format(", at: [{}, {}], facing: {}", 6 + i % 7 * 8, south ? row : 36 - row,
                                      south ? "N" : "S");
        units.push_back(unit);
    }
    return units;
}

void add_tile(Scene& scene, int tile, int x, int y) {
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

std::string Scene::yaml() const {
    std::string text =
        fmt::format("format: 1\nname: Test\nrules: {}\nfog: {}\nturns: {}\ntable: {{width: {}, depth: {}}}\n",
                    rules, fog, turns, width, depth);
    text += listed("", "terrain", terrain) + listed("", "objectives", objectives) + "sides:\n";
    for (const Army& army : armies) {
        text += "  - name: " + army.name + "\n" + listed("    ", "players", army.players) +
                listed("    ", "commands", army.commands) + listed("    ", "units", army.units);
    }
    return text;
}

Scene random_battle(Chance& chance, const std::string& rules) {
    Scene scene{.rules = rules,
                .terrain = random_terrain(chance),
                .objectives = {"name: Middle, at: [30, 14], points: 2", "name: Flank, at: [10, 22]"}};
    const Names commands{"name: Army", "name: Left, under: Army", "name: Right, under: Army"};
    scene.armies.push_back({"South",
                            {"name: south", "name: ally, commands: [Right]"},
                            commands,
                            random_troops(chance, "South", rules)});
    scene.armies.push_back({"North", {"name: north"}, commands, random_troops(chance, "North", rules)});
    return scene;
}

Scene mirrored_battle() {
    Scene scene{.turns = 10,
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

Scene large_battle(int units) {
    constexpr int per_tile = 15;
    const Names types{"infantry",  "infantry",      "infantry",  "infantry",      "infantry",
                      "artillery", "light cavalry", "infantry",  "heavy cavalry", "commander",
                      "infantry",  "infantry",      "artillery", "infantry",      "light infantry"};
    const int tiles = (units / 2 + per_tile - 1) / per_tile;
    const int columns = std::min(tiles, 9);
    Scene scene{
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
