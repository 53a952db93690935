// Times whole processes, each beside what it is to be compared with. docs/developing/measurements.md has the
// figures.

#include <fmt/core.h>

#include <chrono>
#include <ctime>

#include "ai/tasks/plan_tasks.hpp"
#include "base/core/diagnostic.hpp"
#include "base/dice/key_derivation.hpp"
#include "battle/fog/build_view.hpp"
#include "bench.hpp"
#include "orders/check/check_orders.hpp"
#include "support/hard_orders.hpp"
#include "support/play.hpp"
#include "support/random_maps.hpp"

namespace galloper::testing {
namespace {

// Of the files that the last timed run wrote.
Cost commit_with_git(const Bench& bench) {
    const fs::path played = bench.copy("ours");
    const fs::path plain = bench.copy("plain");
    copy_game(bench.game(), plain);
    execute({"git", "-C", plain, "status"});
    for (const fs::directory_entry& entry : fs::directory_iterator(played)) {
        const std::string name = entry.path().filename();
        if (name == ".git" || name == ".gitattributes" || name == "game.json" || name == "scenario.yaml") continue;
        fs::copy(entry.path(), plain / name, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    }
    const Cost add = execute({"git", "-C", plain, "add", "--all"});
    const Cost commit =
        execute({"git", "-C", plain, "-c", "user.name=Benchmark", "-c", "user.email=benchmark@localhost", "-c",
                 "gc.auto=0", "commit", "--quiet", "-m", "Play a turn"});
    return {add.cpu_ms + commit.cpu_ms};
}

// The second turn of the computer's game. The sizes take turns, so that both meet the same moods of the machine.
void large_battles(benchmark::State& state) {
    constexpr int small_runs = 4;
    const Bench small("small", large_battle(1000).yaml());
    const Bench large("large", large_battle(10'000).yaml());
    for (const Bench* bench : {&small, &large}) {
        bench->autoplay(1);
        bench->take_computers_sheets();
    }
    Cost thousand;
    Cost git;
    Cost ten_thousand;
    while (state.KeepRunning()) {
        for (int run = 0; run < small_runs; ++run) {
            thousand.add(small.time_run());
            git.add(commit_with_git(small));
        }
        ten_thousand.add(large.time_run());
    }
    report(state, "1000_cpu_ms", thousand.cpu_ms / small_runs);
    report(state, "1000_git_cpu_ms", git.cpu_ms / small_runs);
    report(state, "10000_cpu_ms", ten_thousand.cpu_ms);
    state.counters["1000_mb"] = thousand.memory_mb;
    state.counters["10000_mb"] = ten_thousand.memory_mb;
    state.counters["times_git"] = thousand.cpu_ms / git.cpu_ms;
    state.counters["times_cpu"] = ten_thousand.cpu_ms * small_runs / thousand.cpu_ms;
    state.counters["times_memory"] = ten_thousand.memory_mb / thousand.memory_mb;
}

// The second day of a campaign with 500 places, 200 forces and 32 players, and of one with ten times the places and
// the forces. The battle of 1,000 units takes turns with them.
void large_maps(benchmark::State& state, const char* fog) {
    constexpr int small_runs = 4;
    const Bench battle("battle", large_battle(1000).yaml());
    battle.autoplay(1);
    battle.take_computers_sheets();
    const Bench small("small", large_map(1, fog).yaml(), "--campaign");
    const Bench large("large", large_map(10, fog).yaml(), "--campaign");
    for (const auto& [bench, times] : {std::pair(&small, 1), std::pair(&large, 10)}) {
        bench->write_sheets(large_map_sheets(times, "battle", 1));
        std::ignore = bench->run_in(bench->game());
        bench->write_sheets(large_map_sheets(times, "battle", 2));
    }
    Cost turn;
    Cost day;
    Cost ten_times;
    while (state.KeepRunning()) {
        for (int run = 0; run < small_runs; ++run) {
            turn.add(battle.time_run());
            day.add(small.time_run());
        }
        ten_times.add(large.time_run());
    }
    report(state, "battle_cpu_ms", turn.cpu_ms / small_runs);
    report(state, "500_cpu_ms", day.cpu_ms / small_runs);
    report(state, "5000_cpu_ms", ten_times.cpu_ms);
    state.counters["500_mb"] = day.memory_mb;
    state.counters["5000_mb"] = ten_times.memory_mb;
    state.counters["times_battle"] = day.cpu_ms / turn.cpu_ms;
    state.counters["times_cpu"] = ten_times.cpu_ms * small_runs / day.cpu_ms;
}

// Sixty units in sight of the enemy march forward and back by turns, and hold their fire.
void long_game(benchmark::State& state) {
    ScenarioText scene = large_battle(60);
    scene.turns = 1000;
    const Bench early("early", scene.yaml());
    const Bench late("late", scene.yaml());
    for (const auto& [bench, timed] : {std::pair(&early, 5), std::pair(&late, 500)}) {
        for (int turn = 1; turn <= timed; ++turn) {
            bench->write_sheets([&](const std::string& player) {
                return fmt::format(
                    "game: battle\nturn: {}\nplayer: {}\ncheckoff: {{Corps {}: a}}\n"
                    "declarations: {{Corps {}: [{} 1, hold fire]}}\n",
                    turn, player, player.back(), player.back(), turn % 2 == 1 ? "fall back" : "advance");
            });
            if (turn < timed) std::ignore = bench->run_in(bench->game());
        }
    }
    Cost fifth;
    Cost five_hundredth;
    while (state.KeepRunning()) {
        fifth.add(early.time_run());
        five_hundredth.add(late.time_run());
    }
    report(state, "turn_5_cpu_ms", fifth.cpu_ms);
    report(state, "turn_500_cpu_ms", five_hundredth.cpu_ms);
    state.counters["times_cpu"] = five_hundredth.cpu_ms / fifth.cpu_ms;
}

// One order is checked on a map at the limits, and on one with a tenth as much on it.
void one_order(benchmark::State& state, HardOrder (*make)(int tenths)) {
    const HardOrder tenth = make(1);
    const HardOrder whole = make(10);
    const Bench small("tenth", tenth.scene.yaml());
    const Bench large("whole", whole.scene.yaml());
    Cost once;
    Cost ten_times;
    while (state.KeepRunning()) {
        once.add(small.time_check(tenth.sheet));
        ten_times.add(large.time_check(whole.sheet));
    }
    report(state, "1x_cpu_ms", once.cpu_ms);
    report(state, "10x_cpu_ms", ten_times.cpu_ms);
    state.counters["10x_mb"] = ten_times.memory_mb;
    state.counters["times_cpu"] = ten_times.cpu_ms / once.cpu_ms;
}

double megabytes_in(const fs::path& folder) {
    double bytes = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        bytes += entry.is_regular_file() ? static_cast<double>(entry.file_size()) : 0;
    return bytes / 1e6;
}

// Quatre Bras is fought again and again, as a campaign in which every man returns, for 200 turns.
void history_size(benchmark::State& state) {
    std::string campaign = "format: 1\nname: Again\nstragglers: 100\ndisbanded below: 0\nbattles:\n";
    for (int battle = 1; battle <= 30; ++battle)
        campaign += fmt::format("  - {{name: Day {}, scenario: quatre-bras}}\n", battle);
    const Bench bench("history", campaign, "--campaign");
    while (state.KeepRunning()) {
        for (int turn = 0; turn < 200; ++turn) bench.autoplay(1);
    }
    state.counters["as_left_mb"] = megabytes_in(bench.game() / ".git");
    bench.command({"pack"});
    state.counters["packed_mb"] = megabytes_in(bench.game() / ".git");
}

// Forty games in one process on two cores, and in two processes of one core each.
void two_cores(benchmark::State& state) {
    const auto simulation = [](const char* cores, const char* games) {
        return start({"taskset", "-c", cores, GALLOPER_PROGRAM, "simulate", "quatre-bras", "--games", games});
    };
    const auto seconds_for = [](const std::vector<pid_t>& children) {
        const auto begun = std::chrono::steady_clock::now();
        for (const pid_t child : children) finish(child, "simulate");
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - begun).count();
    };
    double together = 0;
    double apart = 0;
    while (state.KeepRunning()) {
        together += seconds_for({simulation("0,1", "40")});
        apart += seconds_for({simulation("0", "20"), simulation("1", "20")});
    }
    report(state, "together_s", together);
    report(state, "apart_s", apart);
    state.counters["percent_of_games"] = 100 * apart / together;
}

// Every corps of the battle of 1,000 units attacks. The second turn is timed as a whole process, and its planning
// is timed alone in this one, so this benchmark comes last.
void planning_tasks(benchmark::State& state) {
    const std::string scenario = large_battle(1000).yaml();
    const auto sheet_for = [](int turn, const std::string& player) {
        return fmt::format("game: battle\nturn: {}\nplayer: {}\ndeclarations: {{Corps {}: attack the enemy}}\n",
                           turn, player, player.back());
    };
    const Bench bench("tasks", scenario);
    bench.write_sheets([&](const std::string& player) { return sheet_for(1, player); });
    std::ignore = bench.run_in(bench.game());
    bench.write_sheets([&](const std::string& player) { return sheet_for(2, player); });
    const Digest secret = secret_from_seed("benchmark");
    const auto attack = [](const battle::World& world, PlayerId player) {
        const std::string corps = fmt::format("Corps {}", world.setting->players[player].name.back());
        return WrittenOrders{.declarations = {{{corps}, {{{}, {{"attack the enemy"}}}}}}};
    };
    const battle::World world = play_turn(battle::open_battle(set_up(scenario), secret), secret,
                                          [&](const battle::World& now, PlayerId player) {
                                              return sheet_with(now, player, attack(now, player));
                                          })
                                    .world;
    Cost turn;
    double planning_ms = 0;
    while (state.KeepRunning()) {
        turn.add(bench.time_run());
        for (const PlayerId player : world.players.ids()) {
            const View view = battle::look_to_give_orders(world, player);
            Diagnostics diagnostics;
            const orders::NameIndex names(view);
            orders::CheckedOrders orders = orders::check_orders(names, attack(world, player), diagnostics);
            const std::clock_t begun = std::clock();
            ai::plan_tasks(names, orders);
            planning_ms += static_cast<double>(std::clock() - begun) * 1e3 / CLOCKS_PER_SEC;
            ensure(!orders.task_lines.empty(), "nothing was planned");
        }
    }
    report(state, "turn_cpu_ms", turn.cpu_ms);
    report(state, "planning_cpu_ms", planning_ms);
    state.counters["percent_added"] = 100 * planning_ms / (turn.cpu_ms - planning_ms);
}

BENCHMARK(large_battles)->Iterations(3);
BENCHMARK_CAPTURE(large_maps, fog_of_command, "command")->Iterations(3);
BENCHMARK_CAPTURE(large_maps, shared_sight, "sight")->Iterations(3);
BENCHMARK(long_game)->Iterations(40);
BENCHMARK_CAPTURE(one_order, over_a_river, over_a_river)->Iterations(5);
BENCHMARK_CAPTURE(one_order, among_ponds, among_ponds)->Iterations(5);
BENCHMARK_CAPTURE(one_order, a_corps_among_ponds, a_corps_among_ponds)->Iterations(5);
BENCHMARK_CAPTURE(one_order, past_ponds_to_no_bridge, past_ponds_to_no_bridge)->Iterations(5);
BENCHMARK_CAPTURE(one_order, among_woods, among_woods)->Iterations(5);
BENCHMARK_CAPTURE(one_order, through_a_maze, through_a_maze)->Iterations(5);
BENCHMARK_CAPTURE(one_order, onto_a_short_front, onto_a_short_front)->Iterations(5);
BENCHMARK(history_size)->Iterations(1);
BENCHMARK(two_cores)->Iterations(2);
BENCHMARK(planning_tasks)->Iterations(5);

}  // namespace
}  // namespace galloper::testing
