#include "bench.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/core/diagnostic.hpp"
#include "store/file_system.hpp"

namespace galloper::testing {
namespace {

fs::path folder_for(const std::string& name) {
    return fs::temp_directory_path() / fmt::format("galloper-benchmark-{}-{}", getpid(), name);
}

}  // namespace

pid_t start(Strings words) {
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int failure = posix_spawnp(&child, arguments[0], &quiet, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&quiet);
    ensure(failure == 0, join(words, " ") + " did not start");
    return child;
}

Cost finish(pid_t child, const std::string& command) {
    int status = 0;
    rusage usage{};
    ensure(wait4(child, &status, 0, &usage) == child && status == 0, command + " failed");
    const auto milliseconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
    };
    return {milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

Cost execute(const Strings& words) {
    return finish(start(words), join(words, " "));
}

void copy_game(const fs::path& from, const fs::path& to) {
    fs::remove_all(to);
    execute({"cp", "-a", from, to});
    execute({"sync", "--file-system", to});
}

void report(benchmark::State& state, const std::string& name, double total) {
    state.counters[name] = {total, benchmark::Counter::kAvgIterations};
}

Bench::Bench(const std::string& name, const std::string& source, const std::string& option, std::string program)
    : program_(std::move(program)), folder_(folder_for(name)) {
    const fs::path file = folder_ / "source.yaml";
    store::replace_file(file, source);
    const bool is_built_in = source.find('\n') == npos;
    execute({program_, "new", game(), option, is_built_in ? source : file.string(), "--seed", "benchmark"});
    // It packs itself as usual, but not while something else is being timed.
    execute({"git", "-C", game(), "config", "gc.autoDetach", "false"});
}

Bench::Bench(const std::string& name, const Bench& other) : program_(GALLOPER_PROGRAM), folder_(folder_for(name)) {
    copy_game(other.folder_, folder_);
}

Bench::~Bench() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

Cost Bench::command(const Strings& words) const {
    Strings line{program_, "-g", game()};
    line.insert(line.end(), words.begin(), words.end());
    return execute(line);
}

void Bench::autoplay(int turns) const {
    command({"autoplay", "--turns", std::to_string(turns)});
}

// A child begins with its parent's peak of memory, so this process never opens a game.
void Bench::take_computers_sheets() const {
    copy_game(game(), copy("ours"));
    execute({program_, "-g", copy("ours"), "autoplay"});
    fs::rename(copy("ours") / "sheets", copy("sheets"));
}

void Bench::write_sheets(const std::function<std::string(const std::string&)>& sheet_of) const {
    for (const char* side : {"south", "north"}) {
        for (int corps = 1; corps <= 4; ++corps)
            store::replace_file(copy("sheets") / fmt::format("{}{}.yaml", side, corps),
                                sheet_of(fmt::format("{}{}", side, corps)));
    }
}

void Bench::write_sheets(const std::map<std::string, std::string>& by_player) const {
    for (const auto& [player, sheet] : by_player) store::replace_file(copy("sheets") / (player + ".yaml"), sheet);
}

Cost Bench::run_in(const fs::path& folder) const {
    Strings line{program_, "-g", folder, "run"};
    for (const fs::directory_entry& sheet : fs::directory_iterator(copy("sheets"))) line.push_back(sheet.path());
    return execute(line);
}

Cost Bench::time_check(const std::string& sheet) const {
    store::replace_file(copy("sheet.yaml"), sheet);
    return command({"check", copy("sheet.yaml")});
}

Cost Bench::time_run() const {
    copy_game(game(), copy("ours"));
    execute({"git", "-C", copy("ours"), "config", "gc.auto", "0"});
    return run_in(copy("ours"));
}

}  // namespace galloper::testing
