#pragma once

#include <functional>

#include "mechanics/walker.hpp"
#include "turn/act.hpp"
#include "world/events.hpp"

namespace galloper {

// Raised with any change that makes the same sheets and dice give another result.
inline constexpr int adjudicator_revision = 3;

// One player's part in a turn.
struct Submission {
    WrittenOrders written;
    Orders orders;
    std::string salt;
    bool missing = false;  // nothing came, and the pre-filled sheet is played
};

using Submissions = Keyed<PlayerId, Submission>;

// A turn in progress. It is a value, and is stepped: declare then resolve for each phase, then end.
struct Turn {
    World world;
    Keyed<PlayerId, Orders> orders;
    Dice dice;
    std::size_t phase = 0;
    Acts acts;                                       // declared, and not yet resolved
    std::vector<Trek> treks;                         // the same for the columns of march blocks
    std::set<UnitId> fought;                         // these have lost their later checks
    std::set<UnitId> were_routing;                   // as the turn began, and so may rally as it ends
    std::vector<std::pair<std::string, Event>> log;  // by phase, the whole truth
    std::set<PlayerId> at_hand;            // those who had troops to order as it began, and have not said `until`
    std::vector<DiceRecord> earlier_dice;  // all that may be shown of the dice until it ends
};

// Looks at the table as it is set up, and dices for who is Red first.
World open_battle(World world, const Digest& secret);

Turn begin_turn(World world, Submissions submissions, const Digest& secret, std::vector<LoadedDice> loaded = {});

// All the steps after the beginning, with no pause.
void play_out(Turn& turn);

// Who is asked what at one pause.
using Summons = std::map<PlayerId, Pause>;

// At the game's own pace. `goes_on` takes up any sheets for a pause, or gives false to stop the turn there. Gives
// whether the turn has ended.
using GoesOn = std::function<bool(const Summons&)>;
bool play_out(Turn& turn, const GoesOn& goes_on);

// Between turns, brings all that follows from where the troops stand up to date, and lets the players look.
void take_stock(World& world);

}  // namespace galloper
