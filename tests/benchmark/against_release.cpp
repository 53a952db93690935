// Times this program beside release 1.0.0, whose path is in GALLOPER_RELEASE. against_release.sh builds that
// release and runs these. The two programs take turns, so that both meet the same moods of the machine.

#include <cstdlib>

#include "base/core/diagnostic.hpp"
#include "bench.hpp"
#include "support/random_scenarios.hpp"

namespace galloper::testing {
namespace {

std::string release_program() {
    const char* path = std::getenv("GALLOPER_RELEASE");
    ensure(path != nullptr, "this benchmark is run by tests/benchmark/against_release.sh");
    return path;
}

void compare(benchmark::State& state, const std::function<Cost()>& release, const std::function<Cost()>& present) {
    Cost before;
    Cost now;
    while (state.KeepRunning()) {
        before.add(release());
        now.add(present());
    }
    report(state, "release_cpu_ms", before.cpu_ms);
    report(state, "cpu_ms", now.cpu_ms);
    state.counters["release_mb"] = before.memory_mb;
    state.counters["mb"] = now.memory_mb;
    state.counters["times_release"] = now.cpu_ms / before.cpu_ms;
}

// The release makes a game, plays some turns, and writes the sheets for the next. Each program has a copy, and
// takes one player's sheet before it is timed, so that it finds the folder as it leaves it.
struct SharedGame {
    SharedGame(const std::string& name, const std::string& scenario, int turns, const std::string& player)
        : release(name + "-release", scenario, "--scenario", release_program()) {
        release.autoplay(turns);
        release.take_computers_sheets();
        present = std::make_unique<Bench>(name, release);
        sheet = release.copy("sheets") / (player + ".yaml");
        release.command({"submit", sheet});
        present->command({"submit", sheet});
    }

    Bench release;
    std::unique_ptr<Bench> present;
    fs::path sheet;
};

SharedGame large_game(int units) {
    return {std::to_string(units), large_battle(units).yaml(), 1, "south1"};
}

void a_large_turn(benchmark::State& state) {
    const SharedGame game = large_game(1000);
    compare(
        state, [&] { return game.release.time_run(); }, [&] { return game.present->time_run(); });
}

void ten_times_the_units(benchmark::State& state) {
    constexpr int small_runs = 4;
    const SharedGame small = large_game(1000);
    const SharedGame large = large_game(10'000);
    std::map<std::string, Cost> costs;
    while (state.KeepRunning()) {
        for (int run = 0; run < small_runs; ++run) {
            costs["release_1000"].add(small.release.time_run());
            costs["1000"].add(small.present->time_run());
        }
        costs["release_10000"].add(large.release.time_run());
        costs["10000"].add(large.present->time_run());
    }
    for (const std::string whose : {"release_", ""}) {
        const Cost& cost = costs[whose + "10000"];
        report(state, whose + "10000_cpu_ms", cost.cpu_ms);
        state.counters[whose + "10000_mb"] = cost.memory_mb;
        state.counters[whose + "times_cpu"] = cost.cpu_ms * small_runs / costs[whose + "1000"].cpu_ms;
    }
}

// Each program has its own Quatre Bras, and its own computer player.
void twenty_simulated_games(benchmark::State& state) {
    const auto simulate = [](const std::string& program) {
        return execute({program, "simulate", "quatre-bras", "--games", "20"});
    };
    compare(
        state, [&] { return simulate(release_program()); }, [&] { return simulate(GALLOPER_PROGRAM); });
}

void checking_a_sheet(benchmark::State& state) {
    const SharedGame game("check", "quatre-bras", 4, "ney");
    const Strings check{"check", game.sheet};
    compare(
        state, [&] { return game.release.command(check); }, [&] { return game.present->command(check); });
}

BENCHMARK(a_large_turn)->Iterations(10);
BENCHMARK(twenty_simulated_games)->Iterations(3);
BENCHMARK(checking_a_sheet)->Iterations(100);
BENCHMARK(ten_times_the_units)->Iterations(3);

}  // namespace
}  // namespace galloper::testing
