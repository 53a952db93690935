#pragma once

#include "view/view.hpp"

namespace galloper {

// What a ruling has changed among the troops. It is made from one viewer's views alone, so it can tell no secret.
Names amendments_between(const View& before, const View& after);

}  // namespace galloper
