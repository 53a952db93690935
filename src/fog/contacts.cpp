#include "fog/contacts.hpp"

#include "world/events.hpp"

namespace galloper {
namespace {

void refresh(Contact& contact, const Unit& unit, Glimpse glimpse) {
    if (glimpse == Glimpse::Recognised) {
        contact.name = unit.name;
        contact.type = unit.type;
    }
    contact.arm = unit.type->arm;
    contact.formation = unit.formation;
    contact.pose = unit.pose;
    contact.size = size_of(*unit.type, *unit.formation, strength(unit));
    contact.strength = apparent_strength(*unit.type, strength(unit));
    contact.status = unit.status;
    contact.trace = Trace::InSight;
}

// Those first seen at one moment are numbered from west to east, which owes nothing to the enemy's roster.
void number_newcomers(const World& world, Side side, const Keyed<UnitId, Glimpse>& glimpses, Knowledge& knowledge) {
    Keyed<UnitId, char> known(world.units.size());
    for (const UnitId id : knowledge.identities) known[id] = 1;
    std::vector<UnitId> newcomers = world.units.ids();
    std::erase_if(newcomers, [&](UnitId id) {
        return world.units[id].side == side || known[id] != 0 || glimpses[id] == Glimpse::Hidden;
    });
    std::ranges::sort(newcomers, {},
                      [&](UnitId id) { return std::pair(world.units[id].pose.at, world.units[id].type->arm); });
    for (const UnitId id : newcomers) {
        knowledge.identities.add(id);
        knowledge.contacts.add({.trace = Trace::LastSeen});
    }
}

std::vector<Claimant> known_claimants(const World& world, Side side, const Knowledge& knowledge) {
    std::vector<Claimant> claimants;
    for (const Unit& unit : world.units) {
        if (unit.side == side && on_table(unit) && can_claim(unit.type->arm, unit.status))
            claimants.push_back({side, footprint_of(unit)});
    }
    for (const Contact& contact : knowledge.contacts) {
        if (contact.trace == Trace::InSight && can_claim(contact.arm, contact.status))
            claimants.push_back({enemy_of(side), {contact.pose, contact.size}});
    }
    return claimants;
}

}  // namespace

std::vector<Sighting> update_contacts(World& world, PlayerId player, const Keyed<UnitId, Glimpse>& glimpses,
                                      std::string_view phase) {
    Knowledge& knowledge = world.players[player].knowledge;
    number_newcomers(world, world.setting->players[player].side, glimpses, knowledge);
    std::vector<Sighting> news;
    for (const ContactId id : knowledge.contacts.ids()) {
        Contact& contact = knowledge.contacts[id];
        const Unit& unit = world.units[knowledge.identities[id]];
        const Glimpse glimpse = glimpses[knowledge.identities[id]];
        const bool was_in_sight = contact.trace == Trace::InSight;
        if (glimpse == Glimpse::Hidden && !was_in_sight) continue;
        if (glimpse != Glimpse::Hidden && (contact.turn != world.turn || !contact.was)) contact.was = unit.pose.at;
        contact.turn = world.turn;
        contact.phase = phase;
        if (glimpse != Glimpse::Hidden) {
            refresh(contact, unit, glimpse);
            if (!was_in_sight)
                news.push_back({.kind = Happening::Sighted,
                                .unit = {.contact = id},
                                .formation = unit.formation->name,
                                .to = unit.pose.at});
        } else if (on_table(unit)) {
            contact.trace = Trace::LastSeen;
            news.push_back({.kind = Happening::LostSight, .unit = {.contact = id}, .from = contact.pose.at});
        } else {
            contact.trace = unit.presence == Presence::Fled     ? Trace::Fled
                            : unit.presence == Presence::Exited ? Trace::Left
                                                                : Trace::Destroyed;
        }
    }
    return news;
}

Keyed<ContactId, Contact> contacts_for_all(const World& world) {
    Keyed<ContactId, Contact> contacts;
    for (const Unit& unit : world.units) {
        if (!on_table(unit)) continue;
        contacts.add({.turn = world.turn, .phase = std::string(turn_end), .side = unit.side});
        refresh(contacts.back(), unit, Glimpse::Recognised);
    }
    std::ranges::sort(contacts, {}, [](const Contact& contact) { return std::tie(contact.side, contact.name); });
    return contacts;
}

std::vector<Sighting> update_objectives(World& world, PlayerId player) {
    const Setting& setting = *world.setting;
    Knowledge& knowledge = world.players[player].knowledge;
    const Holders before = knowledge.holders;
    knowledge.holders =
        holders_after(setting, before, known_claimants(world, setting.players[player].side, knowledge));
    std::vector<Sighting> news;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const std::optional<Side> holder = knowledge.holders[i];
        if (holder && holder != before[i])
            news.push_back({.kind = Happening::Objective,
                            .outcome = setting.sides[*holder],
                            .place = setting.objectives[i].name});
    }
    return news;
}

}  // namespace galloper
