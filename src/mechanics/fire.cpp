#include "mechanics/fire.hpp"

#include "mechanics/casualties.hpp"

namespace galloper {
namespace {

Fired resolve(Battle& battle, const Volley& volley, const Shot& shot) {
    const std::vector<int>& die = battle.rules().fire.die;
    FireEffect effect = effect_of(battle.field(), battle.body(volley.firer), volley.caught, shot);
    const Roll roll = battle.roll(volley.firer, Purpose::Fire, static_cast<int>(die.size()));
    const int luck = die.at(static_cast<std::size_t>(roll.value - 1));
    const Toll toll = reckon_toll(battle, divide_rounded(effect.hundredths * luck, 100), volley.target,
                                  volley.firer, Purpose::Hit, 0);
    return {volley.firer, volley.target, shot.range, std::move(effect.adjustments), roll, luck, toll};
}

}  // namespace

void fire_all(Battle& battle, const std::vector<Volley>& volleys) {
    std::vector<Blow> blows;
    for (const Volley& volley : volleys) {
        if (!volley.shot || !on_table(battle.unit(volley.target))) {
            battle.record(Fired{volley.firer, volley.target});
            continue;
        }
        Fired fired = resolve(battle, volley, *volley.shot);
        blows.push_back({volley.target, fired.toll.losses, battle.troops()[volley.firer].centre()});
        battle.world().fired.insert(volley.firer);
        battle.record(std::move(fired));
    }
    inflict(battle, blows);
}

}  // namespace galloper
