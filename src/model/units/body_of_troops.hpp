#pragma once

// The size, abilities and reach of troops. These take a Body, so that the same code serves for a true unit and for
// an enemy as a player sees it.

#include "base/geometry/footprint_index.hpp"
#include "model/units/battlefield.hpp"
#include "model/units/unit.hpp"

namespace galloper::inline model {

// Troops as they stand at one moment, whether a unit of our own or an enemy as we see it.
struct Body {
    const TroopType* type = nullptr;
    const Formation* formation = nullptr;
    Footprint footprint;
    int strength = 0;
    Statuses status;
    std::string quality;
    std::string nation;  // This is spelt as a trait, such as `nation british`.
    TurnFlags turn_flags;
    int stands = 1;
    int full_stands = 1;
    bool has_elite = false;

    [[nodiscard]] Pose pose() const { return footprint.pose(); }
    [[nodiscard]] Point centre() const { return footprint.centre(); }
    [[nodiscard]] int men() const { return strength * type->men_each; }
};

// Returns the rounded strength that an enemy sees. Sizes go by this too, or a ruler would give away the true
// figure.
int apparent_strength(const TroopType& type, int strength);

Size size_of(const TroopType& type, const Formation& formation, int strength, int stands);

// These return the size that the troops would have in that formation.
Size size_of(const Unit& unit, const Formation& formation);
Size size_of(const Body& body, const Formation& formation);
Footprint footprint_of(const Unit& unit);
Body body_of(const Unit& unit);
Body moved_to(Body body, Pose pose);
Body formed_in(Body body, const Formation& formation);

bool is_in(const Body& body, const Formation* formation);
bool can(const Body& body, Ability ability);

// A type that has no weight is neither heavier nor lighter than any other.
inline bool is_heavier(const Body& body, const Body& enemy) {
    return enemy.type->weight > 0 && body.type->weight > enemy.type->weight;
}

// Returns the words that modifier rows test. They point into the body and the rule book.
Traits traits_of(const Battlefield& field, const Body& body, Cover cover = Cover::Open);

// A formation with no flanks meets everything with its front.
Aspect aspect_of(const Body& body, Point from);

Length phase_move(const Body& body);
Length road_gain(const Body& body);  // Returns how much further a whole move goes by road.
int arc_of(const Body& body);
Length charge_reach(const RuleBook& rules, const Body& body);
Length fire_range(const Body& body);

// Returns the widest gap across which either could shoot or touch the other in one phase, if both act.
Length phase_reach(const RuleBook& rules, const Body& a, const Body& b);

// Returns how far the troops could shoot or charge in a whole turn.
Length turn_reach(const RuleBook& rules, const Body& body);

// Completes a rule book that has been read.
void work_out_reaches(RuleBook& rules);

// Indexes the footprints of the units that are on the table and that `wanted` accepts.
template <class Key, class Wanted>
FootprintIndex<Key> index_footprints(const IdVector<Key, Unit>& units, Wanted wanted) {
    typename FootprintIndex<Key>::Footprints footprints(units.size());
    for (const Key id : units.ids()) {
        if (on_table(units[id]) && wanted(units[id])) footprints[id] = footprint_of(units[id]);
    }
    return FootprintIndex<Key>(std::move(footprints));
}

}  // namespace galloper::inline model
