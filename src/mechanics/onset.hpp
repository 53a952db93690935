#pragma once

#include "mechanics/march.hpp"

namespace galloper {

// Puts each charger, which has been lifted from the table, against its target, wherever that has ended.
void press_home(Battle& battle, std::vector<March*> charges);

}  // namespace galloper
