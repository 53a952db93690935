#include "model/units/body_of_troops.hpp"

#include "base/core/diagnostic.hpp"
#include "model/units/stands.hpp"

namespace galloper::inline model {
namespace {

constexpr Length smallest_edge = 500_mil;

Length measure(Extent extent, Length line_front) {
    return std::max(extent.fixed + percent_of(line_front, extent.percent), smallest_edge);
}

// Troops that cannot fire as they are may be able to change formation and fire in one phase.
Length phase_range(const RuleBook& rules, const Body& body) {
    Length range = fire_range(body);
    for (const Chain& chain : rules.movement.chains) {
        if (range == Length{} && chain.then == Stance::Fires && can_form(*body.type, chain.forms) &&
            can(body, Ability::Reform))
            range = fire_range(formed_in(body, *chain.forms));
    }
    return range;
}

Length strikes_across(const RuleBook& rules, const Body& striker, const Body& target) {
    const Length range = phase_range(rules, striker);
    const Length charge = charge_reach(rules, striker);
    const Length shot = range > Length{} ? range + phase_move(target) : Length{};
    return std::max(
        shot, charge > Length{} ? charge + std::max(phase_move(target), charge_reach(rules, target)) : Length{});
}

}  // namespace

int apparent_strength(const TroopType& type, int strength) {
    const auto steps = static_cast<int>(divide_rounded(strength, type.seen_to_nearest));
    return std::max(steps, 1) * type.seen_to_nearest;
}

Size size_of(const TroopType& type, const Formation& formation, int strength, int stands) {
    const Length line_front = 1_in * apparent_strength(type, strength) / type.per_inch;
    const auto [front, depth] = type.base.value_or(std::pair(line_front, line_front));
    const auto own = type.bases.find(&formation);
    const Size one = own != type.bases.end()
                         ? Size{own->second.first, own->second.second}
                         : Size{measure(formation.front, front), measure(formation.depth, depth)};
    if (type.per_stand == 0) return one;
    return {one.front * stands_abreast(formation, stands), one.depth * stands_deep(formation, stands)};
}

Size size_of(const Unit& unit, const Formation& formation) {
    const bool rebuilt = formation.rebuilds && &formation != unit.formation;
    return size_of(*unit.type, formation, strength(unit), rebuilt ? unit.full_stands : count_stands(unit));
}

Size size_of(const Body& body, const Formation& formation) {
    const bool rebuilt = formation.rebuilds && &formation != body.formation;
    return size_of(*body.type, formation, body.strength, rebuilt ? body.full_stands : body.stands);
}

Footprint footprint_of(const Unit& unit) {
    return {unit.pose, size_of(unit, *unit.formation)};
}

Body body_of(const Unit& unit) {
    return {unit.type,
            unit.formation,
            footprint_of(unit),
            strength(unit),
            unit.status,
            unit.quality,
            unit.nation.empty() ? "" : "nation " + fold(unit.nation),
            unit.turn_flags,
            count_stands(unit),
            unit.full_stands,
            unit.has_elite};
}

Body moved_to(Body body, Pose pose) {
    body.footprint = body.footprint.moved_to(pose);
    return body;
}

Body formed_in(Body body, const Formation& formation) {
    if (body.formation == &formation) return body;
    note_change_from(*body.formation, body.turn_flags);
    body.footprint = {body.pose(), size_of(body, formation)};
    body.formation = &formation;
    if (formation.rebuilds) body.stands = body.full_stands;
    return body;
}

bool is_in(const Body& body, const Formation* formation) {
    return body.formation == formation || body.formation->from == formation;
}

bool can(const Body& body, Ability ability) {
    if (ability == Ability::Fire && (body.type->weapon == nullptr || body.turn_flags.has_fired)) return false;
    if (ability == Ability::Move && body.turn_flags.move_left == Length{}) return false;
    if (ability == Ability::Move && body.type->prolong > Length{}) return true;
    if (ability == Ability::BeFlanked && body.status.has(Status::Garrison)) return false;
    const bool is_held_back = body.turn_flags.cannot_attack || body.formation->cannot.has(Ability::AttackThatTurn);
    if ((ability == Ability::Fire || ability == Ability::Charge) && is_held_back) return false;
    const bool lacks_orders = body.status.has(Status::OutOfCommand) && !body.type->charges_out_of_command;
    if (ability == Ability::Charge &&
        (!can(body, Ability::Move) || lacks_orders || body.status.has(Status::Exhausted)))
        return false;
    return !body.type->cannot.has(ability) && !body.formation->cannot.has(ability);
}

Traits traits_of(const Battlefield& field, const Body& body, Cover cover) {
    constexpr std::size_t usual_traits = 14;
    Traits traits;
    traits.reserve(usual_traits);
    traits = {word(body.type->arm), body.type->name, body.formation->name, word(cover), body.quality, body.nation};
    traits.insert(traits.end(), body.type->counts_as.begin(), body.type->counts_as.end());
    traits.insert(traits.end(), field.weather().begin(), field.weather().end());
    if (body.formation->from != nullptr) traits.emplace_back(body.formation->from->name);
    for (const Status status : all_values<Status>()) {
        if (body.status.has(status)) traits.push_back(word(status));
    }
    for (const FeatureId id : field.ground().areas_at(body.centre())) traits.emplace_back(field.kind(id).name);
    return traits;
}

Aspect aspect_of(const Body& body, Point from) {
    return can(body, Ability::BeFlanked) ? aspect_of(body.footprint, from) : Aspect::Front;
}

Length phase_move(const Body& body) {
    if (!can(body, Ability::Move)) return {};
    const Length full = body.formation->cannot.has(Ability::Move)
                            ? body.type->prolong
                            : percent_of(body.type->move, body.formation->pace) + body.formation->bonus;
    const Length move = full / (body.status.has(Status::OutOfCommand) ? 2 : 1);
    return std::min(move, body.turn_flags.move_left.value_or(move));
}

Length road_gain(const Body& body) {
    const Formation& formation = *body.formation;
    if (formation.road_pace == 0) return formation.road_bonus;
    if (body.turn_flags.reformed || body.turn_flags.left_road) return {};
    return percent_of(body.type->move, formation.road_pace - formation.pace) /
           (body.status.has(Status::OutOfCommand) ? 2 : 1);
}

int arc_of(const Body& body) {
    return body.status.has(Status::Garrison) ? 180 : body.formation->arc;
}

Length charge_reach(const RuleBook& rules, const Body& body) {
    return can(body, Ability::Charge) ? phase_move(body) + rules.movement.charge_bonus : Length{};
}

Length fire_range(const Body& body) {
    if (!can(body, Ability::Fire)) return {};
    const Length range = body.type->weapon->range();
    return body.has_elite ? std::max(range, body.type->elite_weapon->range()) : range;
}

Length phase_reach(const RuleBook& rules, const Body& a, const Body& b) {
    return std::max(strikes_across(rules, a, b), strikes_across(rules, b, a));
}

Length turn_reach(const RuleBook& rules, const Body& body) {
    const Length last_phase = std::max(phase_range(rules, body), charge_reach(rules, body));
    if (last_phase == Length{}) return {};
    return last_phase + phase_move(body) * (checks_for(rules, *body.type, *body.formation, body.quality) - 1);
}

namespace {

Length longest_reach(const RuleBook& rules) {
    Length strike;
    Length move;
    Length turn;
    for (const TroopType& type : rules.types) {
        for (const Formation* formation : type.formations) {
            Body body{.type = &type, .formation = formation, .has_elite = type.elite_weapon != nullptr};
            strike = std::max({strike, fire_range(body), charge_reach(rules, body)});
            move = std::max({move, phase_move(body), charge_reach(rules, body)});
            turn = std::max(turn, turn_reach(rules, body));
            for (const std::string& quality : rules.qualities) {
                body.quality = quality;
                turn = std::max(turn, turn_reach(rules, body));
            }
        }
    }
    return std::max(strike + move, turn);
}

void note_worst_types(RuleBook& rules, const Formation& formation) {
    const auto reach = [&](const TroopType& type) {
        return std::pair(can_form(type, &formation), turn_reach(rules, {.type = &type, .formation = &formation}));
    };
    for (const TroopType& type : rules.types) {
        const TroopType*& worst = rules.worst_types[{type.arm, &formation}];
        if (worst == nullptr || reach(type) > reach(*worst)) worst = &type;
    }
}

}  // namespace

void work_out_reaches(RuleBook& rules) {
    rules.longest_reach = longest_reach(rules);
    for (const Formation& formation : rules.formations) note_worst_types(rules, formation);
    if (!rules.blocks) return;
    note_worst_types(rules, rules.blocks->column);
    note_worst_types(rules, rules.blocks->field);
}

}  // namespace galloper::inline model
