#pragma once

// Says how far each enemy is from one unit, and what each has declared. Conditions are tested against this.

#include <functional>

#include "base/core/lists.hpp"
#include "orders/plan/planned_action.hpp"

namespace galloper::orders {

// This is further than any two points of a table are apart.
inline constexpr Length any_range = longest_table * 2;

// What an enemy has declared, as the listener's player understands it.
struct HeardDeclaration {
    const PlannedAction* planned = nullptr;
    std::optional<FriendId> target;
};

// Looks up an enemy's declaration. Nothing is heard from an enemy that holds, or that the unit does not interact
// with.
using DeclarationLookup = std::function<std::optional<HeardDeclaration>(ContactId)>;

inline std::optional<HeardDeclaration> silence(ContactId /*enemy*/) {
    return std::nullopt;
}

// Settles which of two enemies at one distance is the nearer.
using TieBreaker = std::function<std::uint64_t(ContactId)>;

// Where there are no dice, as in a forecast, the enemy with the lower label is taken as the nearer.
inline std::uint64_t by_label(ContactId id) {
    return id.index;
}

struct NearbyEnemy {
    ContactId id;
    Length gap;
    bool matters = false;  // Either of the two could shoot or touch the other in one whole turn.
};

class Surroundings {
public:
    Surroundings(const IndexedView& indexed, FriendId id, std::vector<ContactId> interacting, TieBreaker lot);

    [[nodiscard]] const IndexedView& indexed() const { return *indexed_; }
    [[nodiscard]] FriendId id() const { return id_; }
    [[nodiscard]] const Body& body() const { return indexed_->body(id_); }
    [[nodiscard]] bool interacts(ContactId id) const { return contains(interacting_, id); }
    [[nodiscard]] NearbyEnemy measure(ContactId id) const;

    // Lists the enemies, nearest first. The list has all that matter and all within the range, and may have more.
    [[nodiscard]] const std::vector<NearbyEnemy>& enemies(Length range = {}) const;

    [[nodiscard]] std::optional<ContactId> nearest() const;

private:
    const IndexedView* indexed_;
    FriendId id_;
    std::vector<ContactId> interacting_;
    TieBreaker lot_;
    Length turn_reach_;
    mutable std::map<Length, std::vector<NearbyEnemy>> by_range_;
};

}  // namespace galloper::orders
