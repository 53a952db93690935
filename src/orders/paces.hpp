#pragma once

#include "orders/deed.hpp"

namespace galloper {

// Sets how far each of the player's units may go this turn under an order to its command. A line goes at the pace
// of its slowest unit, and in a column nobody passes the unit ahead.
void set_paces(View& view, const Orders& orders);

bool is_paced(Verb verb);

struct Headway {
    Length distance;
    int phases = 0;  // that it takes
    bool arrives = false;
};

// How far a unit would get alone, in at most so many phases.
Headway headway_on(const Field& field, Body body, Journey journey, int phases);

}  // namespace galloper
