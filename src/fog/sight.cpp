#include "fog/sight.hpp"

#include "ground/crowd.hpp"

namespace galloper {
namespace {

Crowd<UnitId> side_on_table(const World& world, Side side) {
    Crowd<UnitId>::Footprints footprints(world.units.size());
    for (const UnitId id : world.units.ids()) {
        if (world.units[id].side == side && on_table(world.units[id]))
            footprints[id] = footprint_of(world.units[id]);
    }
    return Crowd<UnitId>(std::move(footprints));
}

class Lookouts {
public:
    explicit Lookouts(const World& world)
        : world_(world),
          rules_(world.rules().sight),
          lines_(world.field().sight_lines()),
          sides_{side_on_table(world, Side::First), side_on_table(world, Side::Second)},
          viewpoints_(world.units.size()) {
        for (const UnitId id : world.units.ids()) {
            if (on_table(world.units[id])) viewpoints_[id] = lines_.viewpoint(footprint(id).centre());
        }
    }

    [[nodiscard]] Glimpse glimpse(UnitId id) const {
        if (!is_seen(id)) return Glimpse::Hidden;
        const Crowd<UnitId>& enemies = sides_[enemy_of(world_.units[id].side)];
        const auto close = [&](UnitId other) { return gap(footprint(id), enemies[other]) <= rules_.names; };
        return std::ranges::any_of(enemies.around(footprint(id).box().grown(rules_.names)), close)
                   ? Glimpse::Recognised
                   : Glimpse::Seen;
    }

private:
    [[nodiscard]] const Footprint& footprint(UnitId id) const { return sides_[world_.units[id].side][id]; }

    [[nodiscard]] bool is_screened(UnitId id) const {
        const auto screens = [&](FeatureId area) { return world_.field().kind(area).effects.has(Effect::Screen); };
        return !world_.fired.contains(id) && std::ranges::any_of(viewpoints_[id].areas, screens);
    }

    // Near lookouts are asked first, since they are the likeliest to see.
    [[nodiscard]] bool is_seen(UnitId id) const {
        const Crowd<UnitId>& enemies = sides_[enemy_of(world_.units[id].side)];
        if (!enemies.within(rules_.in_screen, footprint(id)).empty()) return true;
        if (is_screened(id)) return false;
        std::vector<FeatureId> blockers;
        for (const Length range : {rules_.range / 3, rules_.range}) {
            for (const UnitId lookout : enemies.around(footprint(id).box().grown(range))) {
                if (sees(lookout, id, blockers)) return true;
            }
        }
        return false;
    }

    // What hid the unit from one lookout usually hides it from the next, and is tried first.
    bool sees(UnitId lookout, UnitId id, std::vector<FeatureId>& blockers) const {
        const Viewpoint& from = viewpoints_[lookout];
        if (std::ranges::any_of(blockers,
                                [&](FeatureId blocker) { return lines_.blocks(blocker, from, viewpoints_[id]); }))
            return false;
        const bool ducking = world_.units[id].status.has(Status::Down) &&
                             cover_from(world_.field(), footprint(id), from.at) != Cover::Open;
        if (gap(footprint(lookout), footprint(id)) > (ducking ? rules_.lying_down : rules_.range)) return false;
        const auto obstruction = lines_.obstruction(from, viewpoints_[id]);
        if (obstruction) blockers.push_back(*obstruction);
        return !obstruction;
    }

    const World& world_;
    const SightRules& rules_;
    const SightLines& lines_;
    PerSide<Crowd<UnitId>> sides_;
    Keyed<UnitId, Viewpoint> viewpoints_;
};

}  // namespace

bool sees_ground(const World& world, Side side, const Footprint& ground) {
    const Field& field = world.field();
    const SightRules& rules = world.rules().sight;
    const bool is_screened = std::ranges::any_of(field.ground().areas_at(ground.centre()), [&](FeatureId area) {
        return field.kind(area).effects.has(Effect::Screen);
    });
    return world.setting->fog == Fog::Table || std::ranges::any_of(world.units, [&](const Unit& unit) {
               if (unit.side != side || !on_table(unit)) return false;
               const Footprint lookout = footprint_of(unit);
               return gap(lookout, ground) <= rules.in_screen ||
                      (!is_screened && gap(lookout, ground) <= rules.range &&
                       field.sight_lines().clear(lookout.centre(), ground.centre()));
           });
}

Keyed<UnitId, Glimpse> glimpses(const World& world) {
    Keyed<UnitId, Glimpse> all(world.units.size(), Glimpse::Hidden);
    std::optional<Lookouts> lookouts;
    if (world.setting->fog == Fog::Sight) lookouts.emplace(world);
    for (const UnitId id : world.units.ids()) {
        if (on_table(world.units[id])) all[id] = lookouts ? lookouts->glimpse(id) : Glimpse::Recognised;
    }
    return all;
}

}  // namespace galloper
