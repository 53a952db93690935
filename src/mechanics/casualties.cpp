#include "mechanics/casualties.hpp"

#include "drill/stands.hpp"
#include "mechanics/supports.hpp"

namespace galloper {
namespace {

constexpr std::int64_t fractions_matter_below = 5;

// Those that fall on a stand of their own come first, while the stands are still as they were counted.
int take_blows(Unit& unit, const std::vector<Blow>& blows) {
    int aimed = 0;
    int rest = 0;
    for (const Blow& blow : blows) {
        const int taken = blow.stand ? std::min(blow.losses, unit.stands.at(*blow.stand)) : 0;
        if (blow.stand) unit.stands[*blow.stand] -= taken;
        aimed += taken;
        rest += blow.stand ? 0 : blow.losses;
    }
    unit.has_elite = unit.has_elite && unit.stands.front() > 0;
    std::erase(unit.stands, 0);
    unit.doings.losses += aimed;
    return aimed + take_losses(unit, rest);
}

void scale_down(const std::vector<Toll*>& tolls, std::int64_t excess) {
    std::int64_t left = 0;
    for (const Toll* toll : tolls) left += toll->losses;
    for (Toll* toll : tolls) {
        const std::int64_t share = left > 0 ? divide_rounded(excess * toll->losses, left) : 0;
        left -= toll->losses;
        excess -= share;
        toll->losses -= static_cast<int>(share);
    }
}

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

void inflict(Battle& battle, std::vector<Blow> blows, const Tolls& tolls) {
    pass_to_supports(battle, blows);
    std::map<UnitId, std::vector<Blow>> by_victim;
    for (const Blow& blow : blows) {
        by_victim[blow.victim].push_back(blow);
        Ordeal& ordeal = battle.ordeals()[blow.victim];
        ordeal.threats.push_back(blow.from);
        if (!ordeal.attacker && blow.losses > 0) ordeal.attacker = blow.by;
    }
    for (const auto& [id, own] : by_victim) {
        Unit& unit = battle.unit(id);
        const int stands = count_stands(unit);
        const int taken = take_blows(unit, own);
        std::int64_t excess = -taken;
        for (const Blow& blow : own) excess += blow.losses;
        if (excess > 0) scale_down(tolls.at(id), excess);
        battle.ordeals()[id].losses += taken;
        battle.ordeals()[id].lost_a_stand |= count_stands(unit) < stands;
        lower_morale(
            unit, static_cast<int>(divide_rounded(std::int64_t{taken} * 10 * battle.rules().morale.per_tenth_lost,
                                                  unit.full_strength)));
        if (!remove_if_spent(battle, id, Fate::Destroyed)) battle.place(id, unit.pose);
    }
}

bool remove_if_spent(Battle& battle, UnitId id, Fate fate, int stragglers) {
    const Unit& unit = battle.unit(id);
    if (losses_to_destroy(unit, battle.rules().stands.last_is_removed) > 0) return false;
    battle.remove(id, strength(unit) > 0 && fate == Fate::Destroyed ? Fate::LastStand : fate, stragglers);
    return true;
}

void lower_morale(Unit& unit, int by) {
    unit.morale = std::max(unit.morale - by, 0);
}

}  // namespace galloper
