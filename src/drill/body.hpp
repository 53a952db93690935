#pragma once

#include "drill/field.hpp"
#include "drill/unit.hpp"
#include "ground/crowd.hpp"

namespace galloper {

// Troops as they stand at one moment, whether a unit of our own or an enemy as we see it.
struct Body {
    const TroopType* type = nullptr;
    const Formation* formation = nullptr;
    Footprint footprint;
    int strength = 0;
    Statuses status;
    std::string quality;
    std::string nation;  // as a trait: `nation british`
    Doings doings;
    int stands = 1;
    int full_stands = 1;
    bool has_elite = false;

    [[nodiscard]] Pose pose() const { return footprint.pose(); }
    [[nodiscard]] Point centre() const { return footprint.centre(); }
    [[nodiscard]] int men() const { return strength * type->men_each; }
};

// What an enemy makes of a strength. Sizes go by this too, or a ruler would give away the true figure.
int apparent_strength(const TroopType& type, int strength);

Size size_of(const TroopType& type, const Formation& formation, int strength, int stands);

// Once it has taken up that formation.
Size size_of(const Unit& unit, const Formation& formation);
Size size_of(const Body& body, const Formation& formation);
Footprint footprint_of(const Unit& unit);
Body body_of(const Unit& unit);
Body moved_to(Body body, Pose pose);
Body formed_in(Body body, const Formation& formation);

bool is_in(const Body& body, const Formation* formation);
bool can(const Body& body, Ability ability);

// Only among troops that have a weight.
inline bool is_heavier(const Body& body, const Body& enemy) {
    return enemy.type->weight > 0 && body.type->weight > enemy.type->weight;
}

// The words that modifier rows test. They point into the body and the rule book.
Traits traits_of(const Field& field, const Body& body, Cover cover = Cover::Open);

// A formation with no flanks meets everything with its front.
Aspect aspect_of(const Body& body, Point from);

Length phase_move(const Body& body);
Length road_gain(const Body& body);  // how much further a whole move goes by road
int arc_of(const Body& body);
Length charge_reach(const RuleBook& rules, const Body& body);
Length fire_range(const Body& body);

// The widest gap across which either could shoot or touch the other in one phase, if both act.
Length phase_reach(const RuleBook& rules, const Body& a, const Body& b);

// How far it could shoot or charge in a whole turn.
Length turn_reach(const RuleBook& rules, const Body& body);

// No two units reach each other across more than this, in a phase or in a turn.
Length longest_reach(const RuleBook& rules);

// What to expect of an enemy of this arm whose type is not known: the one that reaches furthest.
const TroopType& worst_of_arm(const RuleBook& rules, Arm arm, const Formation& formation);

// Those of the units that are on the table, and are wanted.
template <class Key, class Wanted>
Crowd<Key> crowd_of(const Keyed<Key, Unit>& units, Wanted wanted) {
    typename Crowd<Key>::Footprints footprints(units.size());
    for (const Key id : units.ids()) {
        if (on_table(units[id]) && wanted(units[id])) footprints[id] = footprint_of(units[id]);
    }
    return Crowd<Key>(std::move(footprints));
}

}  // namespace galloper
