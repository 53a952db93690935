#include "orders/special_deeds.hpp"

#include "drill/shot.hpp"
#include "drill/stands.hpp"
#include "orders/moves.hpp"

namespace galloper {
namespace {

// A move to a point, told as the verb that it serves.
Possible<Deed> errand_to(const Actor& actor, const Body& body, Step step, Length move) {
    const Verb verb = std::exchange(step.verb, Verb::MoveTo);
    Possible<Deed> deed = plan_move({actor, body, step, move});
    if (deed && !deed->waits) deed->verbs = {verb};
    return deed;
}

bool has_partner(const Actor& actor, const Formation& formation) {
    const Outlook& outlook = actor.outlook;
    const Unit& unit = actor.unit();
    return std::ranges::any_of(outlook.own().within(unit.type->move, outlook.own()[actor.id]), [&](FriendId id) {
        return id != actor.id && outlook.view().units[id].command == unit.command &&
               is_in(outlook.body(id), formation.from);
    });
}

// He shows above the troops that he stands by, but not through any others.
bool is_masked(const Actor& actor, const Body& mark) {
    const Outlook& outlook = actor.outlook;
    const Segment way{outlook.body(actor.id).centre(), mark.centre()};
    const Box box = box_of(way.from, way.to);
    const auto by_friend = [&](FriendId id) { return id != actor.id && crosses(way, outlook.own()[id]); };
    const auto by_enemy = [&](ContactId id) {
        return crosses(way, outlook.seen()[id]) && gap(mark.footprint, outlook.seen()[id]) > 500_mil;
    };
    return std::ranges::any_of(outlook.own().around(box), by_friend) ||
           std::ranges::any_of(outlook.seen().around(box), by_enemy);
}

bool is_too_far_for_a_stand(const Body& before, const Body& after) {
    const std::vector<Footprint> from = stand_places(before.footprint, *before.formation, before.stands);
    const std::vector<Footprint> to = stand_places(after.footprint, *after.formation, after.stands);
    const Length march = phase_move(formed_in(before, *before.type->marches_in));
    for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i) {
        if (distance(from[i].centre(), to[i].centre()) > march) return true;
    }
    return false;
}

}  // namespace

Possible<Deed> plan_sending_out(const Actor& actor, const Body& body) {
    const Unit& unit = actor.unit();
    const Keyed<FriendId, Unit>& units = actor.outlook.view().units;
    const auto own = std::ranges::find(units, unit.name, &Unit::parent);
    if (own == units.end() || own->presence != Presence::Attached)
        return no_need(own != units.end() && on_table(*own) ? "its skirmishers are out already"
                                                            : "it has lost its skirmishers");
    if (!can(body, Ability::DeploySkirmishers)) return not_now("it cannot send them out from this formation");
    if (!stands_without_skirmishers(unit)) return no_need("it has no ranks to spare");
    return Deed{.verbs = {Verb::DeploySkirmishers}, .errand = {.finish = Finish::AtOnce}};
}

Possible<Deed> plan_snipe(const Actor& actor, const Body& body) {
    const Outlook& outlook = actor.outlook;
    if (body.doings.has_fired) return not_now("it has fired this turn");
    std::optional<std::pair<Length, ContactId>> nearest;
    for (const ContactId id : outlook.view().contacts.ids()) {
        const Body& mark = outlook.body(id);
        if (mark.type->arm != Arm::Commander || !outlook.in_sight(id) || actor.target.value_or(id) != id) continue;
        const std::optional<Length> range = range_to(outlook.field(), body, mark);
        if (range && !is_masked(actor, mark) && (!nearest || *range < nearest->first)) nearest = {*range, id};
    }
    if (!nearest) return not_now("it had no commander in range and sight");
    return Deed{.verbs = {Verb::Snipe}, .target = nearest->second, .errand = {.finish = Finish::AtOnce}};
}

Possible<Deed> plan_rejoin(const Actor& actor, const Body& body) {
    const Outlook& outlook = actor.outlook;
    const std::optional<FriendId> parent = outlook.find_unit(actor.unit().parent);
    if (!parent || !outlook.own().has(*parent)) return no_need("it has no battalion to go back to");
    const Footprint& ranks = outlook.own()[*parent];
    if (gap(body.footprint, ranks) <= body.type->move)
        return Deed{.verbs = {Verb::Rejoin}, .errand = {.finish = Finish::AtOnce}};
    Possible<Deed> deed =
        errand_to(actor, body, {.verb = Verb::MoveTo, .place = Place{.at = nearest_point(ranks, body.pose().at)}},
                  phase_move(body));
    if (deed) deed->errand.finish = Finish::Never;
    return deed;
}

Possible<Deed> plan_haul(const Actor& actor, const Body& body, const Step& step) {
    const auto is_at_hand = [&](const Trophy& guns) {
        return guns.holder() == actor.unit().side && guns.touches(body.footprint);
    };
    if (std::ranges::none_of(actor.outlook.view().trophies, is_at_hand))
        return not_now("it is not touching any guns that its side holds");
    Body haulers = body;
    haulers.doings.move_left = body.type->hauls;
    return errand_to(actor, haulers, step, phase_move(body));
}

std::optional<Reason> objection_of_stands(const Actor& actor, const Deed& deed) {
    const Body& body = actor.outlook.body(actor.id);
    const Formation& formation = *deed.forms;
    if (formation.rebuilds && body.strength < body.full_stands)
        return Reason{"it has too few ranks left for that formation", true};
    if (formation.from != nullptr && !is_in(body, formation.from))
        return Reason{"it is not yet in the formation that comes before that one"};
    if (formation.closes && !has_partner(actor, formation))
        return Reason{"no other unit of its command is ready within a move"};
    if (actor.outlook.rules().stands.change_within_a_move && is_too_far_for_a_stand(body, body_after(body, deed)))
        return Reason{"a stand would have further to go than a column's move"};
    return std::nullopt;
}

}  // namespace galloper
