#pragma once

#include "drill/unit.hpp"
#include "ground/polygon.hpp"
#include "rules/options.hpp"

namespace galloper {

// What a side's players may do on their set-up sheets.
struct SetUp {
    Ring zone;                      // empty if nothing may start on the table
    std::vector<Entrance> entries;  // each with the earliest turn for it
    std::optional<int> dummies;     // the most spare blocks for each player
};

// What a scenario allows one side's serials.
struct MarchOrders {
    std::optional<SetUp> set_up;
    std::optional<MarchRates> foot;
    std::optional<MarchRates> mounted;
};

}  // namespace galloper
