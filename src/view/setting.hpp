#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/calendar.hpp"
#include "drill/field.hpp"

namespace galloper {

enum class Fog : std::uint8_t { Sight, Table, Command };

template <>
struct Words<Fog> {
    static constexpr std::array list{"sight", "table", "command"};
};

// How often the game stops for the players.
enum class Pace : std::uint8_t { Turn, Phase, Dialogue };
template <>
struct Words<Pace> {
    static constexpr std::array list{"turn", "phase", "dialogue"};
};

// Only under `fog: command` do dispatches have to ride.
struct Couriers {
    Length pace;  // in a turn
    Length caught_within = 2_in;
    int chance = 50;    // of being caught, in each phase
    bool held = false;  // for the umpire's approval
};

struct Objective {
    std::string name;
    Point at;
    int points = 1;
    int army_points = 0;  // that its loss costs the side that held it first
    std::optional<Side> owner;
};

// For each objective, who holds it.
using Holders = std::vector<std::optional<Side>>;

inline constexpr std::size_t most_players = 32;

struct Seat {
    std::string name;
    Side side = Side::First;
    bool is_chief = false;  // who has whatever no other player has
};

// What everybody knows about a game from the start.
struct Setting {
    std::string game;
    std::string name;
    std::string about;
    Fog fog = Fog::Sight;
    Pace pace = Pace::Turn;
    Couriers couriers;
    std::string campaign;
    int battle = 1;  // of the campaign
    int turns = 0;
    std::optional<Instant> start;
    bool seeded = false;  // the dice come from a seed, which could be guessed
    PerSide<std::string> sides;
    Keyed<PlayerId, Seat> players;
    std::vector<Objective> objectives;
    std::shared_ptr<const Field> field;

    [[nodiscard]] const RuleBook& rules() const { return field->rules(); }
};

// When that turn begins on the battle's own clock.
std::optional<Instant> time_of_turn(const Setting& setting, int turn);

std::optional<PlayerId> find_player(const Setting& setting, std::string_view name);

PlayerId chief_of(const Setting& setting, Side side);

// The side has several players, and each knows only what their own troops see.
bool is_split(const Setting& setting, Side side);

struct Command {
    std::string name;
    Side side = Side::First;
    std::string under;
    std::optional<int> exhaustion;  // the points whose loss exhausts it, if not the usual share
    std::string player;             // none if it goes with the command above
};

// A command, then each one above it. No name gives none.
Names chain_of_command(const std::vector<Command>& commands, Side side, std::string_view lowest);

// The player of the lowest command above it that has one, or else the commander-in-chief.
std::string holder_of(const Setting& setting, const std::vector<Command>& commands, Side side,
                      std::string_view command);

enum class Ending : std::uint8_t { Time, ArmyBroke, BothBroke, Withdrawal, Ruling };

template <>
struct Words<Ending> {
    static constexpr std::array list{"time", "army broke", "both broke", "withdrawal", "ruling"};
};

struct Score {
    Names objectives;
    int objective_points = 0;
    int enemy_losses = 0;  // men
    int loss_points = 0;

    [[nodiscard]] int points() const { return objective_points + loss_points; }
};

enum class Grade : std::uint8_t { Minor, Major };

template <>
struct Words<Grade> {
    static constexpr std::array list{"minor", "major"};
};

struct Result {
    std::optional<Side> winner;
    Ending ending = Ending::Time;
    PerSide<Score> scores;
    std::optional<Grade> grade;
    std::string leads_to;  // the next battle of a campaign
};

}  // namespace galloper
