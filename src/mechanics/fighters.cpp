#include "mechanics/fighters.hpp"

#include "drill/shot.hpp"
#include "mechanics/commanders.hpp"
#include "world/knowledge.hpp"

namespace galloper {
namespace {

bool has_guns_in_support(const Battle& battle, UnitId id) {
    const std::optional<StandMelee>& rules = battle.rules().stand_melee;
    const auto supports = [&](UnitId other) {
        return other != id && !battle.enemies(id, other) && !battle.unit(other).status.has(Status::InMelee) &&
               names_these(rules.value().guns, traits_of(battle.field(), battle.body(other)));
    };
    return rules && std::ranges::any_of(battle.troops().within(rules->guns_within, battle.troops()[id]), supports);
}

}  // namespace

Fighters::Fighters(const Battle& battle, std::vector<Melee> melees) : battle_(battle), melees_(std::move(melees)) {
    for (const Melee& melee : melees_) {
        fighters_[melee.attacker].opponents.push_back(melee.defender);
        fighters_[melee.defender].opponents.push_back(melee.attacker);
    }
    for (auto& [id, fighter] : fighters_) {
        fighter.body = battle.body(id);
        fighter.opponents = battle.by_lot(fighter.opponents);
        fighter.men = apparent_strength(*fighter.body.type, fighter.body.strength) * fighter.body.type->men_each;
    }
}

Traits Fighters::traits(const Melee& melee, UnitId id) const {
    const Fighter& own = fighters_.at(id);
    const Fighter& enemy = fighters_.at(id == melee.attacker ? melee.defender : melee.attacker);
    const Field& field = battle_.field();
    const bool defends = id == melee.defender && !melee.both_charged;
    const bool covered = defends && !melee.in_the_open;
    Flags<Circumstance> circumstances = exposure(defends ? melee.aspect : Aspect::Front);
    if (melee.first_round && !defends) circumstances.add(Circumstance::Charging);
    if (field.ground().is_above(own.body.centre(), enemy.body.centre())) circumstances.add(Circumstance::Uphill);
    if (std::int64_t{enemy.men} * 100 >= std::int64_t{own.men} * battle_.rules().melee.outnumbered_at)
        circumstances.add(Circumstance::Outnumbered);
    if (enemy.opponents.size() > own.opponents.size()) circumstances.add(Circumstance::Supported);
    if (is_heavier(own.body, enemy.body)) circumstances.add(Circumstance::Heavier);
    if (battle_.unit(id).morale > battle_.unit(id == melee.attacker ? melee.defender : melee.attacker).morale)
        circumstances.add(Circumstance::Steadier);
    if (has_guns_in_support(battle_, id)) circumstances.add(Circumstance::WithGuns);
    Traits traits = traits_of(field, own.body,
                              covered ? cover_from(field, own.body.footprint, enemy.body.centre()) : Cover::Open);
    add_circumstances(traits, circumstances);
    add_circumstances(traits, leadership(battle_, id));
    if (const std::optional<int> clock =
            army_of(battle_.world(), player_of(battle_.world(), battle_.unit(id))).clock)
        std::ranges::copy(clock_traits(*clock), std::back_inserter(traits));
    return traits;
}

// Square on to the edge that they share. The enemy's centre is so near that it may lie well to one side.
Point Fighters::threat_to(UnitId id, UnitId enemy) const {
    const bool charged = std::ranges::any_of(
        melees_, [&](const Melee& melee) { return melee.attacker == id && melee.defender == enemy; });
    const Body& own = fighters_.at(id).body;
    return step(own.centre(), charged ? own.pose().facing : fighters_.at(enemy).body.pose().facing.reversed(),
                10_in);
}

}  // namespace galloper
