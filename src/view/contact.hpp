#pragma once

#include <string>

#include "drill/body.hpp"

namespace galloper {

enum class Trace : std::uint8_t { InSight, LastSeen, Destroyed, Fled, Left, Lifted, Stale, Rejoined };

template <>
struct Words<Trace> {
    static constexpr std::array list{"in sight", "last seen", "destroyed", "fled",
                                     "left",     "lifted",    "stale",     "rejoined"};
};

// An enemy as it was when last seen.
struct Contact {
    std::string name;                 // empty until it has been near enough to learn
    const TroopType* type = nullptr;  // learned with the name
    Arm arm = Arm::Infantry;
    const Formation* formation = nullptr;
    Pose pose;
    std::optional<Point> was;  // where it was first seen in that turn
    Size size;
    int strength = 0;  // rounded
    Statuses status;
    Trace trace = Trace::InSight;
    int turn = 0;
    std::string phase;
    std::string serial;        // for a march block, a letter of the viewer's own
    std::optional<Side> side;  // given only to a spectator, who has no enemy
    std::vector<int> stands;   // where each stand shows
};

inline bool is_gone(const Contact& contact) {
    return contact.trace != Trace::InSight && contact.trace != Trace::LastSeen;
}

std::string label_of(ContactId id);  // E1

// E1 (10th Infantry), or just E1.
std::string contact_text(ContactId id, const Contact& contact);

const TroopType& presumed_type(const RuleBook& rules, const Contact& contact);
Body body_of(const RuleBook& rules, const Contact& contact);

}  // namespace galloper
