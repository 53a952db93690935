#pragma once

#include "orders/deed.hpp"

namespace galloper {

// The deeds of light troops, and of those who take guns.

Possible<Deed> plan_sending_out(const Actor& actor, const Body& body);
Possible<Deed> plan_snipe(const Actor& actor, const Body& body);
Possible<Deed> plan_rejoin(const Actor& actor, const Body& body);
Possible<Deed> plan_haul(const Actor& actor, const Body& body, const Step& step);

// Why its stands could not take up the formation that the deed gives it.
std::optional<Reason> objection_of_stands(const Actor& actor, const Deed& deed);

}  // namespace galloper
