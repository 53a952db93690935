#include "fog/sight.hpp"

#include "ground/crowd.hpp"

namespace galloper {
namespace {

class Lookouts {
public:
    Lookouts(const World& world, PlayerId player)
        : world_(world),
          rules_(world.rules().sight),
          lines_(world.field().sight_lines()),
          crowd_(crowd_of(world.units, [&](const Unit& unit) { return is_privy_to(world, player, unit); })),
          viewpoints_(world.units.size()) {}

    [[nodiscard]] Glimpse glimpse(UnitId id) {
        const Footprint footprint = footprint_of(world_.units[id]);
        if (crowd_.has(id) || !is_seen(id, footprint)) return Glimpse::Hidden;
        const auto close = [&](UnitId lookout) { return gap(footprint, crowd_[lookout]) <= rules_.names; };
        return std::ranges::any_of(crowd_.around(footprint.box().grown(rules_.names)), close) ? Glimpse::Recognised
                                                                                              : Glimpse::Seen;
    }

private:
    const Viewpoint& viewpoint(UnitId id) {
        if (!viewpoints_[id]) viewpoints_[id] = lines_.viewpoint(footprint_of(world_.units[id]).centre());
        return viewpoints_[id].value();
    }

    bool is_concealed(UnitId id) {
        return !world_.fired.contains(id) && is_screened(world_.field(), viewpoint(id));
    }

    // Near lookouts are asked first, since they are the likeliest to see.
    bool is_seen(UnitId id, const Footprint& footprint) {
        if (!crowd_.within(rules_.in_screen, footprint).empty()) return true;
        std::vector<FeatureId> blockers;
        for (const Length range : {rules_.range / 3, rules_.range}) {
            const std::vector<UnitId> near = crowd_.around(footprint.box().grown(range));
            if (!near.empty() && is_concealed(id)) return false;
            if (std::ranges::any_of(near, [&](UnitId lookout) { return sees(lookout, id, footprint, blockers); }))
                return true;
        }
        return false;
    }

    // What hid the unit from one lookout usually hides it from the next, and is tried first.
    bool sees(UnitId lookout, UnitId id, const Footprint& footprint, std::vector<FeatureId>& blockers) {
        const Viewpoint& from = viewpoint(lookout);
        const Viewpoint& to = viewpoint(id);
        if (std::ranges::any_of(blockers, [&](FeatureId blocker) { return lines_.blocks(blocker, from, to); }))
            return false;
        const bool ducking = world_.units[id].status.has(Status::Down) &&
                             cover_from(world_.field(), footprint, from.at) != Cover::Open;
        if (gap(crowd_[lookout], footprint) > (ducking ? rules_.lying_down : rules_.range)) return false;
        const auto obstruction = lines_.obstruction(from, to);
        if (obstruction) blockers.push_back(*obstruction);
        return !obstruction;
    }

    const World& world_;
    const SightRules& rules_;
    const SightLines& lines_;
    Crowd<UnitId> crowd_;
    Keyed<UnitId, std::optional<Viewpoint>> viewpoints_;
};

}  // namespace

bool sees_ground(const World& world, PlayerId player, const Footprint& ground) {
    const Field& field = world.field();
    const SightRules& rules = world.rules().sight;
    const bool screened = is_screened(field, field.sight_lines().viewpoint(ground.centre()));
    return world.setting->fog == Fog::Table || std::ranges::any_of(world.units, [&](const Unit& unit) {
               if (!is_privy_to(world, player, unit) || !on_table(unit)) return false;
               const Footprint lookout = footprint_of(unit);
               return gap(lookout, ground) <= rules.in_screen ||
                      (!screened && gap(lookout, ground) <= rules.range &&
                       field.sight_lines().clear(lookout.centre(), ground.centre()));
           });
}

Keyed<UnitId, Glimpse> glimpses(const World& world, PlayerId player) {
    Keyed<UnitId, Glimpse> all(world.units.size(), Glimpse::Hidden);
    std::optional<Lookouts> lookouts;
    if (world.setting->fog != Fog::Table) lookouts.emplace(world, player);
    for (const UnitId id : world.units.ids()) {
        if (on_table(world.units[id])) all[id] = lookouts ? lookouts->glimpse(id) : Glimpse::Recognised;
    }
    return all;
}

}  // namespace galloper
