#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/dice.hpp"
#include "core/point.hpp"
#include "core/text.hpp"
#include "rules/modifier.hpp"

namespace galloper {

// In the order in which they are told, among those that are witnessed together.
enum class Happening : std::uint8_t {
    Arrival,
    Leader,
    Exchange,
    Order,
    Interception,
    Situation,
    Flight,
    Move,
    Reveal,
    Sighted,
    Fire,
    Penetration,
    Snipe,
    Tie,
    Bout,
    Melee,
    Support,
    Save,
    Collapse,
    Morale,
    Retreat,
    Rally,
    Commander,
    Removal,
    Capture,
    LostSight,
    Objective,
    Army,
    Red
};

template <>
struct Words<Happening> {
    static constexpr std::array list{
        "arrival", "leader",     "exchange",  "order",       "interception", "situation", "flight",    "move",
        "reveal",  "sighted",    "fire",      "penetration", "snipe",        "tie",       "bout",      "melee",
        "support", "save",       "collapse",  "morale",      "retreat",      "rally",     "commander", "removal",
        "capture", "lost sight", "objective", "army",        "red"};
};

// Someone in a sighting: a unit that the viewer has on the roster, a contact, or with neither, nobody they could
// see.
struct Party {
    std::optional<FriendId> unit;
    std::optional<ContactId> contact;

    auto operator<=>(const Party&) const = default;
};

// What a Blue unit will do instead, if another Red unit picks something that is a graver threat to it.
struct Proviso {
    Party unit;
    std::string option;
    std::string answer;
};

struct Answer {
    Party unit;
    std::string action;
    std::vector<Proviso> unless;  // in a question: the first of these that is picked takes its place
};

// One of Red's options, and what Blue would do about it.
struct Offer {
    std::string action;
    Party target;  // known to Red alone
    std::vector<Answer> answers;
    bool picked = false;
    std::string line;  // in a question: the viewer's own line for this option
    std::optional<int>
        priority;  // in a question to Blue: the unit answers the lowest-numbered option that Red picks
};

struct PassedLine {
    std::string line;
    std::string why;
};

// One thing that the viewer saw happen. docs/reports.md says which fields each kind has.
struct Sighting {
    std::string phase;  // a phase, `start` or `end`
    Happening kind = Happening::Move;
    Party unit;
    Party other;
    std::string action;
    std::string outcome;
    std::string place;
    std::string formation;
    std::optional<Point> from;
    std::optional<Point> to;
    std::optional<Bearing> facing;
    std::optional<Length> distance;
    std::optional<int> losses;
    std::optional<int> morale;
    std::optional<int> score;  // a melee's total, the number to roll under, or a fire die's percentage
    std::optional<int> odds;   // the chance of one more loss, where a fraction was diced
    std::vector<Roll> rolls;
    Adjustments modifiers;
    std::vector<Offer> options;
    std::string line;
    std::string source;
    std::vector<PassedLine> passed;
    std::optional<int> hits;    // or saves, out of a handful of dice that each needed the score
    std::string column;         // one of the viewer's own columns of march blocks
    std::optional<int> blocks;  // how many of them it is about
    Names units;                // those that were revealed
    std::optional<int> number;  // of a stand, of ranks or guns, a rating, or a time by the clock

    // Under `fog: command`, whether the unit that took these losses was then the viewer's own. It may since have
    // changed hands.
    std::optional<bool> own_losses;

    // Whoever takes the losses.
    [[nodiscard]] const Party& victim() const { return kind == Happening::Fire ? other : unit; }
};

}  // namespace galloper
