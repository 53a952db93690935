#include "orders/own_side.hpp"

namespace galloper {
namespace {

int strength_of(const View& view, const std::vector<FriendId>& troops) {
    int sum = 0;
    for (const FriendId id : troops) {
        const Unit& unit = view.units[id];
        if (!is_out(unit)) sum += strength(unit) * (troops.size() > 1 ? unit.type->men_each : 1);
    }
    return sum;
}

bool head_is_at(const Outlook& outlook, const std::vector<FriendId>& present, const Place& place) {
    std::vector<Point> places;
    for (const FriendId id : present) {
        if (is_at(outlook.field(), outlook.body(id).footprint, place)) return true;
        places.push_back(outlook.body(id).pose().at);
    }
    return places.size() > 1 && is_at(outlook.field(), {{centroid(places), {}}, {}}, place);
}

template <class Key>
bool stands_at(const Outlook& outlook, const Crowd<Key>& crowd, const Place& place) {
    const Box box = place.feature ? box_of(outlook.field().feature(*place.feature).points) : box_of(place.at);
    return std::ranges::any_of(crowd.around(box.grown(1_in)), [&](Key id) {
        return !outlook.body(id).status.has(Status::Routing) && !outlook.body(id).type->is_block &&
               is_at(outlook.field(), crowd[id], place);
    });
}

}  // namespace

bool shows(const Field& field, const Body& body, const Clause& clause) {
    if (clause.test == Test::At) return is_at(field, body.footprint, clause.place);
    if (clause.test == Test::InFormation && body.type->is_block)
        return (body.formation->is_for_roads()) == (clause.formation->is_for_roads()) &&
               !clause.formation->cannot.has(Ability::Move);
    if (clause.test == Test::InFormation) return is_in(body, clause.formation);
    if (clause.test == Test::IsArm) return body.type->arm == clause.arm;
    return clause.test == Test::HasStatus && body.status.has(clause.status);
}

bool is_true_of(const Outlook& outlook, const std::vector<FriendId>& troops, const Clause& clause) {
    const View& view = outlook.view();
    if (clause.test == Test::StrengthBelow) return strength_of(view, troops) < clause.number;
    std::vector<FriendId> present = troops;
    std::erase_if(present, [&](FriendId id) { return !on_table(view.units[id]); });
    // One that has run off the table, or been destroyed, is no less routed than one that is still running.
    if (present.empty()) {
        const bool broken = clause.test == Test::MoraleBelow ||
                            (clause.test == Test::HasStatus && clause.status == Status::Routing);
        return broken && std::ranges::any_of(troops, [&](FriendId id) {
                   return is_out(view.units[id]) && view.units[id].presence != Presence::Exited;
               });
    }
    if (clause.test == Test::At) return head_is_at(outlook, present, clause.place);
    if (clause.test == Test::InFormation)
        std::erase_if(present, [&](FriendId id) {
            return !is_block(view.units[id]) && !can_form(*view.units[id].type, clause.formation);
        });
    std::int64_t morale = 0;
    std::int64_t showing = 0;
    for (const FriendId id : present) {
        const Body& body = outlook.body(id);
        morale += view.units[id].morale;
        const bool fits = clause.test == Test::InCover
                              ? cover_to_front(outlook.field(), body.footprint) != Cover::Open
                              : shows(outlook.field(), body, clause);
        showing += fits ? 1 : 0;
    }
    return clause.test == Test::MoraleBelow ? morale < clause.number * std::ssize(present)
                                            : showing * 2 > std::ssize(present);
}

bool is_true_of_battle(const Outlook& outlook, const Clause& clause) {
    const View& view = outlook.view();
    if (clause.test == Test::FromTurn) return view.turn >= clause.number;
    const std::vector<Objective>& objectives = view.setting->objectives;
    if (const Objective* objective =
            clause.place.name.empty() ? nullptr : find_named(objectives, clause.place.name)) {
        return view.holders[static_cast<std::size_t>(objective - objectives.data())] == view.side;
    }
    return stands_at(outlook, outlook.own(), clause.place) && !stands_at(outlook, outlook.seen(), clause.place);
}

}  // namespace galloper
