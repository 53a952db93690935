#include "mechanics/casualties.hpp"

namespace galloper {
namespace {

constexpr std::int64_t fractions_matter_below = 5;

}  // namespace

Toll reckon_toll(Battle& battle, std::int64_t hundredths, UnitId victim, UnitId roller, Purpose purpose,
                 int index) {
    const Unit& unit = battle.unit(victim);
    const std::int64_t points = divide_rounded(hundredths, unit.type->men_each);
    std::int64_t losses = divide_rounded(points, 100);
    Toll toll;
    if (points / 100 < fractions_matter_below && points % 100 != 0) {
        const Roll roll = battle.roll(roller, purpose, index);
        toll = {0, roll, static_cast<int>(points % 100)};
        losses = points / 100 + (roll.value <= toll.odds ? 1 : 0);
    }
    toll.losses = static_cast<int>(std::min<std::int64_t>(losses, strength(unit)));
    return toll;
}

void inflict(Battle& battle, const std::vector<Blow>& blows) {
    std::map<UnitId, int> totals;
    for (const Blow& blow : blows) {
        totals[blow.victim] += blow.losses;
        Ordeal& ordeal = battle.ordeals()[blow.victim];
        ordeal.threats.push_back(blow.from);
        if (!ordeal.attacker && blow.losses > 0) ordeal.attacker = blow.by;
    }
    for (const auto& [id, losses] : totals) {
        Unit& unit = battle.unit(id);
        const int taken = take_losses(unit, losses);
        battle.ordeals()[id].losses += taken;
        lower_morale(
            unit, static_cast<int>(divide_rounded(std::int64_t{taken} * 10 * battle.rules().morale.per_tenth_lost,
                                                  unit.full_strength)));
        if (strength(unit) == 0) {
            battle.remove(id, Fate::Destroyed);
        } else {
            battle.place(id, unit.pose);
        }
    }
}

void lower_morale(Unit& unit, int by) {
    unit.morale = std::max(unit.morale - by, 0);
}

}  // namespace galloper
