#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "fog/observe.hpp"

#include "host/commands.hpp"
#include "host/game.hpp"
#include "report/report.hpp"
#include "store/scenario.hpp"

namespace galloper {
namespace {

void write_file(const std::string& path, const std::string& bytes) {
    std::ofstream file(path, std::ios::binary);
    file << bytes;
    file.close();
    if (!file)
        throw MachineFailure(fmt::format("could not write {}: {}", path, std::generic_category().message(errno)));
}

Checked<std::string> viewer_called(const Origin& origin, const Setting& setting, const std::string& name,
                                   Names others) {
    if (const auto player = find_player(setting, name)) return setting.players[*player].name;
    if (std::ranges::count(others, fold(name)) > 0) return fold(name);
    const Names players = names_of(setting.players);
    others.insert(others.begin(), players.begin(), players.end());
    return refuse(origin, fmt::format("there is no report for `{}`", name), suggest_one_of(name, others));
}

View view_after(const Game& game, const std::string& viewer, int turn) {
    if (viewer == spectator)
        return observe_as_spectator(
            load_game(game.read_at(turn, paths::game), game.read_at(turn, paths::state)).world);
    View view = game.view_issued(viewer == after_action ? std::string(umpire) : viewer, turn);
    view.player = viewer;
    return view;
}

Names issue(const Game& game, const std::string& viewer, int last, const ReportRequest& request) {
    const Format format = request.edition.format;
    const bool whole_game = request.history || viewer == after_action;
    if (!whole_game && viewer != spectator && (format == Format::Html || format == Format::Json))
        return {game.report_issued(viewer, last, format)};
    std::vector<View> turns;
    for (int turn = whole_game && format != Format::Png ? std::min(last, 0) : last; turn <= last; ++turn)
        turns.push_back(view_after(game, viewer, turn));
    const Names parts = print(turns, request.edition, game.templates());
    return whole_game && format == Format::Json ? Names{"[\n" + parts.front() + "]\n"} : parts;
}

Checked<World> table_set_up_by(const std::string& scenario, Diagnostics& diagnostics) {
    const Checked<Node> root =
        find_scenario(scenario).and_then([](const Document& file) { return parse_yaml(file); });
    if (!root) return refuse(root.error());
    auto world = read_scenario(whole_file(*root, diagnostics), {"preview"});
    if (!world) return refuse(diagnostics);
    return open_battle(std::move(*world), Digest{});
}

}  // namespace

void deliver(const Session& session, const Names& parts, const ReportRequest& request, const std::string& stem) {
    const std::string& output = request.output;
    if (output.ends_with('/') || std::filesystem::is_directory(output)) {
        std::filesystem::create_directories(output);
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const std::string number =
                parts.size() == 1 ? "" : fmt::format("-post-{:0{}}", i + 1, std::to_string(parts.size()).size());
            const auto path = std::filesystem::path(output) /
                              fmt::format("{}{}.{}", stem, number, extension_of(request.edition.format));
            write_file(path.string(), parts[i]);
            session.out(path.string() + "\n");
        }
        return;
    }
    const std::string all = join(parts, "\n--------8<-------- cut here, and start a new post --------\n\n");
    if (output.empty() || output == "-") return session.out(all);
    write_file(output, all);
}

Exit report_command(const Session& session, const ReportRequest& request) {
    const auto game = Game::open(session.game, Access::Read);
    if (!game) return session.refused(game.error());
    const World& world = game->world();
    const auto viewer = viewer_called({session.game}, *world.setting, request.viewer,
                                      {std::string(umpire), std::string(spectator), std::string(after_action)});
    if (!viewer) return session.refused(viewer.error());
    const int last = request.turn.value_or(world.turn);
    if (last > world.turn) {
        return session.refused(refuse({session.game}, fmt::format("turn {} has not been played", last),
                                      fmt::format("Ask for a turn from 0, the set-up, to {}.", world.turn))
                                   .value());
    }
    if (*viewer == after_action && !world.result) {
        return session.refused(refuse({session.game},
                                      "the game is still running, and an after-action report would lift the fog",
                                      "Post `galloper report spectator` until it has ended.")
                                   .value());
    }
    deliver(session, issue(*game, *viewer, last, request), request, fmt::format("{}-turn-{}", *viewer, last));
    return Exit::Done;
}

Exit preview_command(const Session& session, const std::string& scenario, const ReportRequest& request) {
    Diagnostics warnings;
    const Checked<World> world = table_set_up_by(scenario, warnings);
    const auto viewer = world.and_then([&](const World& table) {
        return viewer_called({scenario}, *table.setting, request.viewer, {std::string(umpire)});
    });
    if (!viewer) return session.refused(viewer.error());
    session.err(warnings.text());
    const auto player = find_player(*world->setting, *viewer);
    View view = player ? observe(*world, *player) : observe_as_umpire(*world);
    view.events.clear();
    view.dice.clear();
    view.key.clear();
    const Templates templates = Templates::built_in();
    const bool page = request.edition.format == Format::Html;
    deliver(session, page ? Names{html_preview(view, templates)} : print({&view, 1}, request.edition, templates),
            request, "preview");
    return Exit::Done;
}

}  // namespace galloper
