#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

// A charge that the Situation Chart has let go home.
struct Onset {
    UnitId target;
    bool from_behind = false;
    bool in_the_open = false;
    bool from_afar = false;  // It fights even if it cannot touch, as against the rest of a town's garrison.
};

// One unit's part in a phase's movement.
struct March {
    UnitId unit;
    Verb verb = Verb::Advance;
    Course course;
    const Formation* forms = nullptr;
    std::optional<UnitId> target;
    std::optional<Onset> onset;

    // As it is played out.
    Footprint start;
    Length allowed;  // before an enemy stops it
    Length travelled;
    Progress progress = Progress::Done;
};

// Moves everyone at once, and joins the melees of the charges that go home.
void move_all(Battle& battle, std::vector<March>& marches);

}  // namespace galloper
