#include "game/what_if/simulation.hpp"

#include <fmt/core.h>
#include <sched.h>

#include <atomic>
#include <future>
#include <mutex>
#include <numeric>
#include <thread>

#include "base/dice/key_derivation.hpp"
#include "battle/fog/map_knowledge.hpp"
#include "campaign/campaign_file.hpp"
#include "campaign/map_day.hpp"
#include "campaign/map_file.hpp"
#include "game/intake.hpp"
#include "game/what_if/computer_play.hpp"
#include "io/scenario/read_scenario.hpp"
#include "io/yaml/parse_file.hpp"

namespace galloper::game {
namespace {

// One game of the computer against itself.
struct SimulatedGame {
    Result result;
    int turns = 0;
    std::vector<KnownBattle> battles;  // These were fought in a map campaign.
};

// Returns the number of cores that this process is allowed, which may be fewer than the machine has.
std::size_t usable_cores() {
    cpu_set_t allowed;
    const bool is_known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    return is_known ? static_cast<std::size_t>(CPU_COUNT(&allowed))
                    : std::max(std::thread::hardware_concurrency(), 1U);
}

SimulatedGame play_campaign(battle::World map, const Digest& secret) {
    battle::World world = campaign::open_campaign(std::move(map), secret);
    while (!world.result) {
        battle::Submissions submissions;
        for (const PlayerId id : world.players.ids()) submissions.add(computers_submission(world, id));
        world = campaign::play_day(std::move(world), std::move(submissions), secret);
        fight_by_computer(world, secret);
    }
    SimulatedGame game{*world.result, world.turn, battle::whole_map(world).battles};
    std::erase_if(game.battles, [](const KnownBattle& battle) { return battle.is_skirmish; });
    return game;
}

SimulatedGame play_game(battle::World table, const Digest& secret) {
    if (table.theatre) return play_campaign(std::move(table), secret);
    const battle::World world = played_by_computer(battle::open_battle(std::move(table), secret), secret);
    return {*world.result, world.turn};
}

std::vector<SimulatedGame> play_games(const std::function<battle::World()>& set_up, int games,
                                      const std::string& seed, const std::function<void(int)>& on_progress) {
    std::vector<SimulatedGame> played(static_cast<std::size_t>(games));
    std::atomic<int> next = 0;
    std::mutex progress_mutex;
    int finished = 0;
    const auto work = [&] {
        for (int game = next++; game < games; game = next++) {
            played[static_cast<std::size_t>(game)] =
                play_game(set_up(), secret_from_seed(fmt::format("{}{}", seed, game + 1)));
            const std::scoped_lock lock(progress_mutex);
            on_progress(++finished);
        }
    };
    std::vector<std::future<void>> workers(usable_cores());
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers) worker.get();
    return played;
}

std::vector<BattlesAt> battlefields_of(const RoadMap& map, const std::vector<SimulatedGame>& games) {
    std::vector<BattlesAt> places(map.places().size());
    for (const SimulatedGame& game : games) {
        std::set<PlaceId> counted_already;
        for (const KnownBattle& battle : game.battles) {
            BattlesAt& place = places[battle.place.index];
            place.place = map.place(battle.place).name;
            ++place.battles;
            place.games += counted_already.insert(battle.place).second ? 1 : 0;
            if (battle.winner) ++place.wins[*battle.winner];
        }
    }
    std::erase_if(places, [](const BattlesAt& place) { return place.battles == 0; });
    std::ranges::stable_sort(places, std::greater(), &BattlesAt::battles);
    return places;
}

Simulation summarise(std::shared_ptr<const Setting> setting, const std::vector<SimulatedGame>& games) {
    const auto total = static_cast<int>(games.size());
    const auto share = [&](const auto& is_counted) {
        const auto count = static_cast<int>(std::ranges::count_if(games, is_counted, &SimulatedGame::result));
        return GameCount{count, percentage_of(count, total)};
    };
    const auto mean = [&](const auto& measure) {
        std::vector<double> samples(games.size());
        std::ranges::transform(games, samples.begin(), measure);
        return mean_of(samples);
    };
    Simulation simulation{std::move(setting), total};
    for (const Side side : both_sides) {
        simulation.wins[side] = share([&](const Result& result) { return result.winner == side; });
        simulation.men_lost[side] =
            mean([&](const SimulatedGame& game) { return game.result.scores[enemy_of(side)].enemy_losses; });
        std::vector<int> casualties;
        casualties.reserve(games.size());
        for (const SimulatedGame& game : games) {
            const Score& score = game.result.scores[enemy_of(side)];
            casualties.push_back(score.enemy_casualties.value_or(score.enemy_losses));
        }
        std::ranges::sort(casualties);
        simulation.median_casualties[side] =
            std::midpoint(casualties[(casualties.size() - 1) / 2], casualties[casualties.size() / 2]);
    }
    simulation.draws = share([](const Result& result) { return !result.winner; });
    simulation.armies_broken = share([](const Result& result) {
        return result.ending == Ending::ArmyBroke || result.ending == Ending::BothBroke;
    });
    simulation.turns = mean(&SimulatedGame::turns);
    simulation.battles = mean([](const SimulatedGame& game) { return static_cast<int>(game.battles.size()); });
    if (simulation.setting->map) simulation.battlefields = battlefields_of(*simulation.setting->map, games);
    return simulation;
}

// The file is a scenario's, or a map campaign's.
struct SimulatedFile {
    io::YamlNode root;
    bool is_map = false;
};

Checked<SimulatedFile> file_to_simulate(const std::string& name) {
    Checked<io::Document> document = io::find_scenario(name);
    if (const Checked<io::Document> built_in = document ? document : campaign::find_campaign(name))
        document = built_in;
    if (!document) return refuse(document.error());
    const Checked<io::YamlNode> as_campaign = io::parse_file(*document, io::FileKind::Campaign);
    const bool is_keyed = as_campaign && as_campaign->is(io::YamlNode::Kind::Map);
    if (is_keyed && as_campaign->find("map") != nullptr && as_campaign->find("table") == nullptr)
        return SimulatedFile{*as_campaign, true};
    if (is_keyed && as_campaign->find("battles") != nullptr)
        return refuse({document->name}, "a campaign of linked battles cannot be simulated as a whole",
                      "Simulate each of its scenarios.");
    return io::parse_scenario(*document).map([](io::YamlNode root) { return SimulatedFile{std::move(root)}; });
}

std::optional<io::Scenario> read_to_simulate(const SimulatedFile& file, const io::ScenarioOptions& options,
                                             Diagnostics& diagnostics) {
    const io::YamlValue whole = io::whole_file(file.root, diagnostics);
    return file.is_map ? campaign::read_map_campaign(whole, {options}) : io::read_scenario(whole, options);
}

}  // namespace

Checked<Simulation> simulate(const SimulationRequest& request, const TextSink& warn,
                             const std::function<void(int)>& on_progress) {
    const Checked<SimulatedFile> file = file_to_simulate(request.scenario);
    if (!file) return refuse(file.error());
    Diagnostics diagnostics;
    io::ScenarioOptions scenario_options{"simulation", true};
    if (!request.rules.empty())
        scenario_options.find_rules = [&](const WrittenText& /*named*/) {
            return io::load_rules({request.rules, {"galloper"}});
        };
    const std::optional<io::Scenario> sample = read_to_simulate(*file, scenario_options, diagnostics);
    if (!sample) return refuse(diagnostics);
    warn(diagnostics.text());
    scenario_options.find_rules = [rules = io::read_stored_rules(sample->world.rules().frozen)](
                                      const WrittenText& /*named*/) { return rules; };
    // Each game reads the scenario afresh, since a battlefield caches its routes and cannot be shared by threads.
    const auto set_up = [&] {
        Diagnostics said_already;
        return read_to_simulate(*file, scenario_options, said_already).value().world;
    };
    on_progress(0);
    return summarise(sample->world.setting, play_games(set_up, request.games, request.seed, on_progress));
}

}  // namespace galloper::game
