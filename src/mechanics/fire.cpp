#include "mechanics/fire.hpp"

#include "mechanics/casualties.hpp"
#include "mechanics/hit_dice.hpp"

namespace galloper {
namespace {

Fired resolve(Battle& battle, const Volley& volley, const Shot& shot) {
    const std::vector<int>& die = battle.rules().fire.die;
    FireEffect effect = effect_of(battle.field(), battle.body(volley.firer), volley.caught, shot);
    const Roll roll = battle.roll(volley.firer, Purpose::Fire);
    const int luck = die.at(static_cast<std::size_t>(roll.value - 1));
    const Toll toll = reckon_toll(battle, divide_rounded(effect.hundredths * luck, 100), volley.target,
                                  volley.firer, Purpose::Hit, 0);
    return {volley.firer, volley.target, shot.range, std::move(effect.adjustments), roll, luck, toll};
}

}  // namespace

void fire_all(Battle& battle, std::vector<Volley> volleys) {
    // A target takes its saves in this order.
    battle.sort_fairly(volleys, &Volley::firer, [](const Volley& /*volley*/) { return 0; });
    std::vector<Blow> blows;
    for (const Volley& volley : volleys) {
        if (!volley.shot || !on_table(battle.unit(volley.target))) {
            battle.record(Fired{volley.firer, volley.target});
            continue;
        }
        Fired fired = (battle.rules().hit_dice ? fire_by_dice : resolve)(battle, volley, *volley.shot);
        battle.unit(volley.firer).doings.has_fired = battle.rules().once_a_turn.has(Combat::Fire);
        blows.push_back({volley.target, fired.toll.losses, battle.troops()[volley.firer].centre()});
        battle.world().fired.insert(volley.firer);
        battle.record(std::move(fired));
    }
    inflict(battle, blows);
}

}  // namespace galloper
