#pragma once

#include <map>

#include "view/sighting.hpp"

namespace galloper {

// Adds up, for each unit and contact, all the losses that these sightings tell of.
std::map<Party, int> losses_in(const std::vector<Sighting>& events);

}  // namespace galloper
