#pragma once

#include <set>

#include "view/view.hpp"

namespace galloper {

// One viewer's map through the last turn.
struct Reel {
    Postures latest;
    std::vector<Frame> frames;
};

// What one player has learned of the enemy, and has witnessed in the last turn.
struct Knowledge {
    Keyed<ContactId, Contact> contacts;
    Keyed<ContactId, UnitId> identities;
    Holders holders;
    std::vector<Sighting> events;
    Reel reel;
    std::vector<Trophy> trophies;
};

struct Player {
    std::string email;
    std::string key;
    Names briefing;
    WrittenOrders standing;
    Knowledge knowledge;
    std::string salt;  // of the last turn
};

// Two units that are fighting hand to hand.
struct Melee {
    UnitId attacker;
    UnitId defender;
    Aspect aspect = Aspect::Front;  // of the defender
    bool first_round = true;
    bool both_charged = false;
    bool in_the_open = false;  // the defender gets no cover, wherever it stands
};

// The truth. Nothing that speaks to a player may include this file.
struct World {
    std::shared_ptr<const Setting> setting;
    std::vector<Command> commands;
    Keyed<PlayerId, Player> players;
    Keyed<UnitId, Unit> units;
    std::vector<Serial> serials;
    PerSide<MarchOrders> march_orders;
    PerSide<std::map<Point, std::int64_t>> admitted;  // how much of each entry's turn is used up; never stored
    std::vector<Melee> melees;
    std::set<UnitId> fired;  // in the latest phase, so that their smoke shows
    Holders holders;
    PerSide<ArmyState> armies{{Side::First}, {Side::Second}};
    std::vector<Trophy> trophies;
    int turn = 0;  // the one being played, or else the last
    Side red = Side::First;
    std::optional<Result> result;

    // Of the last turn, for its reports.
    std::optional<Side> was_red;
    Names missing;
    PerSide<DiceRecord> dice;
    std::vector<Sighting> umpire_events;
    Reel umpire_reel;

    [[nodiscard]] const Field& field() const { return *setting->field; }
    [[nodiscard]] const RuleBook& rules() const { return setting->rules(); }
};

std::optional<UnitId> find_unit(const World& world, Side side, std::string_view name);

// A side shares what it sees.
const Knowledge& knowledge_of(const World& world, Side side);

// Nobody waits for a player who has nothing to order.
bool has_orders_to_give(const World& world, PlayerId player);

// The player has said `until`, and is not waited for.
bool has_standing_sheet(const World& world, PlayerId player);

// Who holds each objective, given who held it before and the troops that are known of.
struct Claimant {
    Side side;
    Footprint footprint;
    Arm arm;
};
Holders holders_after(const Setting& setting, Holders before, const std::vector<Claimant>& claimants);
bool can_claim(const TroopType& type, Statuses status);

}  // namespace galloper
