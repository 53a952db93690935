// The games on which the targets try their inputs. They are made when they are first asked for, in a temporary
// folder that is removed when the program ends.
#pragma once

#include "game/game.hpp"

namespace galloper::fuzz {

// It is always 1 March 2027, at noon.
inline constexpr Instant now{1'803'902'400};

game::RenderContext rendering();

// Returns the path of a file or a folder in the temporary folder.
std::string scratch_path(const std::string& name);

// `wall` is the tutorial after two turns, `bridge` a battle with march blocks after one, `sambre` a map campaign
// after a quiet day, and `charleroi` the same campaign with a battle on the club's table.
const Strings& sample_names();

// Any other name gives the first game. A player's secret link is like `link-of-ney-in-sambre`.
const game::Game& sample_game(const std::string& name);

// Copies that game into a folder of games, and returns the copy's folder.
std::string copy_of_game(const std::string& name, const std::string& folder);

}  // namespace galloper::fuzz
