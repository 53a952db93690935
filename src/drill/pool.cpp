#include "drill/pool.hpp"

#include "drill/stands.hpp"

namespace galloper {
namespace {

constexpr int most_dice = 100;

}  // namespace

int usual_dice(const Body& body) {
    const bool stationary = body.status.has(Status::Stationary) && body.type->stationary_dice.count > 0;
    const Handful handful = stationary ? body.type->stationary_dice : body.type->dice;
    if (handful.for_each_stand) return handful.count * stands_abreast(*body.formation, body.stands);
    return handful.count * (handful.for_each_point ? body.strength : 1);
}

Pool pool_for(const HitDice& hit_dice, const PoolRules& rules, int dice, int needs, const Traits& own,
              const Traits& enemy, int enemies) {
    const Adjustments more_dice = applicable(rules.dice, own, enemy);
    const Adjustments better_aim = applicable(rules.to_hit, own, enemy);
    Pool pool{std::clamp(dice + total(more_dice), 1, most_dice),
              std::clamp(needs - total(better_aim), 2, hit_dice.die)};
    for (const Adjustment& row : more_dice) pool.adjustments.push_back({"dice: " + row.name, row.add});
    for (const Adjustment& row : better_aim) pool.adjustments.push_back({"to hit: " + row.name, row.add});
    const Adjustments limits = applicable(rules.most, own, enemy);
    if (const auto limit = std::ranges::min_element(limits, {}, &Adjustment::add); limit != limits.end()) {
        const int most = std::max(limit->add, 0) * enemies;
        if (most < pool.dice) pool.adjustments.push_back({"dice: " + limit->name, most - pool.dice});
        pool.dice = std::min(pool.dice, most);
    }
    return pool;
}

std::optional<Adjustment> save_for(const PoolRules& rules, const Traits& victim, const Traits& enemy) {
    const Adjustments saves = applicable(rules.saves, victim, enemy);
    const auto best = std::ranges::min_element(saves, {}, &Adjustment::add);
    return best == saves.end() ? std::nullopt : std::optional(*best);
}

std::int64_t expected_of(const HitDice& hit_dice, const Pool& pool, const std::optional<Adjustment>& save) {
    const std::int64_t faces = hit_dice.die;
    const std::int64_t unsaved = save ? std::clamp<std::int64_t>(save->add - 1, 0, faces) : faces;
    return divide_rounded(std::int64_t{100} * pool.dice * (faces + 1 - pool.needs) * unsaved, faces * faces);
}

}  // namespace galloper
