#include <fmt/core.h>

#include <filesystem>

#include "core/lists.hpp"
#include "fog/observe.hpp"
#include "host/case.hpp"
#include "host/commands.hpp"
#include "report/report.hpp"

namespace galloper {
namespace {

namespace fs = std::filesystem;

// A folder stands for the cases in it, though not for those in its folders.
Names case_files(const Names& arguments) {
    Names files;
    for (const std::string& argument : arguments) {
        std::error_code not_a_folder;
        Names inside;
        for (const fs::directory_entry& entry : fs::directory_iterator(argument, not_a_folder)) {
            if (entry.path().extension() == ".yaml") inside.push_back(entry.path().string());
        }
        std::ranges::sort(inside);
        if (inside.empty()) inside.push_back(argument);
        add_all(files, inside);
    }
    return files;
}

void show_reports(const Session& session, CaseRun& run, const std::string& file, const std::string& viewer) {
    for (const Turn& turn : run.turns) {
        const auto player = find_player(*turn.world.setting, viewer);
        if (!player && fold(viewer) != umpire)
            return run.failures.error({file}, fmt::format("nobody called `{}` plays in this case", viewer),
                                      "Show `umpire`, or one of its players.");
        session.out(text_report(player ? observe(turn.world, *player) : observe_as_umpire(turn.world),
                                Templates::built_in()) +
                    "\n");
    }
}

}  // namespace

Exit try_command(const Session& session, const Names& cases, const std::string& show) {
    int passed = 0;
    int failed = 0;
    for (const std::string& file : case_files(cases)) {
        session.progress("Playing " + file);
        const Checked<Document> document = read_document(file);
        CaseRun run = document ? run_case(*document) : CaseRun{file, 0, document.error()};
        // A case that expects nothing is a "what if?", and its answer is the umpire's report.
        const bool what_if = run.expectations == 0;
        if (what_if || !show.empty()) show_reports(session, run, file, show.empty() ? std::string(umpire) : show);
        const bool passes = run.failures.errors() == 0;
        session.err(run.failures.text());
        session.out(fmt::format("{}  {}: {}\n",
                                !passes   ? "FAILED"
                                : what_if ? "played"
                                          : "passed",
                                file, run.title));
        ++(passes ? passed : failed);
    }
    session.out(fmt::format("{} passed, {} failed\n", passed, failed));
    return failed == 0 ? Exit::Done : Exit::Refused;
}

}  // namespace galloper
