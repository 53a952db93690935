#pragma once

#include <functional>
#include <map>
#include <utility>

#include "ground/crowd.hpp"
#include "orders/conditions.hpp"
#include "world/events.hpp"

namespace galloper {

// What one unit has been through in this phase.
struct Ordeal {
    int losses = 0;
    bool lost_a_stand = false;
    std::vector<Point> threats;
    std::optional<MeleeResult> melee;  // the worst of its fights
    bool breaks_off = false;
    std::optional<UnitId> attacker;  // the first to hit it
    bool spared = false;             // a hit has disordered it, in place of a test
    bool upset = false;              // by friends, which happens once in a phase
};

// A friend that a retreat has gone through.
struct Upset {
    UnitId unit;
    Bearing way;
    bool by_rout = false;
    bool tests = false;  // in place of being disordered or carried away
};

// The world during one phase, with the dice, and a record of what happens.
class Battle {
public:
    Battle(World& world, Dice& dice, std::string_view phase);

    [[nodiscard]] World& world() const { return *world_; }
    [[nodiscard]] const Field& field() const { return world_->field(); }
    [[nodiscard]] const RuleBook& rules() const { return world_->rules(); }
    [[nodiscard]] const std::string& phase() const { return phase_; }
    [[nodiscard]] Unit& unit(UnitId id) const { return world_->units[id]; }
    [[nodiscard]] Body body(UnitId id) const { return body_of(unit(id)); }
    [[nodiscard]] bool enemies(UnitId a, UnitId b) const { return unit(a).side != unit(b).side; }

    // Commanders stand in nobody's way and march blocks never fight, so each is a crowd of its own.
    [[nodiscard]] const Crowd<UnitId>& troops() const { return troops_; }
    [[nodiscard]] const Crowd<UnitId>& commanders() const { return commanders_; }

    [[nodiscard]] const Crowd<UnitId>& blocks() const { return blocks_; }

    void place(UnitId id, Pose pose);
    void lift(UnitId id);  // out of the crowd, until it is placed again
    void remove(UnitId id, Fate fate,
                int stragglers = 0);  // with any that it has just lost, and that are not yet on record
    void leave_melees(UnitId id);

    Roll roll(UnitId id, Purpose purpose, int index = 0);
    Roll next_roll(UnitId id, Purpose purpose);  // one more of a handful
    Roll roll_for(const Roller& roller, const std::string& name, Purpose purpose, int index = 0);
    [[nodiscard]] Roller roller_of(UnitId id) const { return {unit(id).side, unit(id).player}; }

    // Who rolls for a whole army: its only player, or else the side.
    [[nodiscard]] Roller roller_of(Side side) const;
    [[nodiscard]] std::uint64_t lot(UnitId id) const;

    // Which of two contacts at one distance that unit takes to be the nearer.
    [[nodiscard]] Lot lot_among_contacts(UnitId id) const;

    // Equal keys are settled by lot, never by a name or a place in a file.
    template <class T, class UnitOf, class Key>
    void sort_fairly(std::vector<T>& items, UnitOf unit_of, Key key) const {
        std::ranges::sort(items, [&](const T& a, const T& b) {
            const auto order = key(a) <=> key(b);
            return std::is_neq(order) ? std::is_lt(order)
                                      : lot(std::invoke(unit_of, a)) < lot(std::invoke(unit_of, b));
        });
    }
    [[nodiscard]] std::vector<UnitId> by_lot(std::vector<UnitId> ids) const;

    void record(Event event) { events_.push_back(std::move(event)); }
    void record(UnitId id, Recovery recovery) { record(Rallied{id, recovery, std::nullopt, unit(id).morale}); }
    [[nodiscard]] bool has_events() const { return !events_.empty(); }
    Events take_events() { return std::exchange(events_, {}); }
    std::map<UnitId, Ordeal>& ordeals() { return ordeals_; }
    std::vector<Upset>& upsets() { return upsets_; }  // that have yet to take effect

private:
    Crowd<UnitId>& crowd_for(UnitId id);

    World* world_;
    Dice* dice_;
    std::string phase_;
    Crowd<UnitId> troops_;
    Crowd<UnitId> commanders_;
    Crowd<UnitId> blocks_;
    std::map<std::pair<UnitId, Purpose>, int> thrown_;
    Events events_;
    std::map<UnitId, Ordeal> ordeals_;
    std::vector<Upset> upsets_;
    mutable Keyed<UnitId, std::optional<std::uint64_t>> lots_;
};

}  // namespace galloper
