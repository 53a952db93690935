#pragma once

#include <string>

namespace galloper {

// A change to who gets a player's letters.
struct Seating {
    std::string email;
    bool replaces = false;  // it is another person, who is given a new key
};

}  // namespace galloper
