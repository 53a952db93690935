#pragma once

#include <variant>

#include "drill/nerve.hpp"
#include "orders/deed.hpp"
#include "world/world.hpp"

namespace galloper {

// What really happened. fog/accounts.hpp decides who learns how much of each kind.

struct Arrived {
    UnitId unit;
    std::optional<Roll> roll;
    bool came = true;
    Entrance entrance;
    bool blocked = false;  // It was due, and found no room.
};

struct Reply {
    UnitId blue;
    std::string action;
    bool operator==(const Reply&) const = default;
};

struct Option {
    std::string action;
    std::optional<UnitId> target;
    std::vector<Reply> replies;
    bool picked = false;
};

struct Exchanged {
    UnitId red;
    std::vector<Option> options;
};

enum class Binding : std::uint8_t { FirstLine, Precaution, CheckLost, Waits, Picked, Answered };

template <>
struct Words<Binding> {
    static constexpr std::array list{"used", "precaution", "check lost", "waits", "picked", "answered"};
};

struct Ordered {
    UnitId unit;
    Binding binding = Binding::FirstLine;
    std::vector<Verb> verbs;
    std::string action;
    std::optional<UnitId> target;
    std::string line;
    std::string source;
    std::vector<PassedLine> passed;
    std::string column;  // that the unit is the head of
};

// A charge is met by a third unit, and falls on that instead.
struct Intercepted {
    UnitId unit;
    UnitId charger;
};

struct Charted {
    UnitId unit;
    UnitId against;
    Stance stance = Stance::Holds;
    Roll roll;
    int morale = 0;
    Outcome outcome = Outcome::Stands;
    Nerve nerve;
};

enum class Progress : std::uint8_t { Done, Contact, HeldByEnemy, HeldByFriends, NoRoom, Queued };

template <>
struct Words<Progress> {
    static constexpr std::array list{"done", "contact", "held by enemy", "held by friends", "no room", "queued"};
};

struct Moved {
    UnitId unit;
    Verb verb = Verb::Advance;
    std::optional<UnitId> target;
    Pose from;
    Pose to;
    Length travelled;
    const Formation* formed = nullptr;
    Progress progress = Progress::Done;
};

// Losses, and the roll that settled any fraction of them.
struct Toll {
    int losses = 0;
    std::optional<Roll> roll;
    int odds = 0;
};

// Dice that each succeed on so much or more.
struct Handthrow {
    std::vector<Roll> rolls;
    int needs = 0;
    int successes = 0;
};

struct Fired {
    UnitId unit;
    UnitId target;
    std::optional<Length> range;  // none if the chance of a shot was gone
    Adjustments adjustments;
    std::optional<Roll> roll;
    int effect = 0;
    Toll toll;
    std::optional<Handthrow> thrown;  // with hit dice, in place of the roll
    bool carried_through =
        false;  // from another target. Those who are hit dice for it, so that it finds nobody out.
};

struct Sniped {
    UnitId unit;
    UnitId commander;
    std::vector<Roll> rolls;
    bool hit = false;
};

// One stand's side of its fight with another.
struct Bout {
    UnitId unit;
    UnitId enemy;
    int stand = 0;
    Roll roll;
    Adjustments adjustments;
    int score = 0;
    MeleeResult result = MeleeResult::Drawn;
};

// A unit takes on itself the losses of the one in front.
struct Relieved {
    UnitId unit;
    UnitId front;
    int losses = 0;
};

// One unit's side of one round.
struct Fought {
    UnitId unit;
    UnitId enemy;
    std::optional<Roll> roll;
    Adjustments adjustments;
    int score = 0;
    MeleeResult result = MeleeResult::Drawn;
    Toll toll;
    std::optional<Handthrow> thrown;  // with hit dice, in place of the roll
};

// Saving throws against hits.
struct Sheltered {
    UnitId unit;
    std::string by;
    Handthrow thrown;
};

// A roll, which passes if it is no more than the number needed.
struct Trial {
    Roll roll;
    int base = 0;
    Adjustments adjustments;

    [[nodiscard]] int needed() const { return base + total(adjustments); }
    [[nodiscard]] bool passed() const { return roll.value <= needed(); }
};

// One unit's die in a melee in which both sides lost alike.
struct Tied {
    UnitId unit;
    UnitId enemy;
    Trial trial;
};

// That unit's division is exhausted, or with a trial, dices for its collapse.
struct Spent {
    UnitId unit;
    std::optional<Trial> trial;
};

struct Tested {
    UnitId unit;
    Trial trial;
    bool by_routers = false;  // who have gone through it
};

enum class Retreat : std::uint8_t {
    Flees,
    GivesWay,
    BreaksOff,
    Wavers,
    Routs,
    RunsOn,
    Displaced,
    Withdraws,
    Carried,
    Swept,
    Recoils
};

template <>
struct Words<Retreat> {
    static constexpr std::array list{"flees",     "gives way", "breaks off",   "wavers",     "routs",  "runs on",
                                     "displaced", "withdraws", "carried back", "swept away", "recoils"};
};

struct Retreated {
    UnitId unit;
    Retreat kind = Retreat::GivesWay;
    Point from;
    Point to;
    int losses = 0;
    std::vector<Roll> rolls;  // for the distance
};

enum class Recovery : std::uint8_t {
    Steadied,
    UnderFire,
    Halted,
    StillRouting,
    Dismayed,
    BreaksThrough,
    Tangled,
    Jostled,
    Spared,
    Unled,
    SentOut,
    NoRoomInFront,
    NoRoomToRejoin,
    Closed,
    Unpaired
};

template <>
struct Words<Recovery> {
    static constexpr std::array list{
        "steadied",          "under fire", "halted",  "still routing", "dismayed", "breaks through",
        "tangled",           "jostled",    "spared",  "unled",         "sent out", "no room in front",
        "no room to rejoin", "closed up",  "unpaired"};
};

// A change in a unit's state, for better or worse, that does not come of its own losses.
struct Rallied {
    UnitId unit;
    Recovery recovery = Recovery::Steadied;
    std::optional<Trial> trial;
    int morale = 0;
};

enum class Peril : std::uint8_t { Fire, Capture };

template <>
struct Words<Peril> {
    static constexpr std::array list{"fire", "capture"};
};

struct Risked {
    UnitId commander;
    Peril peril = Peril::Fire;
    Trial trial;  // he is lost if it passes
};

enum class Fate : std::uint8_t {
    Destroyed,
    CutDown,
    Surrendered,
    GunsLost,
    Fled,
    Fell,
    Captured,
    Exited,
    Abandoned,
    Dispersed,
    NoBlocks,
    LastStand,
    Rejoined
};

template <>
struct Words<Fate> {
    static constexpr std::array list{"destroyed", "cut down",   "surrendered", "guns lost", "fled",
                                     "fell",      "captured",   "exited",      "abandoned", "dispersed",
                                     "no blocks", "last stand", "rejoined"};
};

struct Removed {
    UnitId unit;
    Fate fate = Fate::Destroyed;
    int losses = 0;                   // that go with it, and that no other event tells of
    std::optional<Footprint> ground;  // where it ended, if it was on the table
};

// What one column of march blocks did in a phase.
struct Trekked {
    struct Stride {
        UnitId block;
        std::optional<Pose> from;  // none if it has just come on
        Pose to;
    };

    std::string column;
    Verb verb = Verb::MoveTo;
    std::vector<Stride> strides;  // head first
    Length travelled;
    Progress progress = Progress::Done;
    std::string detached;  // the name of the column that it has sent ahead
};

struct Revealed {
    std::string column;
    std::vector<UnitId> blocks;  // those that leave the table
    std::vector<UnitId> units;
    bool complete = false;
    bool detected = false;
    std::string line;  // empty for the default
};

struct Taken {
    std::size_t objective = 0;
    Side side = Side::First;
};

struct Rated {
    UnitId commander;
    Roll roll;
    Adjustments adjustments;
    int rating = 0;
};

struct GunsTaken {
    UnitId unit;
    int models = 0;
    bool retaken = false;
};

enum class Reckoning : std::uint8_t { Wavers, Holds, Breaks, LosesTurn, DrawsTurn, LosesUnits, LosesCommander };

template <>
struct Words<Reckoning> {
    static constexpr std::array list{
        "wavers", "holds", "breaks", "loses the turn", "draws the turn", "loses units", "loses its commander"};
};

// What the end of a turn does to a whole army.
struct Reckoned {
    Side side = Side::First;
    Reckoning reckoning = Reckoning::Wavers;
    int number = 0;  // army points lost, or the time by its clock
    std::optional<Handthrow> thrown;
    Adjustments adjustments;
    std::optional<PlayerId> player;  // whose own count this is, if it is not the whole army's
};

struct DicedForRed {
    PerSide<std::vector<Roll>> rolls;
    Side red = Side::First;
};

using Event = std::variant<Arrived, Exchanged, Ordered, Intercepted, Charted, Moved, Fired, Fought, Tested,
                           Retreated, Rallied, Risked, Removed, Taken, DicedForRed, Sheltered, Tied, Spent, Trekked,
                           Revealed, Sniped, Bout, Relieved, Rated, GunsTaken, Reckoned>;
using Events = std::vector<Event>;

// The moments of a turn that are not phases.
inline constexpr std::string_view turn_start = "start";
inline constexpr std::string_view turn_end = "end";

}  // namespace galloper
