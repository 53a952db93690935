#pragma once

#include <string>
#include <vector>

namespace galloper {

// What one battle of a campaign did to a unit.
struct Service {
    std::string unit;
    int began = 0;
    int ended = 0;
    int returned = 0;  // stragglers
    std::string remark;
};

// One battle of a campaign, as one player may know it.
struct Chapter {
    std::string name;
    int turns = 0;
    std::string result;
    std::vector<Service> services;
};

}  // namespace galloper
