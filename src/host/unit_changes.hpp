#pragma once

#include "formats/form.hpp"
#include "world/world.hpp"

namespace galloper {

// A ruling's `units`, `add` and `remove`.
void change_units(World& world, const Form& ruling);

}  // namespace galloper
