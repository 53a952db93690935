#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "drill/serial.hpp"
#include "view/army.hpp"
#include "view/chapter.hpp"
#include "view/frame.hpp"
#include "view/missive.hpp"
#include "view/pause.hpp"
#include "view/set_up.hpp"
#include "view/setting.hpp"
#include "view/sheet.hpp"
#include "view/sighting.hpp"

namespace galloper {

// The names of the reports that are not a player's.
inline constexpr std::string_view umpire = "umpire";
inline constexpr std::string_view spectator = "spectator";
inline constexpr std::string_view after_action = "after-action";

// What lets a side, or under `fog: command` one player, check their own rolls. The digests are hexadecimal.
struct DiceRecord {
    Side side = Side::First;
    std::string secret;  // for the turn just played
    Names salts;
    std::string next;    // the commitment to the next turn's secret
    std::string player;  // empty if the dice are the whole side's
};

// The record of that player's own dice, or else the first that is of their side. It is null if there is neither.
const DiceRecord* find_dice(const std::vector<DiceRecord>& records, Side side, std::string_view player);

// All that one viewer knows. It is not a censored world: it has no field for a secret.
struct View {
    std::shared_ptr<const Setting> setting;
    int turn = 0;  // the last one played; -1 while the players have still to set up
    std::string player;
    std::optional<Side> side;  // none for the umpire, who has both sides' units, or a spectator, who has none
    std::string key;
    std::string salt;  // from the player's own sheet for the turn just played
    std::string mask;  // that was hashed with it, if allies share the dice
    Names briefing;
    Side red = Side::First;       // next turn
    std::optional<Side> was_red;  // in the turn just played
    Names missing;                // players whose pre-filled sheet was played
    std::vector<Command> commands;
    Keyed<FriendId, Unit> units;
    std::vector<Serial> serials;
    MarchOrders march_orders;
    Keyed<ContactId, Contact> contacts;
    Holders holders;                // as far as the viewer has seen
    std::vector<ArmyState> armies;  // the viewer's own, until the game is over
    std::vector<Trophy> trophies;   // as last seen
    std::vector<Sighting> events;
    std::vector<Frame> frames;
    WrittenOrders standing;  // the last sheet played
    std::vector<DiceRecord> dice;
    std::optional<Result> result;
    std::optional<Pause> pause;  // within the open turn, whose events and frames these then are
    Names notices;               // of the umpire's rulings, and of troops that have changed hands
    std::vector<Missive> post;
    std::vector<Ride> rides;  // for the umpire
    std::vector<Chapter> chapters;

    [[nodiscard]] const Field& field() const { return *setting->field; }
    [[nodiscard]] const RuleBook& rules() const { return setting->rules(); }
    [[nodiscard]] int open_turn() const { return turn + 1; }
    // The one that its events are of.
    [[nodiscard]] int turn_told() const { return pause ? open_turn() : turn; }
    [[nodiscard]] bool owns(const Unit& unit) const { return unit.player == player && !unit.seen; }

    // The viewer gives it orders in the open turn.
    [[nodiscard]] bool orders(const Unit& unit) const { return owns(unit) && takes_part(unit, open_turn()); }

    // The names that a sheet can give it orders under: its own, then its commands'.
    [[nodiscard]] Names names_for(const Unit& unit) const;
    [[nodiscard]] Names commands_over(const Unit& unit) const {
        return chain_of_command(commands, unit.side, unit.command);
    }
};

Side side_of(const View& view, const Party& party);

// An answer in a dialogue with its provisos: `form square if Dragoons picks “charge”, and otherwise advance`.
std::string answer_text(const View& view, const Answer& answer);

// For each of Blue's units that faces several enemies, a sentence that says which of its answers it will carry out.
Names priorities_text(const View& view);

// The map as the turn began, and then after each frame.
std::vector<Postures> scenes_of(const View& view);
std::vector<Prizes> prizes_by_scene(const View& view);
std::size_t scene_after(const View& view, std::string_view phase);

}  // namespace galloper
