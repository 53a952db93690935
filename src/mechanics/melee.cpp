#include "mechanics/melee.hpp"

#include "drill/shot.hpp"
#include "mechanics/casualties.hpp"
#include "mechanics/commanders.hpp"

namespace galloper {
namespace {

struct Fighter {
    Body body;
    Roll roll;
    std::vector<UnitId> opponents;  // in order of lot
    int men = 0;                    // as its enemy sees them, so that losses betray no more than the eye does
};

class Round {
public:
    explicit Round(Battle& battle) : battle_(battle), rules_(battle.rules().melee) {
        for (const Melee& melee : battle.world().melees) {
            fighters_[melee.attacker].opponents.push_back(melee.defender);
            fighters_[melee.defender].opponents.push_back(melee.attacker);
        }
        for (auto& [id, fighter] : fighters_) {
            fighter.body = battle.body(id);
            fighter.roll = battle.roll(id, Purpose::Melee, rules_.die);
            fighter.opponents = battle.by_lot(fighter.opponents);
            fighter.men =
                apparent_strength(*fighter.body.type, fighter.body.strength) * fighter.body.type->men_each;
        }
    }

    void fight() {
        std::vector<Fought> sides;
        for (Melee& melee : battle_.world().melees) {
            const Traits attacker = traits(melee, melee.attacker, melee.defender);
            const Traits defender = traits(melee, melee.defender, melee.attacker);
            Fought attack = score(melee.attacker, melee.defender, attacker, defender);
            Fought defence = score(melee.defender, melee.attacker, defender, attacker);
            attack.result = result_of(attack.score - defence.score);
            defence.result = result_of(defence.score - attack.score);
            sides.insert(sides.end(), {attack, defence});
            melee.first_round = false;
        }
        // In order of lot, so that a case's list of rolls falls the same way whatever the order of its units.
        battle_.sort_fairly(sides, &Fought::enemy, [](const Fought& side) { return side.unit; });
        std::vector<Blow> blows;
        for (Fought& side : sides) {
            side.toll = toll_of(side);
            blows.push_back({side.unit, side.toll.losses, threat_to(side.unit, side.enemy)});
            note(side);
            battle_.record(std::move(side));
        }
        inflict(battle_, blows);
    }

private:
    Traits traits(const Melee& melee, UnitId id, UnitId enemy_id) {
        const Fighter& own = fighters_[id];
        const Fighter& enemy = fighters_[enemy_id];
        const Ground& ground = battle_.field().ground();
        const bool defends = id == melee.defender && !melee.both_charged;
        const bool covered = defends && !melee.in_the_open;
        Flags<Circumstance> circumstances = exposure(defends ? melee.aspect : Aspect::Front);
        if (melee.first_round && !defends) circumstances.add(Circumstance::Charging);
        if (ground.height_at(own.body.centre()) > ground.height_at(enemy.body.centre()))
            circumstances.add(Circumstance::Uphill);
        if (std::int64_t{enemy.men} * 100 >= std::int64_t{own.men} * rules_.outnumbered_at)
            circumstances.add(Circumstance::Outnumbered);
        if (enemy.opponents.size() > own.opponents.size()) circumstances.add(Circumstance::Supported);
        Traits traits =
            traits_of(battle_.field(), own.body,
                      covered ? cover_from(battle_.field(), own.body.footprint, enemy.body.centre()) : Cover::Open);
        add_circumstances(traits, circumstances);
        add_circumstances(traits, leadership(battle_, id));
        return traits;
    }

    Fought score(UnitId id, UnitId enemy, const Traits& own, const Traits& theirs) {
        const int morale = battle_.unit(id).morale;
        Adjustments adjustments = applicable(rules_.modifiers, own, theirs);
        adjustments.insert(adjustments.begin(),
                           {"morale " + std::to_string(morale), morale / rules_.morale_per_point});
        const int score = fighters_[id].roll.value + total(adjustments);
        return {id, enemy, fighters_[id].roll, std::move(adjustments), score};
    }

    // Square on to the edge that they share. The enemy's centre is so near that it may lie well to one side.
    Point threat_to(UnitId id, UnitId enemy) {
        const bool charged = std::ranges::any_of(battle_.world().melees, [&](const Melee& melee) {
            return melee.attacker == id && melee.defender == enemy;
        });
        const Bearing way =
            charged ? fighters_[id].body.pose().facing : fighters_[enemy].body.pose().facing.reversed();
        return step(fighters_[id].body.centre(), way, 10_in);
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

    void note(const Fought& side) {
        Ordeal& ordeal = battle_.ordeals()[side.unit];
        ordeal.melee = std::max(ordeal.melee.value_or(MeleeResult::Won), side.result);
        const auto restless = [&](UnitId id) { return rules_.breaks_off.has(fighters_[id].body.type->arm); };
        ordeal.breaks_off = ordeal.breaks_off ||
                            (side.result == MeleeResult::Drawn && restless(side.unit) && !restless(side.enemy));
    }

    Battle& battle_;
    const MeleeRules& rules_;
    std::map<UnitId, Fighter> fighters_;
};

}  // namespace

void fight_melees(Battle& battle) {
    Round(battle).fight();
}

}  // namespace galloper
