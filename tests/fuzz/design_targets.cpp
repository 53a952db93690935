// The targets for the files from which a game is made: scenarios, campaigns and house rules. The readers find only
// the files that are in the input.

#include <fmt/core.h>

#include <map>

#include "base/core/lists.hpp"
#include "battle/fog/build_view.hpp"
#include "campaign/field/set_up_battle.hpp"
#include "campaign/map_day.hpp"
#include "campaign/map_file.hpp"
#include "campaign/next_battle.hpp"
#include "expectations.hpp"
#include "game/what_if/computer_play.hpp"
#include "inputs.hpp"
#include "io/files/uploaded_files.hpp"
#include "io/map/read_map_rules.hpp"
#include "report/report.hpp"
#include "report/text/rule_book_text.hpp"
#include "scratch_games.hpp"
#include "targets.hpp"

namespace galloper::fuzz {
namespace {

// The first file has the given name. Each other follows a form feed, and has its name for its first line.
std::vector<io::Document> files_in(std::string_view input, const std::string& first_name) {
    std::vector<io::Document> files{{first_name, take_up_to(form_feed, input)}};
    while (!input.empty()) files.push_back({take_up_to('\n', input), take_up_to(form_feed, input)});
    return files;
}

// Most of a run would otherwise go on reading the same rules again.
Checked<io::Rules> built_in_rules(const WrittenText& name) {
    static std::map<std::string, io::Rules> books;
    if (!contains(io::built_in_rule_sets(), name.text)) return refuse(name.origin, "no such rules", "Use others.");
    io::Rules& rules = books[name.text];
    return rules ? rules : rules = io::load_rules(name).value();
}

void try_map_campaign(const io::YamlValue& file) {
    std::optional<io::Scenario> read = campaign::read_map_campaign(file, {{"fuzz", true, built_in_rules}});
    if (!read) return expect_readable(file.diagnostics());
    const battle::World world = campaign::open_campaign(std::move(read->world), {});
    const IdVector<PlaceId, MapPlace>& places = world.setting->map->places();
    battle::open_battle(campaign::ground_at(world, {places.size() / 2}), {});
    const View view = battle::observe_as_umpire(world);
    report::html_preview(view, rendering().templates);
    expect_playable(world);
}

// Each battle is set up after the first, as if that had been drawn.
void try_linked_battles(const io::YamlValue& file) {
    const std::optional<campaign::Campaign> read = campaign::read_campaign(file);
    if (!read) return expect_readable(file.diagnostics());
    const campaign::Campaign stored = campaign::load_campaign(campaign::save_campaign(*read));
    battle::World first =
        battle::open_battle(campaign::table_for(stored, stored.battles.front(), {"fuzz"}).world, {});
    for (const campaign::CampaignBattle& next : std::span(stored.battles).subspan(1)) {
        first.result = {.leads_to = next.name};
        expect_storable(battle::open_battle(campaign::set_up_next_battle(first, stored), {}));
    }
}

// The sides stand within musket shot. Each has three types of unit, and those that the house rules name come first.
std::string scenario_for(const RuleBook& rules, std::string_view house_rules) {
    constexpr std::size_t most_types = 3;
    Strings types = names_of(rules.types);
    std::ranges::stable_partition(types, [&](const std::string& type) { return house_rules.find(type) != npos; });
    types.resize(std::min(types.size(), most_types));
    std::string text = "format: 1\nname: Trial\nrules: house\nturns: 2\ntable: {width: 48, depth: 36}\nsides:\n";
    for (const auto& [side, y, facing] : {std::tuple{"South", 16, 'N'}, {"North", 20, 'S'}}) {
        text += fmt::format("  - name: {}\n    players: [{{name: {}}}]\n    units:\n", side, fold(side));
        for (std::size_t i = 0; i < types.size(); ++i)
            text += fmt::format("      - {{name: {} {}, type: {}, at: [{}, {}], facing: {}}}\n", side, i + 1,
                                types[i], 12 * (i + 1), y, facing);
    }
    return text;
}

// Returns the table as it is opened, or nothing if the scenario is refused.
std::optional<battle::World> opened_table(const std::string& scenario, const io::ScenarioOptions& options) {
    const Checked<io::YamlNode> root = io::parse_scenario({"scenario", scenario});
    Diagnostics diagnostics = root ? Diagnostics() : root.error();
    std::optional<io::Scenario> table =
        root ? io::read_scenario(io::whole_file(*root, diagnostics), options) : std::nullopt;
    if (table) return battle::open_battle(std::move(table->world), {});
    expect_readable(diagnostics);
    return std::nullopt;
}

void expect_printable(const auto& rules) {
    ensure(io::is_utf8(report::rule_book_of(rules, report::BookForm::Text, rendering().templates)),
           "rules that are accepted can be printed");
}

}  // namespace

// Whatever follows a form feed is the CSV file that the scenario may name.
void take_as_scenario(const std::string& bytes) {
    std::string_view rest = bytes;
    const std::string scenario = take_up_to(form_feed, rest);
    const auto units = [&](const WrittenText& /*name*/, Side /*side*/) {
        return io::Document{"units.csv", std::string(rest)};
    };
    if (const auto world = opened_table(scenario, {"fuzz", false, built_in_rules, units})) expect_storable(*world);
}

void take_as_campaign(const std::string& bytes) {
    const std::vector<io::Document> files = files_in(bytes, "campaign.yaml");
    const io::UploadedFiles upload(files);
    const Checked<io::YamlNode> root = game::parse_scenario_or_campaign(files.front(), true);
    if (!root) return expect_readable(root.error());
    Diagnostics diagnostics;
    (campaign::has_map(*root) ? try_map_campaign : try_linked_battles)(io::whole_file(*root, diagnostics));
}

// The rules are for the map if they extend `marches`. Otherwise the computer plays a small battle by them.
void take_as_house_rules(const std::string& bytes) {
    const io::UploadedFiles upload(files_in(bytes, "house.yaml"));
    const WrittenText name{"house.yaml"};
    if (bytes.find("extends: marches") != npos) {
        const Checked<MapRules> rules = io::load_map_rules(name);
        return rules ? expect_printable(*rules) : expect_readable(rules.error());
    }
    const Checked<io::Rules> rules = io::load_rules(name);
    if (!rules) return expect_readable(rules.error());
    expect_printable(**rules);
    const auto house_rules = [&](const WrittenText& /*name*/) { return *rules; };
    const auto world = opened_table(scenario_for(**rules, bytes), {"fuzz", false, house_rules});
    if (world) expect_storable(game::played_by_computer(*world, {}));
}

}  // namespace galloper::fuzz
