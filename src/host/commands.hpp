#pragma once

#include <optional>

#include "core/calendar.hpp"
#include "core/diagnostic.hpp"
#include "core/onlooker.hpp"
#include "core/text.hpp"
#include "report/edition.hpp"
#include "store/entry.hpp"
#include "store/seating.hpp"

namespace galloper {

enum class Exit : std::uint8_t {
    Done = 0,
    Refused = 1,
    Usage = 2,
    Waiting = 3,
    Failed = 4,
    VerifiedInPart = 5,
    TryAgain = 75
};

// What every command is given. It prints only through these.
struct Session {
    std::string game = ".";
    Instant now;
    Telling out;
    Telling err;
    Telling progress = Onlooker().progress;

    [[nodiscard]] Onlooker onlooker() const { return {err, progress}; }

    [[nodiscard]] Exit refused(const Diagnostics& diagnostics) const {
        err(diagnostics.text());
        return Exit::Refused;
    }
};

// The sheets that the umpire hands in.
struct SheetFiles {
    Names files;
    Names senders;  // as the umpire names them: none, one for all the files, or one for each
};

struct RunRequest {
    SheetFiles sheets;
    bool force = false;
    bool dry_run = false;
    std::string page;  // a file for the dry run's report
};

struct Correction {
    bool rewinds = false;
    Rewinding rewinding;
    std::string why;
    std::string ruling;  // a file
    bool dry_run = false;
};

struct ReportRequest {
    std::string viewer;
    std::optional<int> turn;
    std::optional<int> battle;
    bool history = false;
    Edition edition;
    std::string output;  // a file or a folder; standard output if empty
};

struct AuditRequest {
    std::string report;
    std::string previous;
    std::string sheet;
    Names received;
};

inline constexpr std::string_view only_a_check = "This was only a check: nothing has been stored.\n";

enum class StatusFormat : std::uint8_t { Words, Json };

struct SimulationRequest {
    std::string scenario;
    std::string rules;  // in place of the scenario's
    int games = 100;
    std::string seed;
    StatusFormat format = StatusFormat::Words;
    bool shows_progress = false;
};

// design_commands.cpp
Exit rules_command(const Session& session, const std::string& name, const ReportRequest& request);
Exit simulate_command(const Session& session, const SimulationRequest& request);

// play_commands.cpp
Exit demo_command(const Session& session, const std::string& folder);
Exit new_command(const Session& session, const std::string& folder, const std::string& scenario,
                 const std::string& campaign, const std::optional<std::string>& seed);
Exit check_command(const Session& session, const SheetFiles& sheets);
Exit submit_command(const Session& session, const SheetFiles& sheets);
Exit run_command(const Session& session, const RunRequest& request);

Exit autoplay_command(const Session& session, int turns);

// umpire_commands.cpp
Exit seat_command(const Session& session, const Seating& seating);
Exit amend_command(const Session& session, const Correction& request);
Exit rewind_command(const Session& session, const Correction& request);
Exit dispatches_command(const Session& session, const Censorship& censorship);
Exit export_command(const Session& session, const std::string& file);

// upkeep.cpp
Exit pack_command(const Session& session);

// read_commands.cpp
Exit sheet_command(const Session& session, const std::string& player);
Exit status_command(const Session& session, StatusFormat format);
Exit log_command(const Session& session);
Exit verify_command(const Session& session, const Names& received);

// report_commands.cpp
Exit report_command(const Session& session, const ReportRequest& request);
Exit preview_command(const Session& session, const std::string& scenario, const ReportRequest& request);

// player_commands.cpp: these need no game's folder.
Exit check_by_report_command(const Session& session, const Names& sheets, const std::string& report);
Exit audit_command(const Session& session, const AuditRequest& request);

// try_command.cpp. `show` names whose reports to print, if anyone's.
Exit try_command(const Session& session, const Names& cases, const std::string& show);

}  // namespace galloper
