#include "mechanics/penetration.hpp"

#include "core/lists.hpp"

namespace galloper {
namespace {

// How far along the line it meets the edge of that ground, in order.
std::vector<Length> passage_through(Segment line, const Footprint& ground) {
    Polyline outline(ground.corners().begin(), ground.corners().end());
    outline.push_back(outline.front());
    return crossings(line, outline);
}

bool deadens_shot(const Field& field, const Body& firer, const Body& body) {
    return field.ground().height_at(firer.centre()) != field.ground().height_at(body.centre()) ||
           names_these(field.rules().penetration.value().halved_for,
                       traits_of(field, body, cover_from(field, body.footprint, firer.centre())));
}

void carry_through(const Battle& battle, const Volley& volley, Length carry, std::vector<Volley>& further) {
    const Field& field = battle.field();
    const Body firer = battle.body(volley.firer);
    const Length long_range = firer.type->weapon->range();
    const Point muzzle = firer.pose().at;
    const Size size = volley.caught.footprint.size();
    const Segment line{muzzle, towards(muzzle, volley.caught.centre(),
                                       distance(muzzle, volley.caught.centre()) + size.front + size.depth + carry)};
    const std::vector<Length> target = passage_through(line, volley.caught.footprint);
    if (target.empty()) return;
    for (const UnitId id : battle.by_lot(battle.troops().around(box_of(volley.caught.centre(), line.to)))) {
        const std::vector<Length> passage = passage_through(line, battle.troops()[id]);
        if (id == volley.target || id == volley.firer || passage.empty() || passage.back() <= target.back())
            continue;
        const Body behind = battle.body(id);
        const Length range = gap(firer.footprint, behind.footprint);
        const bool halved = deadens_shot(field, firer, volley.caught) || deadens_shot(field, firer, behind);
        if (passage.front() - target.back() > carry / (halved ? 2 : 1) || range > long_range) continue;
        Shot shot = shot_at(field, firer, behind, range);
        shot.circumstances.add(Circumstance::Penetrating);
        further.push_back(
            {.firer = volley.firer, .target = id, .caught = behind, .shot = shot, .carried_through = true});
    }
}

}  // namespace

void add_penetrating_fire(const Battle& battle, std::vector<Volley>& volleys) {
    const std::optional<Penetration>& rules = battle.rules().penetration;
    if (!rules) return;
    std::vector<Volley> further;
    for (const Volley& volley : volleys) {
        const auto carry = rules->carries.find(battle.unit(volley.firer).type->weapon);
        // The nearest band is canister.
        if (volley.shot && carry != rules->carries.end() &&
            volley.shot->range > carry->first->nearest_first.front().limit)
            carry_through(battle, volley, carry->second, further);
    }
    add_all(volleys, further);
}

}  // namespace galloper
