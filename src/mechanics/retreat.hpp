#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

struct Withdrawal {
    UnitId unit;
    Retreat kind = Retreat::GivesWay;
    std::vector<Point> threats;  // with none, it keeps on the way that it faces
    std::optional<Bearing> way;  // in place of the threats
};

bool is_rout(Retreat kind);

// Units go back through their friends until they are clear. Those that rout may leave the table, and dismay
// the friends that they were standing near.
void withdraw(Battle& battle, std::vector<Withdrawal> withdrawals);

// Lowers the morale of each of these units that is still fighting, once.
void dismay(Battle& battle, const std::set<UnitId>& units, int by);

}  // namespace galloper
