#pragma once

#include "core/diagnostic.hpp"
#include "mail/account.hpp"
#include "mail/schedule.hpp"

namespace galloper {

inline constexpr std::string_view settings_file = "mail.yaml";

// What mail.yaml says. With no such file, letters go to the outbox, and there are no deadlines.
struct Settings {
    std::string office;  // the folder whose games share this mailbox, which may be the game's own
    std::string address = "galloper@localhost";
    std::string umpire = "umpire@localhost";
    Account fetch;
    Account send;
    std::string backup;
    Schedule schedule;
};

bool is_game_folder(const std::string& folder);

// For a game, or a folder of games. A game with no `address` of its own has the settings of the folder that it is
// in, under its own file's.
Checked<Settings> settings_for(const std::string& folder);

}  // namespace galloper
