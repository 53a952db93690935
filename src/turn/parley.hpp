#pragma once

#include <deque>

#include "fog/allies.hpp"
#include "mechanics/battle.hpp"
#include "orders/reading.hpp"

namespace galloper {

// One player's view for the phase, with the keys between it and the world.
struct Desk {
    Desk(const World& world, PlayerId player);
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    ~Desk() = default;

    View view;
    Outlook outlook;
    Places places;
    Keyed<ContactId, UnitId> identities;
    std::map<UnitId, ContactId> in_sight;
};

// A checked unit, as it takes part in the declarations.
struct Voice {
    UnitId unit;
    const Desk* desk = nullptr;
    std::vector<Voice*> foes;  // those that it interacts with, nearest first
    Length nearest_foe;
    std::optional<Reading> reading;
    const Choice* bound = nullptr;
    // From a dialogue.
    std::vector<const Response*> responses;  // that Blue's first lines are
    bool wrote_options = false;              // which are all of Red's lines but the last
    std::optional<std::size_t> pick;
    bool has_heard_answers = false;

    [[nodiscard]] FriendId place() const { return desk->places[unit].value(); }
    Reading& read() { return reading.value(); }
    // Blue has answered in a dialogue, or Red has picked on the strength of what it would answer.
    [[nodiscard]] bool is_pledged() const;
    [[nodiscard]] std::optional<UnitId> target_of(const Choice& choice) const;
};

// The checked units, looked at, gathered and paired.
class Parley {
public:
    Parley(const Battle& battle, const Keyed<PlayerId, Orders>& orders, std::size_t phase,
           const std::vector<UnitId>& checked);

    std::deque<Voice>& voices() { return voices_; }

    // What the listener hears, if `says` gives each foe's choice or none for one that holds.
    [[nodiscard]] Hearing hearing(const Voice& listener, std::function<const Choice*(Voice&)> says) const;

private:
    void pair(const Battle& battle);

    std::map<std::string, Desk> desks_;
    std::deque<Voice> voices_;
    Keyed<UnitId, Voice*> by_unit_;
};

}  // namespace galloper
