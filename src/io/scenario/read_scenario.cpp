#include "io/scenario/read_scenario.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "base/core/lists.hpp"
#include "battle/world/barred_entries.hpp"
#include "io/files/embedded_files.hpp"
#include "io/files/file_limits.hpp"
#include "io/files/uploaded_files.hpp"
#include "io/scenario/read_spreadsheet.hpp"
#include "io/scenario/scenario_parts.hpp"
#include "io/yaml/parse_file.hpp"
#include "io/yaml/read_date.hpp"
#include "orders/language/tokens.hpp"

namespace galloper::io {
namespace {

constexpr int usual_turns = 24;
constexpr std::string_view scenario_file = "/scenario.yaml";

void read_heading(const YamlMap& form, const ScenarioOptions& scenario_options, Setting& setting) {
    setting.name = form.need("name").name();
    setting.about = form["about"].prose();
    setting.turns = form["turns"].whole({1, most_turns}, usual_turns);
    setting.fog = form["fog"].one_of<Fog>("a kind of fog").value_or(Fog::Sight);
    setting.pace = form["pace"].one_of<Pace>("a pace").value_or(Pace::Turn);
    // Older releases took a year of fewer than four figures, and a campaign that has begun must go on.
    if (scenario_options.is_stored) setting.start = parse_instant(form["start"].text());
    if (!setting.start) setting.start = read_battle_time(form["start"]);
}

void read_objectives(const YamlValue& objectives, Setting& setting, battle::World& world) {
    NameBook names("Each objective needs a name of its own.");
    for (const YamlValue& item : objectives.items(most_objectives, "objectives")) {
        const YamlMap form(item, "an objective", {"name", "at", "points", "held by", "army points"});
        const std::string name = names.claim(form.need("name"));
        setting.objectives.push_back(
            {name, read_point_on(setting.field->table(), form.need("at"), name).value_or(Point{}),
             form["points"].whole({0, 1000}, 1)});
        const auto holder = form["held by"].choice({setting.sides.first, setting.sides.second}, "one of the sides");
        world.holders.push_back(holder ? std::optional(both_sides.at(*holder)) : std::nullopt);
        if (form["points"] && setting.rules().army_points)
            form["points"].diagnostics().warn(form["points"].origin(),
                                              "`points` changes nothing in rules that have army points",
                                              "Give it `army points` instead.");
        if (!form["army points"]) continue;
        if (!setting.rules().army_points)
            form["army points"].error("these rules have no army points", "Remove it, or use `points`.");
        if (!form["held by"])
            form["army points"].error(fmt::format("nobody has {} to lose", name),
                                      "Add `held by:` and the side that its loss would cost these points.");
        setting.objectives.back().army_points = form["army points"].whole({0, 1000});
        setting.objectives.back().owner = world.holders.back();
    }
}

// Returns the list of units, either from the scenario itself or from the CSV file that it names. In the second case
// `spreadsheet` is filled in, and must outlive the result.
YamlValue units_of(const YamlValue& units, Side side, const ScenarioOptions& scenario_options,
                   YamlNode& spreadsheet) {
    if (!units || !units.node()->is(YamlNode::Kind::Text)) return units;
    const Checked<YamlNode> read =
        scenario_options.find_units({units.term(), units.origin()}, side).and_then([](const Document& csv) {
            return parse_spreadsheet(csv, unit_keys());
        });
    if (read) spreadsheet = *read;
    if (!read) units.diagnostics().add(read.error());
    return {&spreadsheet, "`units`", units.origin(), units.diagnostics()};
}

// The victory conditions and the events name sides, players and objectives, so they are read last.
void read_story(const YamlMap& form, const std::vector<ArrivalEvent>& arrivals, battle::World& world) {
    world.conditions = read_victory(form["victory"], *world.setting);
    const std::vector<YamlValue> sides = form["sides"].items();
    for (std::size_t i = 0; i < std::min(sides.size(), both_sides.size()); ++i) {
        const YamlNode* own = sides[i].node()->is(YamlNode::Kind::Map) ? sides[i].node()->find("victory") : nullptr;
        add_all(world.conditions, read_victory({own, "`victory`", sides[i].origin(), sides[i].diagnostics()},
                                               *world.setting, both_sides.at(i)));
    }
    for (const VictoryCondition& condition : world.conditions) {
        const auto units = std::ranges::count_if(world.units, [&](const Unit& unit) {
            return unit.side == condition.side && is_troops(unit) && unit.parent.empty();
        });
        const auto asks_too_many = [&](const Requirement& requirement) {
            return requirement.kind == RequirementKind::Exit && requirement.number > units;
        };
        if (form.value().diagnostics().errors() == 0 && std::ranges::any_of(condition.requirements, asks_too_many))
            form[form["victory"] ? "victory" : "sides"].error(
                fmt::format("{} has too few units to {}", world.setting->sides[condition.side],
                            requirements_text(condition)),
                "Lower the number. Commanders do not count.");
    }
    world.schedule = read_events(form["events"], *world.setting);
    Strings known = names_of(world.commands);
    add_all(known, names_of(world.units));
    for (const ArrivalEvent& arrival : arrivals) {
        if (arrival.is_used) continue;
        if (arrival.who.choice(known, "a command or a unit"))
            arrival.who.error(fmt::format("{} has a place already", arrival.who.text()),
                              "Remove `at` and `enters` from the units that this event is to bring on.");
    }
}

void refuse_barred_entries(const battle::World& world, const YamlValue& terrain) {
    const Features& features = world.field().ground().features();
    for (const battle::BarredEntry& barred : battle::barred_entries(world)) {
        const auto place = static_cast<std::size_t>(find_named(features, barred.entry) - features.data());
        terrain.items().at(place).error(barred.cause, barred.remedy);
    }
}

}  // namespace

Table read_table(const YamlValue& value) {
    const YamlMap form(value, "the table", {"width", "depth"});
    const auto side = [&](std::string_view key) {
        const Length length = form.need(key).length(longest_table);
        if (length < 1_in)
            form[key].error("a table is at least an inch each way",
                            "Give its size in inches, like `{width: 72, depth: 48}`.");
        return length < 1_in ? longest_table : length;
    };
    return {side("width"), side("depth")};
}

// Unless the scenario says otherwise, a courier is as fast as the fastest troops.
Couriers read_couriers(const YamlValue& value, const RuleBook& rules) {
    const YamlMap form(value, "`couriers`", {"pace", "caught within", "chance", "held"});
    Couriers usual;
    for (const TroopType& type : rules.types)
        usual.pace = std::max(usual.pace, type.move * checks_for(rules, type, *type.formations.front(), ""));
    const Length pace = form["pace"].length(usual.pace);
    if (form["pace"] && pace < 1_in)
        form["pace"].error("no dispatch would ever arrive", "Give the inches that a courier rides in a turn.");
    return {pace, form["caught within"].length(usual.caught_within), form["chance"].percent({0, 100}, usual.chance),
            form["held"].says_yes()};
}

void read_sides(const YamlValue& sides, const ScenarioOptions& scenario_options, Setting& setting,
                battle::World& world, Seats& seats, std::vector<ArrivalEvent>& arrivals) {
    const std::vector<YamlValue> items = sides.items();
    if (sides && items.size() != both_sides.size())
        sides.error(fmt::format("a {} has two sides, and this has {}", game_word(setting), items.size()),
                    "List two, each beginning `- name:`. Allies are players on one side.");
    NameBook names("The sides need different names.");
    NameBook players("Each player needs a name of their own.");
    for (std::size_t i = 0; i < std::min(items.size(), both_sides.size()); ++i) {
        const YamlMap form(
            items[i], "a side",
            setting.map ? Strings{"name", "briefing", "players", "commands", "units", "clock", "replacements"}
                        : Strings{"name", "briefing", "players", "commands", "units", "serials", "set up",
                                  "march rates", "clock", "victory"});
        setting.sides[both_sides.at(i)] = names.claim(form.need("name"));
        if (const std::optional<MoraleClock>& clock = setting.rules().clock) {
            world.armies[both_sides.at(i)].clock = form["clock"].whole({1, highest_clock}, clock->starts_at);
        } else if (form["clock"]) {
            form["clock"].error("these rules have no morale clock", "Remove it.");
        }
        YamlNode spreadsheet;
        const YamlValue units = units_of(form.need("units"), both_sides.at(i), scenario_options, spreadsheet);
        read_army(form, units, both_sides.at(i), players, setting, world, seats, arrivals);
    }
    if (setting.players.size() > most_players)
        sides.error(
            fmt::format("a game has at most {} players, and this has {}", most_players, setting.players.size()),
            "Give some of them more than one command.");
}

std::string NameBook::claim(const YamlValue& name) {
    std::string text = name.name();
    const auto [earlier, is_first] = lines_.try_emplace(orders::as_tokens(text), name.origin().line);
    if (!is_first && !text.empty())
        name.error(fmt::format("the name `{}` is already used, on line {}", text, earlier->second), rule_);
    return text;
}

std::optional<Point> read_point_on(const Table& table, const YamlValue& value, std::string_view what) {
    const auto point = value.point();
    if (!point || table.holds(*point)) return point;
    value.error(fmt::format("{} is off the table, at {}", what, point_text(*point)),
                fmt::format("Keep x from 0 to {} and y from 0 to {}.", exact_inches(table.width),
                            exact_inches(table.depth)));
    return std::nullopt;
}

std::optional<Scenario> read_scenario(const YamlValue& scenario, const ScenarioOptions& scenario_options) {
    Diagnostics& diagnostics = scenario.diagnostics();
    const YamlMap form(scenario, "a scenario",
                       {"format", "name", "about", "rules", "fog", "turns", "start", "table", "terrain",
                        "objectives", "sides", "pace", "couriers", "weather", "light", "events", "victory"});
    check_format(form);
    const auto setting =
        std::make_shared<Setting>(Setting{.game = scenario_options.game, .seeded = scenario_options.seeded});
    read_heading(form, scenario_options, *setting);
    const Table table = read_table(form.need("table"));
    const YamlValue rule_set = form.need("rules");
    if (!rule_set) return std::nullopt;
    const Checked<Rules> rules = scenario_options.find_rules({rule_set.text(), rule_set.origin()});
    if (!rules) {
        diagnostics.add(rules.error());
        return std::nullopt;
    }
    setting->field =
        std::make_shared<const Battlefield>(*rules, table, read_features(form["terrain"], **rules, table));
    for (const Weather* weather : read_weather_and_light(form, **rules))
        setting->field = setting->field->under(*weather);
    setting->couriers = read_couriers(form["couriers"], **rules);
    battle::World world{.setting = setting};
    Seats seats;
    std::vector<ArrivalEvent> arrivals = read_arrival_events(form["events"], *setting);
    read_sides(form.need("sides"), scenario_options, *setting, world, seats, arrivals);
    read_objectives(form["objectives"], *setting, world);
    read_story(form, arrivals, world);
    if (diagnostics.errors() == 0 && !scenario_options.is_stored) refuse_barred_entries(world, form["terrain"]);
    if (diagnostics.errors() > 0) return std::nullopt;
    for (const std::string& nation : nations_in(**rules)) {
        if (std::ranges::none_of(world.units, [&](const Unit& unit) { return body_of(unit).nation == nation; }))
            diagnostics.warn(rule_set.origin(),
                             fmt::format("a modifier asks for `{}`, and no unit is of it", nation),
                             "Give those units a `nation`, spelt the same way.");
    }
    warn_of_entry_bubbles(world, form["terrain"], form["objectives"]);
    if (std::ranges::any_of(world.units, is_unplaced)) world.turn = -1;
    return Scenario{std::move(world), std::move(seats)};
}

Checked<Document> units_beside(const WrittenText& name, Side /*side*/) {
    const std::string file = (std::filesystem::path(name.origin.file).parent_path() / name.text).string();
    const std::string ending = fold(std::filesystem::path(name.text).extension().string());
    if (ending == ".xlsx" || ending == ".xls" || ending == ".ods" || ending == ".numbers")
        return refuse(name.origin, fmt::format("`{}` is in the spreadsheet's own format", name.text),
                      "Save it as CSV, and name that file.");

    if (is_file(file)) return read_document(file);
    return refuse(name.origin, fmt::format("there is no file called `{}`", name.text),
                  suggest(name.text, files_beside(file),
                          "Name a CSV file beside this one, or list the units, each after a dash."));
}

Checked<YamlNode> parse_scenario(const Document& file) {
    return parse_file(file, FileKind::Scenario);
}

Strings built_in_scenarios() {
    return examples_with(scenario_file);
}

Strings examples_with(std::string_view file) {
    Strings names;
    for (const Asset& asset : all_assets()) {
        if (asset.path.ends_with(file))
            names.push_back(std::filesystem::path(asset.path).parent_path().filename().string());
    }
    return names;
}

Checked<Document> find_scenario(const std::string& name) {
    if (name == "-" || is_file(name) || is_pipe(name)) return read_document(name);
    const std::string path = fmt::format("examples/{}{}", replace_all(fold(name), " ", "-"), scenario_file);
    if (const auto text = find_asset(path)) return Document{path, std::string(*text)};
    return refuse({name}, "there is no such scenario file, and no built-in scenario of that name",
                  suggest(name, built_in_scenarios(),
                          fmt::format("Check the file's name, or use {}.", list_with(built_in_scenarios(), "or"))));
}

}  // namespace galloper::io
