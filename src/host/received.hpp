#pragma once

#include "host/verify.hpp"

namespace galloper {

// Compares a report that a player holds with those that the game issued, given what the game's replay has checked.
// If nothing in it is false, returns a sentence that says whether it is true, or what could not be checked.
Checked<std::string> confirm_received(const Game& game, const Verified& verified, const Document& report);

}  // namespace galloper
