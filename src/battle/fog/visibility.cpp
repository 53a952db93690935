#include "battle/fog/visibility.hpp"

#include "base/geometry/footprint_index.hpp"

namespace galloper::battle {
namespace {

std::vector<const Removed*> removals_among(const Events& events) {
    std::vector<const Removed*> removals;
    for (const Event& event : events) {
        if (const auto* removed = std::get_if<Removed>(&event); removed != nullptr && removed->ground)
            removals.push_back(removed);
    }
    return removals;
}

// Whether the unit was removed just as the players last saw it: it has not moved since, and it was not shot down.
bool ended_where_it_stood(const Removed& removed, const Events& events) {
    return std::ranges::none_of(events, [&](const Event& event) {
        if (const auto* moved = std::get_if<Moved>(&event)) return moved->unit == removed.unit;
        if (const auto* retreated = std::get_if<Retreated>(&event)) return retreated->unit == removed.unit;
        if (const auto* sniped = std::get_if<Sniped>(&event)) return sniped->commander == removed.unit;
        const auto* fired = std::get_if<Fired>(&event);
        return fired != nullptr && fired->target == removed.unit &&
               (removed.fate == Fate::Destroyed || removed.fate == Fate::LastStand);
    });
}

class Lookouts {
public:
    Lookouts(const World& world, PlayerId player)
        : world_(world),
          side_(world.setting->players[player].side),
          rules_(world.rules().sight),
          range_(world.field().sight_range()),
          lines_(world.field().sight_lines()),
          footprints_(
              index_footprints(world.units, [&](const Unit& unit) { return is_privy_to(world, player, unit); })),
          viewpoints_(world.units.size()) {}

    // Adds a unit that has just been removed, since it still sees what happens to others in that same moment.
    void add(UnitId id, const Footprint& ground) { footprints_.place(id, ground); }

    [[nodiscard]] Visibility visibility(UnitId id, const Footprint& footprint) {
        if (footprints_.has(id)) return Visibility::Hidden;
        if (is_commander_in_reach(id, footprint)) return Visibility::Recognised;
        if (!is_seen(id, footprint)) return Visibility::Hidden;
        const auto close = [&](UnitId lookout) { return is_within(rules_.names, footprint, footprints_[lookout]); };
        return std::ranges::any_of(footprints_.around(footprint.box().grown(rules_.names)), close)
                   ? Visibility::Recognised
                   : Visibility::Seen;
    }

private:
    // An ally's commander who is near enough to lead or inspire the player's troops is known to them, whatever lies
    // between.
    [[nodiscard]] bool is_commander_in_reach(UnitId id, const Footprint& footprint) const {
        const CommandRules& command = world_.rules().command;
        return is_commander(world_.units[id]) && world_.units[id].side == side_ &&
               !footprints_.within(std::max(command.radius, command.inspires), footprint).empty();
    }

    const Viewpoint& viewpoint(UnitId id, const Footprint& footprint) {
        if (!viewpoints_[id]) viewpoints_[id] = lines_.viewpoint(footprint.centre());
        return viewpoints_[id].value();
    }

    bool is_concealed(UnitId id, const Footprint& footprint) {
        return !world_.fired.contains(id) && is_screened(world_.field(), viewpoint(id, footprint));
    }

    // Near lookouts are asked first, since they are the likeliest to see.
    bool is_seen(UnitId id, const Footprint& footprint) {
        if (!footprints_.within(rules_.in_screen, footprint).empty()) return true;
        std::vector<FeatureId> blockers;
        for (const Length range : {range_ / 3, range_}) {
            const std::vector<UnitId> near = footprints_.around(footprint.box().grown(range));
            if (!near.empty() && is_concealed(id, footprint)) return false;
            if (std::ranges::any_of(near, [&](UnitId lookout) { return sees(lookout, id, footprint, blockers); }))
                return true;
        }
        return false;
    }

    // What hid the unit from one lookout usually hides it from the next, and is tried first.
    bool sees(UnitId lookout, UnitId id, const Footprint& footprint, std::vector<FeatureId>& blockers) {
        const Viewpoint& from = viewpoint(lookout, footprints_[lookout]);
        const Viewpoint& to = viewpoint(id, footprint);
        if (std::ranges::any_of(blockers, [&](FeatureId blocker) { return lines_.blocks(blocker, from, to); }))
            return false;
        const bool ducking = world_.units[id].status.has(Status::Down) &&
                             cover_from(world_.field(), footprint, from.at) != Cover::Open;
        if (!is_within(ducking ? std::min(rules_.lying_down, range_) : range_, footprints_[lookout], footprint))
            return false;
        const auto obstruction = lines_.obstruction(from, to);
        if (obstruction) blockers.push_back(*obstruction);
        return !obstruction;
    }

    const World& world_;
    Side side_;
    const SightRules& rules_;
    Length range_;
    const SightLines& lines_;
    FootprintIndex<UnitId> footprints_;
    IdVector<UnitId, std::optional<Viewpoint>> viewpoints_;
};

}  // namespace

bool sees_ground(const World& world, PlayerId player, const Footprint& ground) {
    const Battlefield& field = world.field();
    const SightRules& rules = world.rules().sight;
    const bool screened = is_screened(field, field.sight_lines().viewpoint(ground.centre()));
    return world.setting->fog == Fog::Table || std::ranges::any_of(world.units, [&](const Unit& unit) {
               if (!is_privy_to(world, player, unit) || !on_table(unit)) return false;
               const Footprint lookout = footprint_of(unit);
               return gap(lookout, ground) <= rules.in_screen ||
                      (!screened && gap(lookout, ground) <= field.sight_range() &&
                       field.sight_lines().clear(lookout.centre(), ground.centre()));
           });
}

std::set<UnitId> unseen_ends(const World& world, PlayerId player, const Events& events) {
    std::set<UnitId> unseen;
    const std::vector<const Removed*> removals = removals_among(events);
    if (removals.empty() || world.setting->fog == Fog::Table) return unseen;
    Lookouts lookouts(world, player);
    for (const Removed* removed : removals) {
        if (is_privy_to(world, player, world.units[removed->unit]))
            lookouts.add(removed->unit, removed->ground.value());
    }
    for (const Removed* removed : removals) {
        if (!is_privy_to(world, player, world.units[removed->unit]) && !ended_where_it_stood(*removed, events) &&
            lookouts.visibility(removed->unit, removed->ground.value()) == Visibility::Hidden)
            unseen.insert(removed->unit);
    }
    return unseen;
}

IdVector<UnitId, Visibility> visibilities(const World& world, PlayerId player) {
    IdVector<UnitId, Visibility> all(world.units.size(), Visibility::Hidden);
    std::optional<Lookouts> lookouts;
    if (world.setting->fog != Fog::Table) lookouts.emplace(world, player);
    for (const UnitId id : world.units.ids()) {
        if (on_table(world.units[id]))
            all[id] = lookouts ? lookouts->visibility(id, footprint_of(world.units[id])) : Visibility::Recognised;
    }
    return all;
}

}  // namespace galloper::battle
