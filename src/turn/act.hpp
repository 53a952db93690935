#pragma once

#include <map>

#include "orders/deed.hpp"

namespace galloper {

// What a checked unit is bound to in this phase.
struct Act {
    Deed deed;
    std::optional<UnitId> target;
};

using Acts = std::map<UnitId, Act>;

}  // namespace galloper
