#pragma once

// There is one function here for each command. It reads the files that were named, calls one action of `game`, and
// words the result for a terminal. The `*_options.cpp` files in apps/cli parse the arguments and call these.

#include "apps/commands/session.hpp"
#include "game/actions/reports.hpp"
#include "game/what_if/simulation.hpp"

namespace galloper::apps {

struct SheetFiles {
    Strings files;
    Strings senders;  // The names given with `--from`: none, one for all the files, or one for each.
};

struct RunArguments {
    SheetFiles sheets;
    bool force = false;
    bool dry_run = false;
    std::string page;  // The file that a dry run's report is written to.
    std::optional<Fights> fights;
};

struct CorrectionArguments {
    store::Rewind rewinding;
    std::string why;
    std::string ruling_file;
    bool dry_run = false;
};

struct ReportArguments : game::ReportRequest {
    std::string output;  // A file or a folder. If it is empty, the report goes to standard output.
};

// The names of the files that `verify` is given.
struct VerifyArguments {
    std::string report;
    std::string previous;
    std::string sheet;
    Strings received;
};

struct SimulateArguments : game::SimulationRequest {
    bool as_json = false;
    bool shows_progress = false;
};

// play_commands.cpp
Exit demo_command(const Session& session, const std::string& folder);
Exit new_command(const Session& session, const std::string& folder, const std::string& scenario,
                 const std::string& campaign, const std::optional<std::string>& seed);
Exit sheet_command(const Session& session, const std::string& player);
Exit check_command(const Session& session, const SheetFiles& sheets);
Exit check_by_report_command(const Session& session, const Strings& sheets, const std::string& report);
Exit submit_command(const Session& session, const SheetFiles& sheets);
Exit run_command(const Session& session, const RunArguments& arguments);
Exit autoplay_command(const Session& session, int turns, std::optional<Fights> fights);

// battle_commands.cpp
Exit fight_command(const Session& session, Fights fights);
Exit result_command(const Session& session, const std::string& file, const std::string& winner);

// read_commands.cpp
Exit status_command(const Session& session, bool as_json);
Exit log_command(const Session& session);
Exit report_command(const Session& session, const ReportArguments& arguments);

// posts_command.cpp
Exit posts_command(const Session& session, const std::string& folder, const report::ReportOptions& options);

// umpire_commands.cpp
Exit player_command(const Session& session, const store::SeatChange& seat_change);
Exit amend_command(const Session& session, const CorrectionArguments& arguments);
Exit rewind_command(const Session& session, const CorrectionArguments& arguments);
Exit dispatches_command(const Session& session, const store::DispatchDecision& decision);

// audit_commands.cpp
Exit verify_command(const Session& session, const Strings& received);
Exit verify_dice_command(const Session& session, const VerifyArguments& arguments);
Exit export_command(const Session& session, const std::string& file);

// upkeep_commands.cpp
Exit pack_command(const Session& session);
Exit repair_command(const Session& session, const std::string& backup);

// design_commands.cpp
Exit preview_command(const Session& session, const std::string& scenario, const std::string& place,
                     const ReportArguments& arguments);
Exit rules_command(const Session& session, const std::string& name, bool of_map, const ReportArguments& arguments);
Exit simulate_command(const Session& session, const SimulateArguments& arguments);

// try_command.cpp. `show` names the viewer whose reports are printed, if any.
Exit try_command(const Session& session, const Strings& cases, const std::string& show);

}  // namespace galloper::apps
