#pragma once

#include <optional>

#include "fog/witness.hpp"
#include "world/events.hpp"

namespace galloper {

// How much one viewer learns of each kind of event. There is no catch-all: a new kind must be given its own rule.

using Told = std::optional<Sighting>;

// accounts_of_orders.cpp
Told account_of(const Witness& witness, const Exchanged& event);
Told account_of(const Witness& witness, const Ordered& event);
Told account_of(const Witness& witness, const Intercepted& event);
Told account_of(const Witness& witness, const Charted& event);
Told account_of(const Witness& witness, const DicedForRed& event);

// accounts_of_movement.cpp
Told account_of(const Witness& witness, const Arrived& event);
Told account_of(const Witness& witness, const Moved& event);
Told account_of(const Witness& witness, const Trekked& event);
Told account_of(const Witness& witness, const Revealed& event);
Told account_of(const Witness& witness, const Retreated& event);
Told account_of(const Witness& witness, const Removed& event);
Told account_of(const Witness& witness, const GunsTaken& event);
Told account_of(const Witness& witness, const Taken& event);

// accounts_of_fighting.cpp
Told account_of(const Witness& witness, const Fired& event);
Told account_of(const Witness& witness, const Sniped& event);
Told account_of(const Witness& witness, const Sheltered& event);
Told account_of(const Witness& witness, const Fought& event);
Told account_of(const Witness& witness, const Bout& event);
Told account_of(const Witness& witness, const Tied& event);
Told account_of(const Witness& witness, const Relieved& event);

// accounts_of_morale.cpp
Told account_of(const Witness& witness, const Tested& event);
Told account_of(const Witness& witness, const Rallied& event);
Told account_of(const Witness& witness, const Rated& event);
Told account_of(const Witness& witness, const Risked& event);
Told account_of(const Witness& witness, const Spent& event);
Told account_of(const Witness& witness, const Reckoned& event);

// For the side that threw them.
inline Sighting with_dice(Sighting told, const Handthrow& thrown) {
    told.rolls = thrown.rolls;
    told.score = thrown.needs;
    told.hits = thrown.successes;
    return told;
}

inline Sighting with_trial(Sighting told, const Trial& trial) {
    told.rolls = {trial.roll};
    told.modifiers = trial.adjustments;
    told.score = trial.needed();
    return told;
}

}  // namespace galloper
