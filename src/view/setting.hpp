#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/calendar.hpp"
#include "drill/field.hpp"

namespace galloper {

enum class Fog : std::uint8_t { Sight, Table };

template <>
struct Words<Fog> {
    static constexpr std::array list{"sight", "table"};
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

struct Seat {
    std::string name;
    Side side = Side::First;
};

// What everybody knows about a game from the start.
struct Setting {
    std::string game;
    std::string name;
    std::string about;
    Fog fog = Fog::Sight;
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

struct Command {
    std::string name;
    Side side = Side::First;
    std::string under;
    std::optional<int> exhaustion;  // the points whose loss exhausts it, if not the usual share
};

// A command, then each one above it. No name gives none.
Names chain_of_command(const std::vector<Command>& commands, Side side, std::string_view lowest);

enum class Ending : std::uint8_t { Time, ArmyBroke, BothBroke, Withdrawal };

template <>
struct Words<Ending> {
    static constexpr std::array list{"time", "army broke", "both broke", "withdrawal"};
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
};

}  // namespace galloper
