#include "mechanics/morale_clock.hpp"

#include "mechanics/commanders.hpp"
#include "view/losses.hpp"
#include "world/knowledge.hpp"

namespace galloper {
namespace {

// What a turn has cost one side.
struct Bill {
    std::int64_t losses = 0;
    int units = 0;
    bool commander = false;

    // A rank is a rank. Elsewhere a gun and a man are not alike.
    void add(const TroopType& type, int lost) {
        if (type.arm != Arm::Commander) losses += std::int64_t{lost} * (type.per_stand > 0 ? 1 : type.men_each);
    }

    void add(const World& world, const Unit& unit, int lost) {
        add(*unit.type, lost);
        if (lost == 0 || !is_out(unit) || unit.presence == Presence::Exited) return;
        units += unit.full_stands > 1 ? 1 : 0;
        commander = commander || (is_commander(unit) && leads_army(world, unit));
    }
};

PerSide<Bill> true_bills(const World& world) {
    PerSide<Bill> bills;
    for (const Unit& unit : world.units) bills[unit.side].add(world, unit, unit.doings.losses);
    return bills;
}

// The player knows their own losses, and of everyone else's what they have been told.
PerSide<Bill> bills_known_to(const World& world, PlayerId player) {
    const Knowledge& knowledge = world.players[player].knowledge;
    const Side side = world.setting->players[player].side;
    std::map<Party, int> told = losses_in(knowledge.events);
    for (const Sighting& removal : knowledge.events) {
        if (removal.kind != Happening::Removal) continue;
        const Party& party = removal.unit;
        const Unit* ally = party.unit ? &as_known(world, player, knowledge.friends[*party.unit]) : nullptr;
        if (ally != nullptr && is_commander(*ally)) told[party] = 1;
        if (removal.outcome == word(Fate::Fled))
            told[party] += ally != nullptr ? strength(*ally) : knowledge.contacts[party.contact.value()].strength;
    }
    PerSide<Bill> bills;
    for (const FriendId id : knowledge.friends.ids()) {
        const Unit& unit = as_known(world, player, knowledge.friends[id]);
        bills[side].add(world, unit, unit.seen ? told[{.unit = id}] : unit.doings.losses);
    }
    for (const ContactId id : knowledge.contacts.ids())
        bills[enemy_of(side)].add(presumed_type(world.rules(), knowledge.contacts[id]), told[{.contact = id}]);
    return bills;
}

// Only the whole army's clock can run out.
void turn_clock(Battle& battle, ArmyState& army, const PerSide<Bill>& bills, std::optional<PlayerId> player) {
    const MoraleClock& rules = battle.rules().clock.value();
    const int least = player ? 1 : 0;
    const auto drop = [&](Reckoning why, int by) {
        if (by == 0 || army.clock <= least) return;
        army.clock = std::max(army.clock.value() - by, least);
        if (army.clock == 0) army.spirit = Spirit::Broken;
        battle.record(Reckoned{.side = army.side, .reckoning = why, .number = *army.clock, .player = player});
    };
    const Bill& own = bills[army.side];
    const std::int64_t enemy_losses = bills[enemy_of(army.side)].losses;
    army.moves_made = 0;
    if (own.losses > 0 && own.losses >= enemy_losses)
        drop(own.losses == enemy_losses ? Reckoning::DrawsTurn : Reckoning::LosesTurn, rules.turn_lost);
    drop(Reckoning::LosesUnits, rules.unit_lost * own.units);
    if (own.commander) drop(Reckoning::LosesCommander, rules.commander_lost);
}

}  // namespace

void turn_clocks(Battle& battle) {
    if (!battle.rules().clock) return;
    World& world = battle.world();
    const PerSide<Bill> bills = true_bills(world);
    for (const Side side : both_sides) turn_clock(battle, world.armies[side], bills, std::nullopt);
    for (const PlayerId player : world.players.ids()) {
        if (std::optional<ArmyState>& own = world.players[player].knowledge.army)
            turn_clock(battle, *own, bills_known_to(world, player), player);
    }
}

void derive_morale(World& world) {
    const std::optional<DerivedMorale>& rules = world.rules().derived_morale;
    if (!rules) return;
    for (Unit& unit : world.units) {
        if (!is_troops(unit)) continue;
        const int from_clock = army_of(world, player_of(world, unit)).clock.value_or(0) * rules->from_clock;
        unit.full_morale = 100;
        unit.morale = std::min(
            static_cast<int>(std::int64_t{rules->from_strength} * strength(unit) / unit.full_strength) + from_clock,
            100);
    }
}

}  // namespace galloper
