#pragma once

#include <functional>

#include "world/world.hpp"

namespace galloper {

// One game of the computer against itself.
struct Playing {
    Result result;
    int turns = 0;
};

// Each game is given a world of its own, since a field keeps the routes that it has found. Its dice come from the
// seed and its number, so the results do not depend on how many cores there are.
std::vector<Playing> simulate(const std::function<World()>& set_up, int games, const std::string& seed,
                              const std::function<void(int)>& on_progress);

// A figure, with its 95% confidence interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

// Wilson's interval, as percentages.
Estimate share_of(int count, int total);

// By Student's t. One sample gives no interval.
Estimate mean_of(const std::vector<double>& samples);

}  // namespace galloper
