#pragma once

#include "world/world.hpp"

// Finds entries that troops could never come on by. Reading a scenario and making a ruling both refuse them.

namespace galloper {

struct BarredEntry {
    std::string entry;
    std::string cause;
    std::string remedy;
};

// Each entry that lies in ground closed to troops who are due there, or who may be set up to come on there.
std::vector<BarredEntry> barred_entries(const World& world);

}  // namespace galloper
