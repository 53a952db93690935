#include "orders/plan/indexed_view.hpp"

#include "base/core/lists.hpp"
#include "model/units/fire_effect.hpp"
#include "orders/plan/troops_frame.hpp"

namespace galloper::orders {
namespace {

IdVector<FriendId, Body> friends_in(const View& view) {
    IdVector<FriendId, Body> bodies;
    bodies.reserve(view.units.size());
    for (const Unit& unit : view.units) bodies.add(body_of(unit));
    return bodies;
}

IdVector<ContactId, Body> enemies_in(const View& view) {
    IdVector<ContactId, Body> bodies;
    bodies.reserve(view.contacts.size());
    for (const Contact& contact : view.contacts) bodies.add(body_of(view.rules(), contact));
    return bodies;
}

template <class Key, class Present>
FootprintIndex<Key> troops_among(const IdVector<Key, Body>& bodies, Present present) {
    typename FootprintIndex<Key>::Footprints footprints(bodies.size());
    for (const Key id : bodies.ids()) {
        if (present(id) && bodies[id].type->arm != Arm::Commander) footprints[id] = bodies[id].footprint;
    }
    return FootprintIndex<Key>(std::move(footprints));
}

// Fire passes over troops that are lower than either end.
template <class Key>
bool masked_by(const FootprintIndex<Key>& footprints, Key except, const Ground& ground, Segment way) {
    return std::ranges::any_of(footprints.around(box_of(way.from, way.to)), [&](Key id) {
        return id != except && crosses(way, footprints[id]) &&
               ground.height_at(footprints[id].centre()) >=
                   std::max(ground.height_at(way.from), ground.height_at(way.to));
    });
}

}  // namespace

IndexedView::IndexedView(const View& view)
    : view_(&view),
      friends_(friends_in(view)),
      enemies_(enemies_in(view)),
      own_(troops_among(friends_,
                        [&](FriendId id) { return on_table(view.units[id]) && !is_block(view.units[id]); })),
      seen_(troops_among(enemies_, [&](ContactId id) { return in_sight(id); })),
      turn_reaches_(enemies_.size()) {}

Length IndexedView::turn_reach(ContactId id) const {
    std::optional<Length>& reach = turn_reaches_[id];
    if (!reach) reach = galloper::turn_reach(rules(), body(id));
    return *reach;
}

std::optional<FriendId> IndexedView::find_unit(const std::string& name) const {
    if (by_name_.empty()) {
        for (const FriendId id : view_->units.ids()) by_name_[view_->units[id].name] = id;
    }
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

const std::vector<FriendId>& IndexedView::troops_of(const std::string& name) const {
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

std::optional<Pose> IndexedView::middle_of(const std::string& name) const {
    const auto [found, is_new] = middles_.try_emplace(name);
    if (const std::optional<TroopsFrame> frame = is_new ? frame_of(*view_, name) : std::nullopt)
        found->second = frame->middle;
    return found->second;
}

bool IndexedView::once_for(const void* question, const std::function<bool()>& answer) const {
    if (!answers_.contains(question)) answers_.emplace(question, answer());
    return answers_.at(question);
}

bool can_shell(const IndexedView& indexed, FriendId id, const Body& guns, FeatureId place) {
    const Battlefield& field = indexed.field();
    const std::optional<Point> mark = mark_to_shell(field, guns, place);
    if (!mark) return false;
    const Segment way{guns.pose().at, *mark};
    const auto is_under_the_shot = [&](FriendId other) {
        return is_in_beaten_zone(field, indexed.own()[other], place, *mark);
    };
    return std::ranges::none_of(indexed.own().around(box_of(*mark).grown(field.rules().beaten_zone.value())),
                                is_under_the_shot) &&
           !masked_by(indexed.own(), id, field.ground(), way) &&
           !masked_by(indexed.seen(), ContactId{indexed.view().contacts.size()}, field.ground(), way);
}

std::optional<Length> clear_shot(const IndexedView& indexed, FriendId id, const Body& firer, ContactId at,
                                 const Body& target) {
    const Battlefield& field = indexed.field();
    if (target.status.has(Status::InMelee) || target.type->is_block) return std::nullopt;
    const auto range = range_to(field, firer, target);
    if (!range) return std::nullopt;
    if (!field.rules().fire->allows_shot(field, firer, target, *range)) return std::nullopt;

    if (target.status.has(Status::Down) && cover_from(field, target.footprint, firer.centre()) != Cover::Open)
        return std::nullopt;
    const Point muzzle = can(firer, Ability::BeFlanked) ? firer.pose().at : firer.centre();
    for (const Point mark : {nearest_point(target.footprint, muzzle), target.centre()}) {
        const Segment way{muzzle, mark};
        if (!masked_by(indexed.own(), id, field.ground(), way) &&
            !masked_by(indexed.seen(), at, field.ground(), way))
            return range;
    }
    return std::nullopt;
}

}  // namespace galloper::orders
