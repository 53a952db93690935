#pragma once

// What every command of the command line is given, and the exit codes that it can return.

#include "game/actions/context.hpp"

namespace galloper::apps {

enum class Exit : std::uint8_t {
    Done = 0,
    Refused = 1,
    Usage = 2,
    Waiting = 3,
    Failed = 4,
    VerifiedInPart = 5,
    TryAgain = 75
};

// A command prints only through `out` and `err`.
struct Session {
    std::string game = ".";  // The folder that `-g` names.
    Instant now;
    TextSink out;
    TextSink err;
    TextSink progress = ProgressSink().progress;
    std::string battle;          // What `--battle` names.
    bool is_time_given = false;  // `now` is from `--now`, and the clock stands still at it.

    [[nodiscard]] game::ActionContext context() const { return context_in(game); }
    [[nodiscard]] game::ActionContext context_in(const std::string& folder) const {
        return {folder, now, {err, progress}, battle};
    }

    [[nodiscard]] Exit refused(const Diagnostics& diagnostics) const {
        err(diagnostics.text());
        return Exit::Refused;
    }

    // Prints the text that an action has returned, or its refusal.
    [[nodiscard]] Exit print(const Checked<std::string>& text) const {
        if (!text) return refused(text.error());
        out(*text);
        return Exit::Done;
    }
};

}  // namespace galloper::apps
