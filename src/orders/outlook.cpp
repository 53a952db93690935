#include "orders/outlook.hpp"

#include "core/lists.hpp"
#include "drill/shot.hpp"

namespace galloper {
namespace {

Keyed<FriendId, Body> friends_in(const View& view) {
    Keyed<FriendId, Body> bodies;
    for (const Unit& unit : view.units) bodies.add(body_of(unit));
    return bodies;
}

Keyed<ContactId, Body> enemies_in(const View& view) {
    Keyed<ContactId, Body> bodies;
    for (const Contact& contact : view.contacts) bodies.add(body_of(view.rules(), contact));
    return bodies;
}

template <class Key, class Present>
Crowd<Key> troops_among(const Keyed<Key, Body>& bodies, Present present) {
    typename Crowd<Key>::Footprints footprints(bodies.size());
    for (const Key id : bodies.ids()) {
        if (present(id) && bodies[id].type->arm != Arm::Commander) footprints[id] = bodies[id].footprint;
    }
    return Crowd<Key>(std::move(footprints));
}

// Fire passes over troops that are lower than either end.
template <class Key>
bool masked_by(const Crowd<Key>& crowd, Key except, const Ground& ground, Segment way) {
    return std::ranges::any_of(crowd.around(box_of(way.from, way.to)), [&](Key id) {
        return id != except && crosses(way, crowd[id]) &&
               ground.height_at(crowd[id].centre()) >=
                   std::max(ground.height_at(way.from), ground.height_at(way.to));
    });
}

}  // namespace

Outlook::Outlook(const View& view)
    : view_(&view),
      friends_(friends_in(view)),
      enemies_(enemies_in(view)),
      own_(troops_among(friends_,
                        [&](FriendId id) { return on_table(view.units[id]) && !is_block(view.units[id]); })),
      seen_(troops_among(enemies_, [&](ContactId id) { return in_sight(id); })),
      longest_reach_(galloper::longest_reach(view.rules())) {
    for (const FriendId id : view.units.ids()) by_name_[view.units[id].name] = id;
}

std::optional<FriendId> Outlook::find_unit(const std::string& name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

const std::vector<FriendId>& Outlook::troops_of(const std::string& name) const {
    const auto [found, is_new] = troops_.try_emplace(name);
    if (!is_new) return found->second;
    if (const auto unit = find_unit(name)) return found->second = {*unit};
    for (const Serial& serial : view_->serials) {
        const auto column = std::ranges::find(serial.columns, name, &Column::name);
        if (column != serial.columns.end() && !column->files.empty())
            return found->second = {find_unit(column->files.front().block).value()};
    }
    for (const FriendId id : view_->units.ids()) {
        const Unit& unit = view_->units[id];
        if (!is_commander(unit) && contains(view_->commands_over(unit), name)) found->second.push_back(id);
    }
    return found->second;
}

std::optional<Length> clear_shot(const Outlook& outlook, FriendId id, const Body& firer, ContactId at,
                                 const Body& target) {
    const Field& field = outlook.field();
    if (target.status.has(Status::InMelee) || target.type->is_block) return std::nullopt;
    const auto range = range_to(field, firer, target);
    if (!range) return std::nullopt;
    const std::optional<HitDice>& dice = field.rules().hit_dice;
    if (dice && !dice->fire.most.empty() &&
        effect_of(field, firer, target, shot_at(field, firer, target, *range)).dice == 0)
        return std::nullopt;

    if (target.status.has(Status::Down) && cover_from(field, target.footprint, firer.centre()) != Cover::Open)
        return std::nullopt;
    const Point muzzle = can(firer, Ability::BeFlanked) ? firer.pose().at : firer.centre();
    for (const Point mark : {nearest_point(target.footprint, muzzle), target.centre()}) {
        const Segment way{muzzle, mark};
        if (!masked_by(outlook.own(), id, field.ground(), way) &&
            !masked_by(outlook.seen(), at, field.ground(), way))
            return range;
    }
    return std::nullopt;
}

}  // namespace galloper
