// Times a whole `galloper run` process beside plain `git add` and `git commit` of the files that it wrote.

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>

#include "host/game.hpp"
#include "support/scene.hpp"

namespace galloper::testing {
namespace {

namespace fs = std::filesystem;

struct Cost {
    double cpu_ms = 0;
    double memory_mb = 0;
};

Cost execute(Names words) {
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    const bool ran = posix_spawnp(&child, arguments[0], &quiet, nullptr, arguments.data(), environ) == 0 &&
                     wait4(child, &status, 0, &usage) == child;
    posix_spawn_file_actions_destroy(&quiet);
    ensure(ran && status == 0, join(words, " ") + " failed");
    const auto milliseconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
    };
    return {milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

// A game with one turn played, and the command that submits the computer's sheets for the next and plays it.
Names prepare(const fs::path& folder, int units) {
    const std::string game = folder / "before" / "battle";
    replace_file(folder / "scenario.yaml", large_battle(units).yaml());
    execute({GALLOPER_PROGRAM, "new", game, "--scenario", folder / "scenario.yaml", "--seed", "benchmark"});
    execute({GALLOPER_PROGRAM, "-g", game, "autoplay"});
    const Checked<Game> opened = Game::open(game, Access::Read);
    Names command{GALLOPER_PROGRAM, "-g", folder / "ours", "run"};
    for (const PlayerId id : opened->journal().awaited()) {
        command.push_back(folder / (std::to_string(id.index) + ".yaml"));
        replace_file(command.back(), computer_sheet_of(opened->world(), id).bytes);
    }
    return command;
}

Cost commit_with_git(const fs::path& played, const fs::path& plain) {
    for (const fs::directory_entry& entry : fs::directory_iterator(played)) {
        const std::string name = entry.path().filename();
        if (name == ".git" || name == paths::game || name == paths::scenario) continue;
        fs::copy(entry.path(), plain / name, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    }
    const Cost add = execute({"git", "-C", plain, "add", "--all"});
    const Cost commit =
        execute({"git", "-C", plain, "-c", "user.name=Benchmark", "-c", "user.email=benchmark@localhost", "-c",
                 "gc.auto=0", "commit", "-m", "Play a turn"});
    return {add.cpu_ms + commit.cpu_ms};
}

void whole_run(benchmark::State& state) {
    const fs::path folder = fs::temp_directory_path() / ("galloper-benchmark-" + std::to_string(getpid()));
    const Names command = prepare(folder, static_cast<int>(state.range(0)));
    Cost ours;
    Cost gits;
    while (state.KeepRunning()) {
        for (const char* copy : {"ours", "plain"}) {
            fs::remove_all(folder / copy);
            fs::copy(folder / "before" / "battle", folder / copy, fs::copy_options::recursive);
        }
        // Git should not be charged for reading files that have not changed.
        execute({"git", "-C", folder / "plain", "status"});
        const Cost run = execute(command);
        ours = {ours.cpu_ms + run.cpu_ms, run.memory_mb};
        gits.cpu_ms += commit_with_git(folder / "ours", folder / "plain").cpu_ms;
        state.SetIterationTime(run.cpu_ms / 1e3);
    }
    state.counters["git_cpu_ms"] = {gits.cpu_ms, benchmark::Counter::kAvgIterations};
    state.counters["run_cpu_ms"] = {ours.cpu_ms, benchmark::Counter::kAvgIterations};
    state.counters["run_mb"] = ours.memory_mb;
    state.counters["times_git"] = ours.cpu_ms / gits.cpu_ms;
    fs::remove_all(folder);
}

BENCHMARK(whole_run)->ArgName("units")->Arg(100)->Arg(1000)->Iterations(10)->UseManualTime()->Unit(
    benchmark::kMillisecond);

}  // namespace
}  // namespace galloper::testing
