#pragma once

#include <array>
#include <cstdint>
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

// All that decides a roll, besides the side's key for the turn.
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

class Dice {
public:
    // Lots have keys of their own, which each side knows beforehand, so that a forecast can draw the same ones.
    Dice(const PerSide<Digest>& keys, const PerSide<Digest>& lot_keys, std::vector<LoadedDice> loaded = {});

    Roll roll(Side side, Throw what);

    // Settles equal claims and equal distances: the lower lot goes first.
    [[nodiscard]] std::uint64_t lot(Side side, std::string_view phase, std::string_view unit,
                                    std::size_t index = 0) const;

    [[nodiscard]] const std::vector<LoadedDice>& loaded() const { return loaded_; }

private:
    PerSide<Digest> keys_;
    PerSide<Digest> lot_keys_;
    std::vector<LoadedDice> loaded_;
};

}  // namespace galloper
