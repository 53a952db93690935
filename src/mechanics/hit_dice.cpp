#include "mechanics/hit_dice.hpp"

#include "core/lists.hpp"
#include "drill/pool.hpp"
#include "drill/stands.hpp"

namespace galloper {
namespace {

const HitDice& hit_dice_of(const Battle& battle) {
    return battle.rules().hit_dice.value();
}

int hits_after_saves(Battle& battle, UnitId victim, int hits, const std::optional<Adjustment>& save) {
    if (hits > 0 && save) {
        const Handthrow thrown = throw_pool(battle, victim, Purpose::Save, hits, save->add);
        battle.record(Sheltered{victim, save->name, thrown});
        hits -= thrown.successes;
    }
    return hits;
}

// One fight, of any number of units.
class Brawl {
public:
    Brawl(Battle& battle, const Fighters& fighters, std::vector<Melee> melees)
        : battle_(battle), fighters_(fighters), rules_(hit_dice_of(battle)), melees_(std::move(melees)) {}

    std::vector<Fought> fight() {
        for (const Melee& melee : melees_) {
            sides_.push_back({melee.attacker, melee.defender});
            sides_.push_back({melee.defender, melee.attacker});
        }
        battle_.sort_fairly(sides_, &Fought::enemy, [&](const Fought& side) { return battle_.lot(side.unit); });
        PerSide<int> lost;
        for (Fought& side : sides_) {
            Fought& other = *std::ranges::find_if(
                sides_, [&](const Fought& each) { return each.unit == side.enemy && each.enemy == side.unit; });
            other.toll.losses = strike(side);
            lost[battle_.unit(other.unit).side] += other.toll.losses;
        }
        const Side loser = loser_of(lost);
        for (Fought& side : sides_) {
            const bool breaks = fighters_[side.unit].body.status.has(Status::Disordered);
            side.result = battle_.unit(side.unit).side != loser ? MeleeResult::Won
                          : breaks                              ? MeleeResult::Routed
                                                                : MeleeResult::Beaten;
        }
        return std::move(sides_);
    }

private:
    [[nodiscard]] const Melee& melee_of(const Fought& side) const {
        return *std::ranges::find_if(melees_, [&](const Melee& melee) {
            return std::minmax(melee.attacker, melee.defender) == std::minmax(side.unit, side.enemy);
        });
    }

    // A unit shares its dice among its opponents, and a routing one does not strike back.
    int strike(Fought& side) {
        const Fighter& own = fighters_[side.unit];
        const Traits traits = fighters_.traits(melee_of(side), side.unit);
        const Traits theirs = fighters_.traits(melee_of(side), side.enemy);
        const auto opponents = static_cast<int>(own.opponents.size());
        Pool pool =
            pool_for(rules_, rules_.melee, usual_dice(own.body), rules_.melee_needs, traits, theirs, opponents);
        const auto place = static_cast<int>(std::ranges::find(own.opponents, side.enemy) - own.opponents.begin());
        const int dice = own.body.status.has(Status::Routing) || is_doomed(traits)
                             ? 0
                             : (pool.dice + opponents - 1 - place) / opponents;
        const Handthrow& thrown =
            side.thrown.emplace(throw_pool(battle_, side.unit, Purpose::Melee, dice, pool.needs));
        side.adjustments = std::move(pool.adjustments);
        const int all = strength(battle_.unit(side.enemy));
        if (is_doomed(theirs)) doomed_.insert(side.enemy);
        if (names_these(rules_.overrun, theirs)) return all;
        return std::min(
            hits_after_saves(battle_, side.enemy, thrown.successes, save_for(rules_.melee, theirs, traits)), all);
    }

    [[nodiscard]] bool is_doomed(const Traits& traits) const {
        return names_these(rules_.helpless, traits) || names_these(rules_.overrun, traits);
    }

    [[nodiscard]] bool is_wiped_out(UnitId id) const {
        int losses = 0;
        for (const Fought& side : sides_) losses += side.unit == id ? side.toll.losses : 0;
        return losses >= losses_to_destroy(battle_.unit(id), battle_.rules().stands.last_is_removed);
    }

    // A side that has only such troops in the fight, or has none left.
    [[nodiscard]] bool is_doomed(Side side) const {
        return std::ranges::all_of(sides_, [&](const Fought& each) {
            return battle_.unit(each.unit).side != side || doomed_.contains(each.unit) || is_wiped_out(each.unit);
        });
    }

    Side loser_of(PerSide<int> lost) {
        if (is_doomed(Side::First) != is_doomed(Side::Second))
            return is_doomed(Side::First) ? Side::First : Side::Second;
        return lost.first == lost.second ? loser_of_tie() : lost.first > lost.second ? Side::First : Side::Second;
    }

    // The first pair by lot dice for it, and an equal score goes to the defender.
    Side loser_of_tie() {
        const Melee& melee = melee_of(sides_.front());
        std::map<UnitId, int> scores;
        for (const auto& [id, enemy] :
             {std::pair(melee.attacker, melee.defender), {melee.defender, melee.attacker}}) {
            const Trial trial{battle_.next_roll(id, Purpose::Tie), 0,
                              applicable(rules_.ties, fighters_.traits(melee, id), fighters_.traits(melee, enemy))};
            scores[id] = fighters_[id].body.status.has(Status::Routing)
                             ? INT32_MIN
                             : trial.roll.value + total(trial.adjustments);
            battle_.record(Tied{id, enemy, trial});
        }
        const bool attacker_wins =
            scores[melee.attacker] == scores[melee.defender]
                ? melee.both_charged && battle_.lot(melee.attacker) < battle_.lot(melee.defender)
                : scores[melee.attacker] > scores[melee.defender];
        return battle_.unit(attacker_wins ? melee.defender : melee.attacker).side;
    }

    Battle& battle_;
    const Fighters& fighters_;
    const HitDice& rules_;
    std::vector<Melee> melees_;
    std::vector<Fought> sides_;
    std::set<UnitId> doomed_;
};

// Takes one fight's melees out of the list.
std::vector<Melee> take_fight(std::vector<Melee>& melees) {
    std::vector<Melee> fight{melees.back()};
    melees.pop_back();
    for (std::size_t i = 0; i < fight.size(); ++i) {
        const std::set<UnitId> pair{fight[i].attacker, fight[i].defender};
        const auto joined = std::ranges::stable_partition(melees, [&](const Melee& melee) {
            return !pair.contains(melee.attacker) && !pair.contains(melee.defender);
        });
        add_all(fight, joined);
        melees.erase(joined.begin(), joined.end());
    }
    return fight;
}

}  // namespace

Handthrow throw_pool(Battle& battle, UnitId id, Purpose purpose, int dice, int needs) {
    Handthrow thrown{.needs = needs};
    for (int i = 0; i < dice; ++i) {
        thrown.rolls.push_back(battle.next_roll(id, purpose));
        thrown.successes += thrown.rolls.back().value >= needs ? 1 : 0;
    }
    return thrown;
}

Fired fire_by_dice(Battle& battle, const Volley& volley, const Shot& shot) {
    FireEffect effect = effect_of(battle.field(), battle.body(volley.firer), volley.caught, shot);
    const auto [dicer, purpose] = dicer_for(volley);
    Handthrow thrown = throw_pool(battle, dicer, purpose, effect.dice, effect.needs);
    const int losses = hits_after_saves(battle, volley.target, thrown.successes, effect.save);
    return {.unit = volley.firer,
            .target = volley.target,
            .range = shot.range,
            .adjustments = std::move(effect.adjustments),
            .toll = {losses},
            .thrown = std::move(thrown)};
}

std::vector<Fought> melee_by_dice(Battle& battle, const Fighters& fighters) {
    std::vector<Fought> sides;
    for (std::vector<Melee> left = fighters.melees(); !left.empty();)
        std::ranges::move(Brawl(battle, fighters, take_fight(left)).fight(), std::back_inserter(sides));
    return sides;
}

}  // namespace galloper
