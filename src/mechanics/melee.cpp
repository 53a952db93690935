#include "mechanics/melee.hpp"

#include "mechanics/casualties.hpp"
#include "mechanics/hit_dice.hpp"
#include "mechanics/stand_melee.hpp"

namespace galloper {
namespace {

// Each unit rolls one die, and sets it against each of its opponents.
class OpposedRoll {
public:
    OpposedRoll(Battle& battle, const Fighters& fighters)
        : battle_(battle), rules_(battle.rules().melee), fighters_(fighters) {
        for (const auto& [id, fighter] : fighters.all()) rolls_[id] = battle.roll(id, Purpose::Melee);
    }

    std::vector<Fought> fight() {
        std::vector<Fought> sides;
        for (const Melee& melee : fighters_.melees()) {
            const Traits attacker = fighters_.traits(melee, melee.attacker);
            const Traits defender = fighters_.traits(melee, melee.defender);
            Fought attack = score(melee.attacker, melee.defender, attacker, defender);
            Fought defence = score(melee.defender, melee.attacker, defender, attacker);
            attack.result = result_of(attack.score - defence.score);
            defence.result = result_of(defence.score - attack.score);
            sides.insert(sides.end(), {attack, defence});
        }
        // In order of lot, so that a case's list of rolls falls the same way whatever the order of its units.
        battle_.sort_fairly(sides, &Fought::enemy, [](const Fought& side) { return side.unit; });
        for (Fought& side : sides) side.toll = toll_of(side);
        return sides;
    }

private:
    Fought score(UnitId id, UnitId enemy, const Traits& own, const Traits& theirs) {
        const int morale = battle_.unit(id).morale;
        Adjustments adjustments = applicable(rules_.modifiers, own, theirs);
        adjustments.insert(adjustments.begin(),
                           {"morale " + std::to_string(morale), morale / rules_.morale_per_point});
        const int score = rolls_[id].value + total(adjustments);
        return {id, enemy, rolls_[id], std::move(adjustments), score};
    }

    [[nodiscard]] MeleeResult result_of(int margin) const {
        if (margin <= -rules_.routed_by) return MeleeResult::Routed;
        if (margin <= -rules_.beaten_by) return MeleeResult::Beaten;
        return margin >= rules_.beaten_by ? MeleeResult::Won : MeleeResult::Drawn;
    }

    // An enemy shares its men among its opponents, and no more than two of them can get at each man.
    Toll toll_of(const Fought& side) {
        const Fighter& own = fighters_[side.unit];
        const Fighter& enemy = fighters_[side.enemy];
        const std::int64_t percent = rules_.losses.at(side.result);
        const std::int64_t hundredths =
            std::min(enemy.men * percent / std::ssize(enemy.opponents), own.men * percent * 2);
        const auto index = static_cast<int>(std::ranges::find(own.opponents, side.enemy) - own.opponents.begin());
        return reckon_toll(battle_, hundredths, side.unit, side.unit, Purpose::Wound, index);
    }

    Battle& battle_;
    const MeleeRules& rules_;
    const Fighters& fighters_;
    std::map<UnitId, Roll> rolls_;
};

// Where a unit fights once a turn, one that is charged again is held until the next.
std::vector<Melee> take_melees_due(Battle& battle) {
    std::vector<Melee> due;
    for (Melee& melee : battle.world().melees) {
        const bool spent = battle.unit(melee.attacker).doings.fought || battle.unit(melee.defender).doings.fought;
        if (spent && battle.rules().once_a_turn.has(Combat::Melee)) continue;
        due.push_back(melee);
        melee.first_round = false;
    }
    return due;
}

void note(Battle& battle, const Fought& side) {
    Ordeal& ordeal = battle.ordeals()[side.unit];
    ordeal.melee = std::max(ordeal.melee.value_or(MeleeResult::Won), side.result);
    const auto restless = [&](UnitId id) { return battle.rules().melee.breaks_off.has(battle.unit(id).type->arm); };
    ordeal.breaks_off =
        ordeal.breaks_off || (side.result != MeleeResult::Won && restless(side.unit) && !restless(side.enemy));
    battle.unit(side.unit).doings.fought = true;
}

}  // namespace

void fight_melees(Battle& battle) {
    const Fighters fighters(battle, take_melees_due(battle));
    std::vector<Blow> blows;
    const RuleBook& rules = battle.rules();
    std::vector<Fought> sides = rules.stand_melee ? melee_by_stands(battle, fighters, blows)
                                : rules.hit_dice  ? melee_by_dice(battle, fighters)
                                                  : OpposedRoll(battle, fighters).fight();
    Tolls tolls;
    for (Fought& side : sides) {
        blows.push_back({side.unit, rules.stand_melee ? 0 : side.toll.losses,
                         fighters.threat_to(side.unit, side.enemy), side.enemy});
        note(battle, side);
        tolls[side.unit].push_back(&side.toll);
    }
    inflict(battle, std::move(blows), tolls);
    for (Fought& side : sides) battle.record(std::move(side));
}

}  // namespace galloper
