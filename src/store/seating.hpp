#pragma once

#include <array>
#include <string>

#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "view/sheet.hpp"

namespace galloper {

enum class SeatChange : std::uint8_t { Address, Key, Replace, Computer, Add, Remove, Command };
template <>
struct Words<SeatChange> {
    static constexpr std::array list{"address", "key", "replace", "computer", "add", "remove", "command"};
};

// One change to who plays.
struct Seating {
    SeatChange change = SeatChange::Address;
    std::string player;
    std::string email;
    std::string side;
    Names commands;
    std::string heir;  // of one who is removed

    [[nodiscard]] bool moves_troops() const {
        return change == SeatChange::Add || change == SeatChange::Remove || change == SeatChange::Command;
    }
    [[nodiscard]] bool voids_key() const {
        return change == SeatChange::Key || change == SeatChange::Replace || change == SeatChange::Computer;
    }
};

// A player's name is also the name of their files.
void check_player_name(const Phrase& name, Diagnostics& diagnostics);

}  // namespace galloper
