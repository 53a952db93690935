#pragma once

#include "mechanics/battle.hpp"

namespace galloper {

struct Fighter {
    Body body;
    std::vector<UnitId> opponents;  // in order of lot
    int men = 0;                    // as its enemy sees them, so that losses betray no more than the eye does
};

// The units in one round of melee, as they stand when it begins.
class Fighters {
public:
    Fighters(const Battle& battle, std::vector<Melee> melees);

    [[nodiscard]] const std::vector<Melee>& melees() const { return melees_; }
    [[nodiscard]] const std::map<UnitId, Fighter>& all() const { return fighters_; }
    const Fighter& operator[](UnitId id) const { return fighters_.at(id); }

    // Of one of the two units in that melee.
    [[nodiscard]] Traits traits(const Melee& melee, UnitId id) const;

    // The point that it backs away from, if it is beaten.
    [[nodiscard]] Point threat_to(UnitId id, UnitId enemy) const;

private:
    const Battle& battle_;
    std::vector<Melee> melees_;
    std::map<UnitId, Fighter> fighters_;
};

}  // namespace galloper
