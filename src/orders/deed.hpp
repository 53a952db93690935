#pragma once

#include <tl/expected.hpp>

#include "drill/course.hpp"
#include "orders/orders.hpp"
#include "orders/outlook.hpp"

namespace galloper {

// What completes a step of a sequence. AfterForming is a march that a change of formation has still to follow.
enum class Finish : std::uint8_t { Never, AtOnce, OnForming, OnArrival, OnContact, AfterDistance, AfterForming };

// The step of a line that a deed serves, so that the unit can remember how far it has got.
struct Errand {
    std::string line;  // empty if there is nothing to remember
    int step = 0;
    Finish finish = Finish::Never;
    Length due;                // for AfterDistance
    int wheeled = 0;           // degrees
    std::vector<Length> vias;  // how far along the course each is
};

// The whole way to a goal, of which one phase's course is the beginning.
struct Journey {
    Polyline way;
    Gait gait;
};

// An action made definite: this formation, this course, this target.
struct Deed {
    std::vector<Verb> verbs;
    const Formation* forms = nullptr;
    std::optional<Course> course;
    std::optional<Journey> journey;
    std::optional<ContactId> target;
    std::string joins;
    bool waits = false;  // it holds, to keep its place in its command
    Errand errand;
    bool falls_short = false;  // of the enemy that it charges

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

// How much of a deed was done.
struct Achieved {
    Length travelled;
    bool arrived = false;
    bool struck = false;  // a charge went home, or its target ran
};

void remember(Unit& unit, const Deed& deed, Achieved achieved);

// Why a line is struck out, in words that follow "passed over, as".
struct Reason {
    std::string_view text;
    bool settled = false;  // it is done already, or never can be, so a sequence goes on to its next step

    bool operator==(const Reason&) const = default;
};

template <class T>
using Possible = tl::expected<T, Reason>;

inline tl::unexpected<Reason> not_now(std::string_view why) {
    return tl::make_unexpected(Reason{why});
}
inline tl::unexpected<Reason> no_need(std::string_view why) {
    return tl::make_unexpected(Reason{why, true});
}

// A unit about to carry out one step of a line.
struct Actor {
    const Outlook& outlook;
    FriendId id;
    const Cited& cited;
    int step = 0;
    std::optional<ContactId> enemy;   // whom it faces, shuns or takes cover from
    std::optional<ContactId> target;  // whom it attacks

    [[nodiscard]] const Unit& unit() const { return outlook.view().units[id]; }
    [[nodiscard]] const Action& action() const {
        return cited.line->stages.at(static_cast<std::size_t>(step)).action;
    }

    // With nothing of the earlier step that it may have been written for.
    [[nodiscard]] Memo memo() const;
};

// What a formation means to these troops. In an order to a command, guns take `form column` as `limber`.
const Formation* formation_meant(const Cited& cited, const TroopType& type, const Formation* formation);

// Whether fire is possible is left to the reading, since it depends on what the target declares.
Possible<Deed> plan_deed(const Actor& actor);

}  // namespace galloper
