#include "mechanics/fire.hpp"

#include "drill/strongpoints.hpp"
#include "mechanics/casualties.hpp"
#include "mechanics/hit_dice.hpp"
#include "mechanics/penetration.hpp"
#include "mechanics/retreat.hpp"

namespace galloper {
namespace {

Fired resolve(Battle& battle, const Volley& volley, const Shot& shot) {
    const std::vector<int>& die = battle.rules().fire.die;
    FireEffect effect = effect_of(battle.field(), battle.body(volley.firer), volley.caught, shot);
    const auto [dicer, purpose] = dicer_for(volley);
    const Roll roll = battle.next_roll(dicer, purpose);
    const int luck = die.at(static_cast<std::size_t>(roll.value - 1));
    const std::int64_t hundredths = divide_rounded(effect.hundredths * luck, 100);
    const Toll toll =
        volley.carried_through
            ? Toll{static_cast<int>(divide_rounded(hundredths, std::int64_t{100} * volley.caught.type->men_each))}
            : reckon_toll(battle, hundredths, volley.target, volley.firer, Purpose::Hit, roll.index);
    return {volley.firer, volley.target, shot.range, std::move(effect.adjustments), roll, luck, toll};
}

// The volleys that one unit takes at one moment.
class Fusillade {
public:
    Fusillade(Battle& battle, UnitId target) : battle_(battle), target_(target) {}

    void add(Fired fired) { shots_.push_back(std::move(fired)); }

    // It goes whatever the die, which may shed one hit.
    std::optional<Withdrawal> withdraw() {
        Unit& unit = battle_.unit(target_);
        const Evasion& evasion = battle_.rules().evasion.value();
        if (hits() == 0 || unit.status.has(Status::InMelee) || unit.status.has(Status::Routing) ||
            std::exchange(unit.doings.withdrew, true))
            return std::nullopt;
        const Roll roll = battle_.next_roll(target_, Purpose::Save);
        const bool saves = roll.value >= evasion.saves_on;
        battle_.record(Sheltered{target_, "withdrawal", {{roll}, evasion.saves_on, saves ? 1 : 0}});
        if (saves) shed_one();
        Withdrawal withdrawal{target_, Retreat::Withdraws};
        for (const Fired& shot : shots_) withdrawal.threats.push_back(battle_.troops()[shot.unit].centre());
        return withdrawal;
    }

    void settle(std::vector<Blow>& blows, Tolls& tolls) {
        Unit& unit = battle_.unit(target_);
        const std::optional<HitDice>& dice = battle_.rules().hit_dice;
        const bool is_in_order = !unit.status.has(Status::Disordered) && !unit.status.has(Status::Routing);
        if (dice && dice->spares_last_point && is_in_order && hits() == strength(unit)) {
            shed_one();
            disorder(unit);
            battle_.ordeals()[target_].spared = true;
            battle_.record(target_, Recovery::Spared);
        }
        for (Fired& shot : shots_) {
            shot.toll.losses = std::min(shot.toll.losses, strength(unit));
            blows.push_back({target_, shot.toll.losses, battle_.troops()[shot.unit].centre(), shot.unit});
            tolls[target_].push_back(&shot.toll);
        }
    }

    void record() {
        for (Fired& shot : shots_) battle_.record(std::move(shot));
    }

private:
    [[nodiscard]] int hits() const {
        int hits = 0;
        for (const Fired& shot : shots_) hits += shot.toll.losses;
        return hits;
    }

    void shed_one() {
        --std::ranges::max_element(shots_, {}, [](const Fired& shot) { return shot.toll.losses; })->toll.losses;
    }

    Battle& battle_;
    UnitId target_;
    std::vector<Fired> shots_;
};

void note_firing(Battle& battle, const Volley& volley) {
    Doings& doings = battle.unit(volley.firer).doings;
    doings.has_fired = battle.rules().once_a_turn.has(Combat::Fire);
    doings.sides_fired |= side_facing(battle.field(), battle.body(volley.firer), volley.caught.centre());
    battle.world().fired.insert(volley.firer);
}

}  // namespace

void fire_all(Battle& battle, std::vector<Volley> volleys) {
    add_penetrating_fire(battle, volleys);
    // A target takes its saves in this order.
    std::ranges::stable_sort(volleys, {}, [&](const Volley& volley) { return battle.lot(volley.firer); });
    std::map<UnitId, Fusillade> fusillades;
    std::set<UnitId> evaders;
    for (const Volley& volley : volleys) {
        if (!volley.shot || !on_table(battle.unit(volley.target))) {
            battle.record(Fired{volley.firer, volley.target});
            continue;
        }
        Fired fired = (battle.rules().hit_dice ? fire_by_dice : resolve)(battle, volley, *volley.shot);
        fired.carried_through = volley.carried_through;
        fusillades.try_emplace(volley.target, battle, volley.target).first->second.add(std::move(fired));
        if (volley.target_withdraws) evaders.insert(volley.target);
        note_firing(battle, volley);
    }
    std::vector<Blow> blows;
    Tolls tolls;
    std::vector<Withdrawal> withdrawals;
    for (auto& [target, fusillade] : fusillades) {
        if (auto withdrawal = evaders.contains(target) ? fusillade.withdraw() : std::nullopt)
            withdrawals.push_back(std::move(*withdrawal));
        fusillade.settle(blows, tolls);
    }
    inflict(battle, std::move(blows), tolls);
    for (auto& [target, fusillade] : fusillades) fusillade.record();
    std::erase_if(withdrawals,
                  [&](const Withdrawal& withdrawal) { return !on_table(battle.unit(withdrawal.unit)); });
    withdraw(battle, std::move(withdrawals));
}

}  // namespace galloper
