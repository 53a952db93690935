// The actions of reports.hpp that need no game: a preview, and a rule book.

#include <filesystem>

#include "base/core/lists.hpp"
#include "battle/fog/build_view.hpp"
#include "campaign/field/set_up_battle.hpp"
#include "campaign/map_day.hpp"
#include "campaign/map_file.hpp"
#include "game/actions/reports.hpp"
#include "game/find_by_name.hpp"
#include "io/files/embedded_files.hpp"
#include "io/map/read_map_rules.hpp"
#include "io/rules/load_rules.hpp"
#include "io/yaml/parse_file.hpp"
#include "report/page/page_additions.hpp"
#include "report/report.hpp"

namespace galloper::game {
namespace {

Checked<battle::World> world_to_preview(const std::string& name, Diagnostics& diagnostics, std::string& picture) {
    Checked<io::Document> file = io::find_scenario(name);
    if (const Checked<io::Document> other = file ? file : campaign::find_campaign(name); other) file = other;
    const Checked<io::YamlNode> root =
        file.and_then([](const io::Document& found) { return parse_scenario_or_campaign(found, false); });
    if (!root) return refuse(root.error());
    const io::YamlValue whole = io::whole_file(*root, diagnostics);
    std::optional<io::Scenario> read;
    if (root->find("battles") == nullptr) {
        read = root->find("map") != nullptr ? campaign::read_map_campaign(whole, {{"preview"}, nullptr, &picture})
                                            : io::read_scenario(whole, {"preview"});
    } else if (const std::optional<campaign::Campaign> linked = campaign::read_campaign(whole)) {
        read = campaign::table_for(*linked, linked->battles.front(), {"preview"});
    }
    if (!read) return refuse(diagnostics);
    return (read->world.theatre ? campaign::open_campaign : battle::open_battle)(std::move(read->world), Digest{});
}

Checked<battle::World> ground_called(const battle::World& world, const std::string& place, const Origin& origin) {
    if (!world.theatre)
        return refuse(origin, "`--place` is for a map campaign, and this is a scenario", "Leave it out.");
    const Strings places = names_of(world.setting->map->places());
    const auto found = std::ranges::find(places, fold(place), [](const std::string& own) { return fold(own); });
    if (found == places.end())
        return refuse(origin, fmt::format("the map has no place called `{}`", place),
                      suggest(place, places, "Name one of its `places`."));
    return battle::open_battle(campaign::ground_at(world, {static_cast<std::size_t>(found - places.begin())}),
                               Digest{});
}

}  // namespace

Checked<Preview> preview(const std::string& scenario, const std::string& viewer, const std::string& place,
                         const report::ReportOptions& options) {
    Diagnostics diagnostics;
    report::ReportOptions own = options;
    Checked<battle::World> world = world_to_preview(scenario, diagnostics, own.picture);
    if (world && !place.empty()) world = ground_called(*world, place, {scenario});
    if (!world) return refuse(world.error());
    if (!world->theatre) own.picture.clear();
    const auto name = viewer_called({scenario}, *world->setting, viewer, {std::string(umpire)});
    if (!name) return refuse(name.error());
    const auto player = find_player(*world->setting, *name);
    View view = player ? battle::observe(*world, *player) : battle::observe_as_umpire(*world);
    view.events.clear();
    view.dice.clear();
    const report::Templates templates = report::Templates::built_in();
    if (options.format != report::Format::Html)
        return Preview{report::print({&view, 1}, own, templates), diagnostics};
    const std::string page = report::html_preview(view, templates);
    return Preview{{own.picture.empty() ? page : report::with_additions(page, {.picture = own.picture})},
                   diagnostics};
}

Checked<SourceOutline> outline_of(const std::string& source) {
    Diagnostics warnings;
    std::string picture;
    return world_to_preview(source, warnings, picture).map([&](const battle::World& world) {
        return SourceOutline{world.setting, warnings};
    });
}

Checked<std::string> rule_book(const std::string& name, bool of_map, report::BookForm form,
                               const ProgressSink& sink) {
    const report::Templates built_in = report::Templates::built_in();
    if (std::filesystem::is_directory(name) && !contains(io::built_in_rule_sets(), name))
        return Game::open(name, Access::Read, sink).and_then([&](const Game& game) -> Checked<std::string> {
            const Setting& setting = *game.world().setting;
            if (of_map && !setting.map)
                return refuse({name}, "this game is not a map campaign", "Leave out `--map`.");
            return of_map ? report::rule_book_of(setting.map->rules(), form, game.templates())
                          : report::rule_book_of(setting.rules(), form, game.templates());
        });
    if (of_map || fold(name) == io::usual_map_rules)
        return io::load_map_rules(WrittenText{name, {"galloper"}}).map([&](const MapRules& rules) {
            return report::rule_book_of(rules, form, built_in);
        });
    return io::load_rules({name, {"galloper"}}).map([&](const io::Rules& rules) {
        return report::rule_book_of(*rules, form, built_in);
    });
}

}  // namespace galloper::game
