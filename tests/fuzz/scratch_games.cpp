#include "scratch_games.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <map>

#include "base/core/lists.hpp"
#include "hosting/links.hpp"
#include "io/scenario/read_scenario.hpp"

namespace galloper::fuzz {
namespace {

void play_computers_turn(game::Game& game) {
    for (const PlayerId id : game.journal().awaited()) game.stage_computer_sheet(id, now);
    game.stage_turn(now);
    game.commit();
}

void play_day_with(game::Game& game, const std::string& french_order) {
    for (const auto& [player, line] :
         {std::pair{"ney", "II Corps: " + french_order}, {"picton", "Reserve: defend"}}) {
        const std::string sheet = fmt::format("game: {}\nturn: {}\nplayer: {}\ndeclarations:\n  {}\n",
                                              game.world().setting->game, game.world().turn + 1, player, line);
        game.stage_trusted_sheet(find_player(*game.world().setting, player).value(), {"sheet", sheet}, now);
    }
    game.stage_turn(now);
    game.commit();
}

void give_known_links(const game::Game& game) {
    for (const auto& [player, occupant] : game.seats()) hosting::token_for(game, player);
    hosting::change_access(game.folder(), [](hosting::GameAccess& access) {
        access.is_public = true;
        for (hosting::PlayerLink& link : access.links)
            link.token = fmt::format("link-of-{}-in-{}", link.player, access.game);
    });
}

game::Game make_sample(const std::string& name) {
    const std::string source =
        name == "wall" ? "tutorial"
                       : fmt::format(GALLOPER_FUZZ_GAMES "/{}.yaml", name == "bridge" ? name : "sambre");
    const std::string folder = scratch_path("samples/" + name);
    Diagnostics warnings;
    Checked<game::Game> game =
        game::Game::create({folder, name, io::find_scenario(source).value(), "fuzz", now}, warnings);
    if (!game) throw std::logic_error(game.error().text());
    if (game->world().theatre) {
        play_day_with(*game, name == "sambre" ? "defend" : "attack Charleroi");
    } else {
        for (int turns = name == "wall" ? 2 : 1; turns > 0; --turns) play_computers_turn(*game);
    }
    give_known_links(*game);
    return game::Game::open(folder, game::Access::Read).value();
}

}  // namespace

game::RenderContext rendering() {
    static const report::Templates templates = report::Templates::built_in();
    return {templates, now};
}

std::string scratch_path(const std::string& name) {
    static const store::ScratchFolder folder(std::filesystem::temp_directory_path() /
                                             ("galloper-fuzz-" + to_hex(random_digest()).substr(0, 12)));
    std::filesystem::create_directories(folder.path());
    return folder.path() + "/" + name;
}

const Strings& sample_names() {
    static const Strings names{"wall", "bridge", "sambre", "charleroi"};
    return names;
}

const game::Game& sample_game(const std::string& name) {
    if (!contains(sample_names(), name)) return sample_game(sample_names().front());
    // The games are never closed, since libgit2 may have shut down by the time that the program ends.
    static auto& games = *new std::map<std::string, game::Game>;
    if (!games.contains(name)) games.emplace(name, make_sample(name));
    return games.at(name);
}

std::string copy_of_game(const std::string& name, const std::string& folder) {
    std::string copy = folder + "/" + name;
    std::filesystem::create_directories(folder);
    std::filesystem::copy(sample_game(name).folder(), copy, std::filesystem::copy_options::recursive);
    return copy;
}

}  // namespace galloper::fuzz
