// Writes a game's own mail.yaml from the console's form. The file can name commands to be run, so nothing but the
// deadlines and the umpire's address is ever written, and a file that somebody has written by hand is left alone.
#pragma once

#include <string>

#include "channels/web/console/form.hpp"

namespace galloper::channels {

bool console_may_write_settings(const std::string& folder);

// The form has `zone`, `due`, `missed`, `at_once` and `umpire`. With nothing `due`, there are no deadlines.
Checked<void> write_game_settings(const std::string& folder, const Form& form);

// A solo game takes neither its deadlines nor its backup from the folder that it is in.
void write_solo_settings(const std::string& folder);

}  // namespace galloper::channels
