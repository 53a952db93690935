#pragma once

#include "turn/parley.hpp"

namespace galloper {

// Where a command's line says just `charge`, its units take different targets as far as they can reach them.
void share_out_charges(const Battle& battle, Parley& parley);

}  // namespace galloper
