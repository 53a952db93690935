#pragma once

#include <set>

#include "view/view.hpp"

namespace galloper {

// One viewer's map through the last turn.
struct Reel {
    Postures latest;
    Prizes latest_prizes;
    std::vector<Frame> frames;
};

// A contact, and the name of the unit that it is.
struct NotedContact : Contact {
    std::string unit;
};

// All that a player knew of the table at one moment.
struct Sketch {
    std::vector<Unit> friends;  // as an ally would see them
    std::vector<NotedContact> enemies;
};

struct Courier : Ride {
    Side side = Side::First;
    int serial = 0;  // among its sender's in that turn
    Sketch sketch;
    std::string command;  // that it hands over to the heir
    std::string heir;
};

// News tells of the game as it stands. The others tell of what a rewind or a correction did to the players' sheets.
enum class Tidings : std::uint8_t { News, Rewind, VoidSheet };
template <>
struct Words<Tidings> {
    static constexpr std::array list{"news", "rewind", "void sheet"};
};

// It is in the reports until the turn after this one begins.
struct Notice {
    int turn = 0;
    std::string text;
    Tidings kind = Tidings::News;
};

// A hand-over between two other players, which this one has not learned of.
struct OldHolder {
    std::string was;
    std::string is;
};

// What one player has learned of the enemy, and has witnessed in the last turn.
struct Knowledge {
    Keyed<ContactId, Contact> contacts;
    Keyed<ContactId, UnitId> identities;
    Holders holders;
    std::vector<Sighting> events;
    Reel reel;
    std::vector<Trophy> trophies;
    std::vector<Missive> post;
    // Under `fog: command`: the units of the player's side, in the order in which they became known, and those that
    // are another player's as they were last seen.
    Keyed<FriendId, UnitId> friends;
    std::map<UnitId, Unit> allies;

    // Where the side is split, the player's own count of its army points or its clock. Their troops go by it.
    std::optional<ArmyState> army;
    std::map<std::string, OldHolder> old_holders;  // by command
};

struct Player {
    std::string email;
    std::string key;
    Names briefing;
    WrittenOrders standing;
    Knowledge knowledge;
    std::string salt;  // of the last turn
    bool by_computer = false;
    std::vector<Notice> notices;
    std::vector<Chapter> chapters;
    std::string mask;  // of that salt
    DiceRecord dice;   // only under `fog: command`
};

// How a turn's keys are made. The last two are for turns whose dice release 1.0.0 had committed to, or had rolled.
enum class DiceScheme : std::uint8_t {
    Current,
    SideSecrets,  // Allies share their side's secret even under `fog: command`.
    PooledSalts   // They do, and every player's salt stirs both sides' keys.
};

template <>
struct Words<DiceScheme> {
    static constexpr std::array list{"current", "side secrets", "pooled salts"};
};

// The dice of one turn that were fixed before the game's secret or the scheme changed.
struct KeptDice {
    int turn = 0;
    std::string secret;  // stands in for the game's, in hexadecimal
    DiceScheme scheme = DiceScheme::Current;
    Names without_allies;  // These players' salts had no mask, and still have none if an ally has joined since.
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

// What a unit brings from a campaign's earlier battles.
struct Veteran {
    Side side = Side::First;
    std::string name;
    int left = 0;  // of its full strength; none if it is gone
    int full = 0;
    int morale = 0;  // more than the scenario's
    std::string quality;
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

    std::vector<Courier> couriers;
    int dispatches_sent = 0;
    std::vector<Notice> umpire_notices;

    std::string engagement;  // the campaign's name for this battle
    std::vector<Veteran> veterans;
    std::optional<KeptDice> kept_dice;

    // No rewind undoes these.
    PerSide<std::string> briefings;
    Names departed;             // players, whose names stay with their reports
    std::vector<int> unplayed;  // a turn, for each time that it has been undone
    std::vector<int> reopened;  // a turn, for each time that it has been given fresh dice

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

// Gives the world a setting of its own to change. Views that have been made keep the old one.
Setting& alter_setting(World& world);

PlayerId player_of(const World& world, const Unit& unit);
const Knowledge& knowledge_of(const World& world, const Unit& unit);

// Whether the player knows all that the unit does: it is their own, or their side shares its sight.
bool is_privy_to(const World& world, PlayerId player, const Unit& unit);

// The sides' secrets for that turn derive from this.
Digest secret_for(const World& world, const Digest& game_secret, int turn);
DiceScheme scheme_for(const World& world, int turn);

// The sides' records of the last turn's dice, and then any players' own.
std::vector<DiceRecord> all_dice(const World& world);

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
