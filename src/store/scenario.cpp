#include "store/scenario.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "assets/assets.hpp"
#include "formats/limits.hpp"
#include "formats/saved_file.hpp"
#include "formats/spreadsheet.hpp"
#include "rules/tokens.hpp"
#include "store/scenario_parts.hpp"
#include "world/entries.hpp"

namespace galloper {
namespace {

constexpr int usual_turns = 24;
constexpr std::string_view scenario_file = "/scenario.yaml";

Table read_table(const Value& value) {
    const Form form(value, "the table", {"width", "depth"});
    const auto side = [&](std::string_view key) {
        const Length length = form.need(key).length(longest_table);
        if (length < 1_in)
            form[key].error("a table is at least an inch each way",
                            "Give its size in inches, like `{width: 72, depth: 48}`.");
        return length < 1_in ? longest_table : length;
    };
    return {side("width"), side("depth")};
}

void read_heading(const Form& form, Setting& setting) {
    setting.name = form.need("name").name();
    setting.about = form["about"].prose();
    setting.turns = form["turns"].whole({1, most_turns}, usual_turns);
    setting.fog = form["fog"].one_of<Fog>("a kind of fog").value_or(Fog::Sight);
    setting.pace = form["pace"].one_of<Pace>("a pace").value_or(Pace::Turn);
    setting.start = parse_instant(form["start"].text());
    if (form["start"] && !setting.start)
        form["start"].error(fmt::format("`{}` is not a date and time", form["start"].text()),
                            "Write it like `1815-06-16 14:00`.");
}

// A courier is as fast as the fastest troops.
Couriers read_couriers(const Value& value, const RuleBook& rules) {
    const Form form(value, "`couriers`", {"pace", "caught within", "chance", "held"});
    Couriers usual;
    for (const TroopType& type : rules.types)
        usual.pace = std::max(usual.pace, type.move * checks_for(rules, type, *type.formations.front(), ""));
    const Length pace = form["pace"].length(usual.pace);
    if (form["pace"] && pace < 1_in)
        form["pace"].error("no dispatch would ever arrive", "Give the inches that a courier rides in a turn.");
    return {pace, form["caught within"].length(usual.caught_within), form["chance"].percent({0, 100}, usual.chance),
            form["held"].choice({"yes", "no", "true", "false"}, "`yes` or `no`").value_or(1) % 2 == 0};
}

void read_objectives(const Value& objectives, Setting& setting, World& world) {
    NameBook names("Each objective needs a name of its own.");
    for (const Value& item : objectives.items(most_objectives, "objectives")) {
        const Form form(item, "an objective", {"name", "at", "points", "held by", "army points"});
        const std::string name = names.claim(form.need("name"));
        setting.objectives.push_back(
            {name, read_point_on(setting.field->table(), form.need("at"), name).value_or(Point{}),
             form["points"].whole({0, 1000}, 1)});
        const auto holder = form["held by"].choice({setting.sides.first, setting.sides.second}, "one of the sides");
        world.holders.push_back(holder ? std::optional(both_sides.at(*holder)) : std::nullopt);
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

// The list itself, or the one in the CSV file that it names.
Value units_of(const Value& units, Side side, const Founding& founding, Node& spreadsheet) {
    if (!units || !units.node()->is(Node::Kind::Text)) return units;
    const Checked<Node> read =
        founding.find_units({units.text(), units.origin()}, side).and_then([](const Document& csv) {
            return parse_units(csv, unit_keys());
        });
    read ? static_cast<void>(spreadsheet = *read) : units.diagnostics().add(read.error());
    return {&spreadsheet, "`units`", units.origin(), units.diagnostics()};
}

void read_sides(const Value& sides, const Founding& founding, Setting& setting, World& world) {
    const std::vector<Value> items = sides.items();
    if (sides && items.size() != both_sides.size())
        sides.error(fmt::format("a battle has two sides, and this has {}", items.size()),
                    "List two, each beginning `- name:`. Allies are players on one side.");
    NameBook names("The sides need different names.");
    NameBook players("Each player needs a name of their own.");
    for (std::size_t i = 0; i < std::min(items.size(), both_sides.size()); ++i) {
        const Form form(
            items[i], "a side",
            {"name", "briefing", "players", "commands", "units", "serials", "set up", "march rates", "clock"});
        setting.sides[both_sides.at(i)] = names.claim(form.need("name"));
        if (const std::optional<MoraleClock>& clock = setting.rules().clock) {
            world.armies[both_sides.at(i)].clock = form["clock"].whole({1, highest_clock}, clock->starts_at);
        } else if (form["clock"]) {
            form["clock"].error("these rules have no morale clock", "Remove it.");
        }
        Node spreadsheet;
        const Value units = units_of(form.need("units"), both_sides.at(i), founding, spreadsheet);
        read_army(form, units, both_sides.at(i), players, setting, world);
    }
    if (setting.players.size() > most_players)
        sides.error(
            fmt::format("a game has at most {} players, and this has {}", most_players, setting.players.size()),
            "Give some of them more than one command.");
}

void refuse_barred_entries(const World& world, const Value& terrain) {
    const Features& features = world.field().ground().features();
    for (const BarredEntry& barred : barred_entries(world)) {
        const auto place = static_cast<std::size_t>(find_named(features, barred.entry) - features.data());
        terrain.items().at(place).error(barred.cause, barred.remedy);
    }
}

}  // namespace

std::string NameBook::claim(const Value& name) {
    std::string text = name.name();
    const auto [earlier, is_first] = lines_.try_emplace(spoken(text), name.origin().line);
    if (!is_first && !text.empty())
        name.error(fmt::format("the name `{}` is already used, on line {}", text, earlier->second), rule_);
    return text;
}

std::optional<Point> read_point_on(const Table& table, const Value& value, std::string_view what) {
    const auto point = value.point();
    if (!point || table.holds(*point)) return point;
    value.error(fmt::format("{} is off the table, at {}", what, point_text(*point)),
                fmt::format("Keep x from 0 to {} and y from 0 to {}.", exact_inches(table.width),
                            exact_inches(table.depth)));
    return std::nullopt;
}

std::optional<World> read_scenario(const Value& scenario, const Founding& founding) {
    Diagnostics& diagnostics = scenario.diagnostics();
    const Form form(scenario, "a scenario",
                    {"format", "name", "about", "rules", "fog", "turns", "start", "table", "terrain", "objectives",
                     "sides", "pace", "couriers"});
    check_format(form);
    const auto setting = std::make_shared<Setting>(Setting{.game = founding.game, .seeded = founding.seeded});
    read_heading(form, *setting);
    const Table table = read_table(form.need("table"));
    const Value rule_set = form.need("rules");
    if (!rule_set) return std::nullopt;
    const Checked<Rules> rules = founding.find_rules({rule_set.text(), rule_set.origin()});
    if (!rules) {
        diagnostics.add(rules.error());
        return std::nullopt;
    }
    setting->field = std::make_shared<const Field>(*rules, table, read_features(form["terrain"], **rules, table));
    setting->couriers = read_couriers(form["couriers"], **rules);
    World world{.setting = setting};
    read_sides(form.need("sides"), founding, *setting, world);
    read_objectives(form["objectives"], *setting, world);
    if (diagnostics.errors() == 0 && !founding.is_stored) refuse_barred_entries(world, form["terrain"]);
    if (diagnostics.errors() > 0) return std::nullopt;
    for (const std::string& nation : nations_in(**rules)) {
        if (std::ranges::none_of(world.units, [&](const Unit& unit) { return body_of(unit).nation == nation; }))
            diagnostics.warn(rule_set.origin(),
                             fmt::format("a modifier asks for `{}`, and no unit is of it", nation),
                             "Give those units a `nation`, spelt the same way.");
    }
    warn_of_bubbles(world, form["terrain"], form["objectives"]);
    if (std::ranges::any_of(world.units, is_unplaced)) world.turn = -1;
    return world;
}

Checked<Document> units_beside(const Phrase& name, Side /*side*/) {
    const std::string file = (std::filesystem::path(name.origin.file).parent_path() / name.text).string();
    const std::string ending = fold(std::filesystem::path(name.text).extension().string());
    if (ending == ".xlsx" || ending == ".xls" || ending == ".ods" || ending == ".numbers")
        return refuse(name.origin, fmt::format("`{}` is in the spreadsheet's own format", name.text),
                      "Save it as CSV, and name that file.");

    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) return read_document(file);
    return refuse(name.origin, fmt::format("there is no file called `{}`", name.text),
                  suggest(name.text, files_beside(file),
                          "Name a CSV file beside this one, or list the units, each after a dash."));
}

Checked<Node> parse_scenario(const Document& file) {
    return parse_file(file, FileKind::Scenario);
}

Names built_in_scenarios() {
    return examples_with(scenario_file);
}

Names examples_with(std::string_view file) {
    Names names;
    for (const Asset& asset : all_assets()) {
        if (asset.path.ends_with(file))
            names.push_back(std::filesystem::path(asset.path).parent_path().filename().string());
    }
    return names;
}

Checked<Document> find_scenario(const std::string& name) {
    std::error_code ignored;
    if (name == "-" || (std::filesystem::exists(name, ignored) && !std::filesystem::is_directory(name, ignored)))
        return read_document(name);
    const std::string path = fmt::format("examples/{}{}", replace_all(fold(name), " ", "-"), scenario_file);
    if (const auto text = find_asset(path)) return Document{path, std::string(*text)};
    return refuse({name}, "there is no such scenario file, and no built-in scenario of that name",
                  suggest(name, built_in_scenarios(),
                          fmt::format("Check the file's name, or use {}.", list_with(built_in_scenarios(), "or"))));
}

}  // namespace galloper
