#pragma once

#include "drill/body.hpp"

namespace galloper {

// Towns that foot can garrison, and hamlets that it can rest a flank on.

// The town that troops of this kind would be the garrison of, standing there.
std::optional<FeatureId> town_held_from(const Field& field, const Body& body);

// A hamlet that one of its flanks is flush against.
std::optional<FeatureId> anchor_beside(const Field& field, const Body& body);

// As `aspect_of`, but an anchored flank counts as the front, and so does one that rests on a town, against horse.
Aspect aspect_to(const Field& field, const Body& body, Point from, std::optional<Arm> enemy);

// What a charger must reach: the unit, or the hamlet that it is anchored on.
Footprint ground_to_reach(const Field& field, const Body& target, Point from);

// Which side of a garrison's town faces that point, as one bit of four.
int side_facing(const Field& field, const Body& garrison, Point point);

// Where the rules ask it, a stationary enemy must have been in the charger's own sight as the turn began.
bool may_charge(const Field& field, const Body& charger, const Body& target);

}  // namespace galloper
