#pragma once

#include <map>
#include <optional>

#include "fog/allies.hpp"
#include "world/world.hpp"

namespace galloper {

// The contacts that were in sight at one moment, and under `fog: command` the allies.
using InSight = std::map<UnitId, Party>;
InSight in_sight(const Knowledge& knowledge);

// What one viewer could make out, just before some events and just after them.
class Witness {
public:
    // The umpire, to whom every unit is ours.
    explicit Witness(const World& world) : world_(world) {}
    Witness(const World& world, PlayerId player, InSight before, std::set<UnitId> unseen_ends);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Unit& unit(UnitId id) const { return world_.units[id]; }
    [[nodiscard]] bool is_umpire() const { return seat_ == nullptr; }
    [[nodiscard]] bool is(PlayerId player) const { return is_umpire() || player == player_; }
    [[nodiscard]] bool is_on(Side side) const { return is_umpire() || seat_->side == side; }
    [[nodiscard]] bool is_ours(UnitId id) const { return is_umpire() || is_privy_to(world_, player_, unit(id)); }
    [[nodiscard]] bool commands(UnitId id) const { return is_umpire() || unit(id).player == seat_->name; }

    // Under `fog: command` a player is shown only the rolls of their own dice, which are those that they can check.
    [[nodiscard]] bool is_shown(const Roll& roll) const {
        return is_umpire() || world_.setting->fog != Fog::Command || roll.player == seat_->name;
    }

    // Of a unit that is not ours.
    [[nodiscard]] bool saw(UnitId id) const { return before_.contains(id); }
    [[nodiscard]] bool sees(UnitId id) const { return after_.contains(id); }
    [[nodiscard]] bool watched(UnitId id) const { return saw(id) && sees(id); }
    [[nodiscard]] bool saw_end(UnitId id) const {
        return saw(id) && !on_table(unit(id)) && !unseen_ends_.contains(id);
    }
    [[nodiscard]] bool last_saw_at(UnitId id, Point at) const;

    // The viewer can tell how these events have left it.
    [[nodiscard]] bool has_in_view(UnitId id) const { return is_ours(id) || sees(id) || saw_end(id); }

    [[nodiscard]] Party party(std::optional<UnitId> id) const;
    [[nodiscard]] bool knows_of(UnitId id) const { return party(id) != Party{}; }

    // Where the side is split and the party is on it, whether it is the viewer's own.
    [[nodiscard]] std::optional<bool> owns(const Party& party) const;

    // An enemy's are guessed, five times as closely as its strength.
    [[nodiscard]] int losses_of(UnitId id, int losses) const;

private:
    const World& world_;
    const Seat* seat_ = nullptr;
    PlayerId player_;
    Places places_;
    InSight before_;
    InSight after_;
    std::set<UnitId> unseen_ends_;
};

}  // namespace galloper
