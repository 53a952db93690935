#pragma once

#include <functional>

#include "core/lists.hpp"
#include "orders/deed.hpp"

namespace galloper {

// What an enemy has declared, as the listener's player understands it.
struct Heard {
    const Deed* deed = nullptr;
    std::optional<FriendId> target;
};

// Nothing is heard from an enemy that holds, or that the unit does not interact with.
using Hearing = std::function<std::optional<Heard>(ContactId)>;

inline std::optional<Heard> silence(ContactId /*enemy*/) {
    return std::nullopt;
}

// Settles which of two enemies at one distance is the nearer.
using Lot = std::function<std::uint64_t(ContactId)>;

// With no dice to hand, the lower label is taken as the nearer.
inline std::uint64_t by_label(ContactId id) {
    return id.index;
}

struct Sighted {
    ContactId id;
    Length gap;
    bool matters = false;  // either could shoot or touch the other in one whole turn
};

// The enemy from where one unit stands.
class Surroundings {
public:
    Surroundings(const Outlook& outlook, FriendId id, std::vector<ContactId> interacting, Lot lot);

    [[nodiscard]] const Outlook& outlook() const { return *outlook_; }
    [[nodiscard]] FriendId id() const { return id_; }
    [[nodiscard]] const Body& body() const { return outlook_->body(id_); }
    [[nodiscard]] bool interacts(ContactId id) const { return contains(interacting_, id); }
    [[nodiscard]] Sighted measure(ContactId id) const;

    // Nearest first: all that matter, and at least all within the range.
    [[nodiscard]] const std::vector<Sighted>& enemies(Length range = {}) const;

    [[nodiscard]] std::optional<ContactId> nearest() const;

private:
    const Outlook* outlook_;
    FriendId id_;
    std::vector<ContactId> interacting_;
    Lot lot_;
    mutable std::map<Length, std::vector<Sighted>> by_range_;
};

// How far out a line has to look for the enemy that it is about.
Length range_asked(const Stage& stage);

// Whether the line asks about, or acts on, an enemy that it does not name.
bool seeks_enemy(const Stage& stage);

// With no hearing, it says whether the condition could hold, whatever the enemy may declare.
bool condition_holds(const Surroundings& around, const Stage& stage, const std::optional<Sighted>& enemy,
                     const Hearing* hearing);

}  // namespace galloper
