#pragma once

#include "turn/parley.hpp"

// Works out what Blue would do about each of Red's options. The declarations bind units by it, and a dialogue's
// questions show it to the players.

namespace galloper {

// An action as the listener hears it. Blue can tell an attack on itself from one on somebody else.
std::string as_heard(const Voice& speaker, const Choice& choice, const Voice& listener);

// The options that Red lists in a dialogue: every line that he could carry out, once each.
std::vector<const Choice*> listed_by(Voice& red);

// Orders Red's options by how much they threaten one Blue unit, the gravest first: a charge at it, fire at it, any
// other action, and holding. Between equals the nearer enemy comes first.
using Gravity = std::pair<int, std::ptrdiff_t>;
Gravity gravity_of(const Voice& blue, Voice& red, const Choice& option);

class Answering {
public:
    explicit Answering(const Parley& parley) : parley_(parley) {}

    // Blue's first line that holds if Red does that. Red units that are not yet bound count as holding, and so do
    // all others once Blue is pledged, since that is how the players heard it.
    const Choice& answer(Voice& blue, const Voice& red, const Choice& option);

    // What Red hears from each of his foes, if he takes that option.
    Hearing answers_to(const Voice& red, const Choice& option);

private:
    const Parley& parley_;
    std::map<std::pair<const Choice*, const Voice*>, const Choice*> answers_;  // by Red's option and Blue's unit
};

}  // namespace galloper
