#pragma once

#include "view/view.hpp"

namespace galloper {

// A march that will not be finished in the open turn.
struct LongMarch {
    Point goal;
    int turns = 0;  // the open one included
};

// How one unit will end the open turn, if nobody interferes.
struct Prospect {
    Unit unit;
    std::optional<ContactId> charges;
    std::optional<LongMarch> march;
};

using Forecast = Keyed<FriendId, Prospect>;

}  // namespace galloper
