#include "drill/shot.hpp"

#include "drill/pool.hpp"
#include "drill/strongpoints.hpp"

namespace galloper {
namespace {

// A range on a boundary belongs to the nearer band.
RangeBand band_at(const Weapon& weapon, Length range) {
    for (const RangeBand& band : weapon.nearest_first) {
        if (range <= band.limit) return band;
    }
    return weapon.nearest_first.back();
}

}  // namespace

std::optional<Length> range_to(const Field& field, const Body& firer, const Body& target) {
    if (!can(firer, Ability::Fire)) return std::nullopt;
    const Length range = gap(firer.footprint, target.footprint);
    if (range > fire_range(firer) || !in_arc(firer.footprint, arc_of(firer), target.footprint)) return std::nullopt;
    if (range > field.rules().sight.in_screen && !field.sight_lines().clear(firer.centre(), target.centre()))
        return std::nullopt;
    return range;
}

Shot shot_at(const Field& field, const Body& firer, const Body& target, Length range) {
    Shot shot{range, cover_from(field, target.footprint, firer.centre()), {}};
    if (field.ground().is_above(firer.centre(), target.centre())) shot.circumstances.add(Circumstance::Uphill);
    return shot;
}

FireEffect effect_of(const Field& field, const Body& firer, const Body& target, const Shot& shot) {
    const FireRules& rules = field.rules().fire;
    Traits own = traits_of(field, firer, cover_from(field, firer.footprint, target.centre()));
    Traits enemy = traits_of(field, target, shot.cover);
    add_circumstances(own, shot.circumstances);
    add_circumstances(enemy, exposure(aspect_to(field, target, firer.centre(), firer.type->arm)));
    const bool elite_alone = firer.has_elite && shot.range > firer.type->weapon->range();
    const RangeBand band = band_at(elite_alone ? *firer.type->elite_weapon : *firer.type->weapon, shot.range);
    if (const std::optional<HitDice>& hit_dice = field.rules().hit_dice) {
        Pool pool = pool_for(*hit_dice, hit_dice->fire, (elite_alone ? 1 : usual_dice(firer)) * band.dice,
                             band.hits, own, enemy);
        std::optional<Adjustment> save = save_for(hit_dice->fire, enemy, own);
        const std::int64_t expected = expected_of(*hit_dice, pool, save) * target.type->men_each;
        return {std::move(pool.adjustments), expected, pool.dice, pool.needs, std::move(save)};
    }
    FireEffect effect{applicable(rules.modifiers, own, enemy)};
    const int percent = std::max(100 + total(effect.adjustments), rules.least);
    effect.hundredths =
        divide_rounded(std::int64_t{firer.men()} * band.hits * percent, elite_alone ? 1000 * firer.stands : 1000);
    return effect;
}

void add_circumstances(Traits& traits, Flags<Circumstance> circumstances) {
    for (const Circumstance circumstance : all_values<Circumstance>()) {
        if (circumstances.has(circumstance)) traits.push_back(word(circumstance));
    }
}

Flags<Circumstance> exposure(Aspect aspect) {
    if (aspect == Aspect::Front) return {};
    return {aspect == Aspect::Flank ? Circumstance::Flanked : Circumstance::TakenInRear};
}

}  // namespace galloper
