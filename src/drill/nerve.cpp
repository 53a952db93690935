#include "drill/nerve.hpp"

#include "drill/shot.hpp"
#include "drill/strongpoints.hpp"

namespace galloper {

Adjustments morale_adjustments(const RuleBook& rules, const Body& body, const Traits& own, const Traits& enemy) {
    Adjustments adjustments = applicable(rules.morale.modifiers, own, enemy);
    if (rules.grades && rules.grades->per_stand_lost != 0 && body.stands < body.full_stands)
        adjustments.push_back({"stands lost", rules.grades->per_stand_lost * (body.full_stands - body.stands)});
    return adjustments;
}

Nerve nerve_of(const Field& field, const Body& body, int morale, const Body& enemy,
               Flags<Circumstance> leadership) {
    const RuleBook& rules = field.rules();
    if (!rules.grades) return {morale};
    if (field.ground().is_above(body.centre(), enemy.centre())) leadership.add(Circumstance::Uphill);
    if (is_heavier(body, enemy)) leadership.add(Circumstance::Heavier);
    Traits own = traits_of(field, body, cover_from(field, body.footprint, enemy.centre()));
    add_circumstances(own, leadership);
    add_circumstances(own, exposure(aspect_to(field, body, enemy.centre(), enemy.type->arm)));
    Adjustments adjustments = morale_adjustments(rules, body, own, traits_of(field, enemy));
    const int passing = std::clamp(morale + total(adjustments), 0, rules.grades->die);
    return {static_cast<int>(divide_rounded(std::int64_t{100} * passing, rules.grades->die)),
            std::move(adjustments)};
}

Outcome outcome_for(const RuleBook& rules, const Body& body, Outcome on_the_chart) {
    if (on_the_chart != Outcome::Flees) return on_the_chart;
    if (!can(body, Ability::Flee)) return Outcome::Stands;
    if (rules.guns_can_be_taken && !can(body, Ability::Retreat)) return Outcome::Flees;
    return rules.grades && !body.status.has(Status::Disordered) ? Outcome::Falters : Outcome::Flees;
}

}  // namespace galloper
