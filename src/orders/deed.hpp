#pragma once

#include <tl/expected.hpp>

#include "drill/course.hpp"
#include "orders/orders.hpp"
#include "orders/outlook.hpp"

namespace galloper {

// An action made definite: this formation, this course, this target.
struct Deed {
    std::vector<Verb> verbs;
    const Formation* forms = nullptr;
    std::optional<Course> course;
    std::optional<ContactId> target;
    std::string joins;
    std::string memo;          // the line whose `via` places this course may pass
    std::vector<Length> vias;  // how far along it each is

    [[nodiscard]] bool does(Verb verb) const { return std::ranges::find(verbs, verb) != verbs.end(); }
    [[nodiscard]] bool attacks() const { return does(Verb::Fire) || does(Verb::Charge); }
    [[nodiscard]] bool keeps_still() const {
        return does(Verb::Hold) || does(Verb::HoldFire) || does(Verb::LieDown);
    }

    // A chain goes on the Situation Chart by its first step.
    [[nodiscard]] Stance stance() const { return stance_of(verbs.front()); }
};

// As it is said across the table: `form line and fire`, with no target or destination.
std::string action_text(const Deed& deed);

// The unit as the deed will leave it, if nobody interferes.
Body body_after(Body body, const Deed& deed);

// Why a line is struck out, in words that follow "passed over because".
using Reason = std::string_view;

template <class T>
using Possible = tl::expected<T, Reason>;

// A unit about to carry out a line.
struct Actor {
    const Outlook& outlook;
    FriendId id;
    const Cited& cited;
    std::optional<ContactId> enemy;   // whom it faces, shuns or takes cover from
    std::optional<ContactId> target;  // whom it attacks

    [[nodiscard]] const Unit& unit() const { return outlook.view().units[id]; }
};

// Whether fire is possible is left to the reading, since it depends on what the target declares.
Possible<Deed> plan_deed(const Actor& actor);

}  // namespace galloper
