// Makes games for the console and the first page, from a built-in example or from uploaded files. A form names its
// `example`, or has `files` and the name of the `main` one. An upload is never written to the disk.
#pragma once

#include <string>

#include "channels/web/console/form.hpp"
#include "channels/web/server_parts.hpp"

namespace galloper::channels {

// Each umpire makes one game at a time. The caller of the functions below must have this place in the queue.
inline std::string maker_of_games(const std::string& umpire_name) {
    return "the umpire " + umpire_name;
}

// Returns the name, the title, the description and the sides of each example.
const io::Json& examples_as_json();

// Returns the title, the seats and any warnings. If the form has a `viewer`, it has a picture of what he will see.
Checked<io::Json> check_source(const Form& form);

// The form also has the game's `name`, the seats that the `computer` plays, and the one that the umpire `plays`.
// Returns the name as the folder has it.
Checked<std::string> make_game(ServerParts& server, const std::string& umpire_name, const Form& form);

// The form has an `example` and a `side`. Returns the path of the player's link.
Checked<std::string> make_solo_game(ServerParts& server, const std::string& umpire_name, const Form& form);

}  // namespace galloper::channels
