#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/digest.hpp"
#include "core/ids.hpp"
#include "core/words.hpp"

namespace galloper {

enum class Purpose : std::uint8_t {
    Red,
    Arrival,
    Situation,
    Fire,
    Hit,
    Melee,
    Wound,
    Morale,
    Rally,
    Commander,
    Save,
    Tie,
    Collapse,
    Penetration,
    Retreat,
    Snipe,
    Leader,
    Army,
    Courier
};

template <>
struct Words<Purpose> {
    static constexpr std::array list{"red",     "arrival", "situation", "fire", "hit",    "melee",    "wound",
                                     "morale",  "rally",   "commander", "save", "tie",    "collapse", "penetration",
                                     "retreat", "snipe",   "leader",    "army", "courier"};
};

// All that decides a roll, besides the roller's key for the turn.
struct Throw {
    std::string phase;
    Purpose purpose = Purpose::Red;
    std::string unit;  // the side's name for the roll for Red
    int index = 0;
    int faces = 0;

    bool operator==(const Throw&) const = default;
};

struct Roll : Throw {
    int value = 0;
    std::string player;  // whose key gave it; empty if the side's did
};

// There is no stream, so a hidden roll cannot shift a visible one.
int keyed_roll(const Digest& key, const Throw& what);

// Rolls that a case file has chosen, used in order.
struct LoadedDice {
    Side side = Side::First;
    Purpose purpose = Purpose::Red;
    std::string unit;
    std::vector<int> values;
    std::size_t used = 0;
};

// Whose dice are used: one player's, or with no player named, the whole side's.
struct Roller {
    Side side = Side::First;
    std::string player;

    auto operator<=>(const Roller&) const = default;
};

struct DiceKeys {
    Digest rolls{};
    Digest lots{};  // The roller knows this one beforehand, so that a forecast can draw the same lots.
};

// The dice of one turn. A player who has no keys of their own uses their side's.
class Dice {
public:
    Dice() = default;
    explicit Dice(std::map<Roller, DiceKeys> keys, std::vector<LoadedDice> loaded = {});

    Roll roll(const Roller& roller, Throw what);

    // Settles equal claims and equal distances: the lower lot goes first.
    [[nodiscard]] std::uint64_t lot(const Roller& roller, std::string_view phase, std::string_view unit,
                                    std::size_t index = 0) const;

    // For a dry run: the rolls of these phases come from `key`, and so say nothing of the real ones.
    void use_trial_key(const Digest& key, std::vector<std::string> phases);

    [[nodiscard]] const std::vector<LoadedDice>& loaded() const { return loaded_; }

private:
    [[nodiscard]] const DiceKeys& keys_of(const Roller& roller) const;

    std::map<Roller, DiceKeys> keys_;
    std::vector<LoadedDice> loaded_;
    Digest trial_key_{};
    std::vector<std::string> trial_phases_;
};

}  // namespace galloper
