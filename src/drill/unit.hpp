#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/ids.hpp"
#include "core/point.hpp"
#include "rules/troops.hpp"

namespace galloper {

enum class Presence : std::uint8_t {
    OnTable,
    Awaited,
    Destroyed,
    Fled,
    Exited,
    Abandoned,
    Hidden,
    Lifted,
    Attached,
    Unseen
};

template <>
struct Words<Presence> {
    static constexpr std::array list{
        "on table",  "awaited", "destroyed",          "fled",        "exited", "abandoned",
        "in serial", "lifted",  "with its battalion", "out of sight"};
};

struct Entrance {
    int turn = 1;
    std::string at;
    int chance = 100;
};

// A unit's own goal in one step of an order to its command.
struct Station {
    int step = 0;
    Point at;
    std::optional<Bearing> facing;
    bool at_an_end = false;  // of a front in ordre mixte
};

// What a unit remembers about one line of its orders, for as long as that line is unchanged.
struct Memo {
    std::string line;
    int step = 0;    // of a sequence
    int passed = 0;  // in this step: `via` places behind it, degrees wheeled, or phases stuck near its goal
    Length gone;     // in this step
    std::vector<Station> stations;
    std::optional<Length> pace;  // how much further it may go this turn, and keep its place in its command

    [[nodiscard]] const Station* station(int of_step) const;
    void go_to_step(int next);
};

// What a unit has done so far in the turn. It is forgotten as the turn ends, and is never stored.
struct Doings {
    bool moved = false;
    bool has_fired = false;  // only where a unit fires once a turn
    bool holds_fire = false;
    bool fought = false;
    bool reformed = false;
    bool left_road = false;
    bool cannot_attack = false;  // it has been in a formation that forbids it
    bool withdrew = false;
    bool tested = false;
    bool takes_own_losses = false;
    bool has_leave = false;      // to move, by the morale clock
    bool struck_out = false;     // it has been refused that
    int sides_fired = 0;         // of a garrison's town, a bit for each
    std::optional<Point> began;  // its centre
    int losses = 0;

    std::optional<Length> move_left;  // for one that has just been revealed
};

// Troops, a commander, or a march block, which stands on the table and is seen as troops are.
struct Unit {
    std::string name;
    Side side = Side::First;
    std::string player;
    std::string command;
    std::string nation;
    std::string quality;
    const TroopType* type = nullptr;
    const Formation* formation = nullptr;
    Presence presence = Presence::OnTable;
    Pose pose;
    std::vector<int> stands;  // the strength of each
    int full_strength = 0;
    int morale = 0;
    int full_morale = 0;
    Statuses status;
    std::optional<Entrance> enters;
    std::string joined;  // the unit that a commander rides with
    std::vector<Memo> memos;
    std::string serial;  // that it is a block of, or is hidden in
    int full_stands = 1;
    bool has_elite = false;     // its first stand is still the one that it began with
    std::string parent;         // the unit whose skirmishers it is
    std::optional<int> rating;  // a commander's
    std::optional<int> seen;    // the turn, where this is only what an ally has seen of the unit
    Doings doings;
};

inline bool on_table(const Unit& unit) {
    return unit.presence == Presence::OnTable;
}
inline bool is_commander(const Unit& unit) {
    return unit.type->arm == Arm::Commander;
}
inline bool is_block(const Unit& unit) {
    return unit.type->is_block;
}
inline bool is_troops(const Unit& unit) {
    return !is_commander(unit) && !is_block(unit);
}
inline bool is_hidden(const Unit& unit) {
    return unit.presence == Presence::Hidden;
}
inline bool is_out(const Unit& unit) {
    return !on_table(unit) && unit.presence != Presence::Awaited && unit.presence != Presence::Unseen &&
           !is_hidden(unit);
}

// It waits for its player's set-up sheet.
inline bool is_unplaced(const Unit& unit) {
    return unit.presence == Presence::Awaited && !unit.enters && !is_block(unit);
}

void disorder(Unit& unit);

void note_change_from(const Formation& formation, Doings& doings);

// It has moved, turned or changed formation.
void stir(Unit& unit);

// It takes orders in that turn: it is on the table, or may come on or be revealed. Turn 0 is the set-up.
bool takes_part(const Unit& unit, int turn);

int strength(const Unit& unit);

// Skirmishers are counted in the unit that they come from.
inline int strength_on_the_rolls(const Unit& unit) {
    return unit.parent.empty() ? unit.full_strength : 0;
}

// As high as rallying can bring it: full morale, less a point for each two percent of the unit that is gone.
int best_morale(const Unit& unit);

std::vector<int> share_among_stands(int strength, int stands);

// Takes from the last stand first, and returns how much there was to take.
int take_losses(Unit& unit, int losses);

const Memo* find_memo(const Unit& unit, std::string_view line);
Memo& memo_for(Unit& unit, const std::string& line);

// Those that can be seen from outside the unit.
Statuses visible_among(Statuses statuses);

}  // namespace galloper
