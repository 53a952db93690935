#pragma once

// Runs whole processes on a game in a temporary folder, and says what they cost. Every benchmark uses it.

#include <benchmark/benchmark.h>
#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <map>

#include "base/core/text.hpp"

namespace galloper::testing {

namespace fs = std::filesystem;

struct Cost {
    double cpu_ms = 0;
    double memory_mb = 0;

    void add(const Cost& other) {
        cpu_ms += other.cpu_ms;
        memory_mb = std::max(memory_mb, other.memory_mb);
    }
};

pid_t start(Strings words);
Cost finish(pid_t child, const std::string& command);
Cost execute(const Strings& words);

// Times are kept and the copy is flushed, so that no program is charged for reading files that have not changed, or
// for writing the copy to the disk.
void copy_game(const fs::path& from, const fs::path& to);

// Shows the mean of a figure that has been added up over the iterations.
void report(benchmark::State& state, const std::string& name, double total);

// A game as it stands before a turn, the sheets for that turn, and the program that plays it.
class Bench {
public:
    // `source` is the text of a scenario or a campaign, or the name of a built-in one.
    Bench(const std::string& name, const std::string& source, const std::string& option = "--scenario",
          std::string program = GALLOPER_PROGRAM);
    // Takes up a copy of another program's game, with its sheets.
    Bench(const std::string& name, const Bench& other);
    Bench(const Bench&) = delete;
    Bench& operator=(const Bench&) = delete;
    ~Bench();

    [[nodiscard]] fs::path game() const { return folder_ / "battle"; }
    [[nodiscard]] fs::path copy(const char* name) const { return folder_ / name; }

    Cost command(const Strings& words) const;
    void autoplay(int turns) const;
    void take_computers_sheets() const;
    void write_sheets(const std::function<std::string(const std::string&)>& sheet_of) const;
    void write_sheets(const std::map<std::string, std::string>& by_player) const;

    [[nodiscard]] Cost run_in(const fs::path& folder) const;
    [[nodiscard]] Cost time_check(const std::string& sheet) const;
    // The turn is played on a copy, which is left as `ours`. Any packing would be in the background, and is left
    // out.
    [[nodiscard]] Cost time_run() const;

private:
    std::string program_;
    fs::path folder_;
};

}  // namespace galloper::testing
