#pragma once

#include "formats/form.hpp"
#include "world/world.hpp"

namespace galloper {

// The players and the units, as people name them.

Names names_of(const World& world, const std::vector<PlayerId>& players);

// A warning for each address that would get both sides' reports.
Diagnostics shared_addresses(const World& world, const Origin& origin);

// A player by name, or a refusal that says who plays.
Checked<PlayerId> player_called(const Setting& setting, const Phrase& name);

// `Hussars`, or `French/Hussars` where both sides have one.
std::optional<UnitId> unit_called(const World& world, const Value& name);

}  // namespace galloper
