#pragma once

#include <string>

#include "view/sighting.hpp"

namespace galloper {

// The rolls and modifiers behind a sighting, if they are the viewer's to see.
std::string working_for(const Sighting& told);

}  // namespace galloper
