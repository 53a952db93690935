#pragma once

#include <map>

#include "store/seating.hpp"
#include "world/world.hpp"

namespace galloper {

enum class EntryKind : std::uint8_t { Battle, Sheet, Turn, Seat };

template <>
struct Words<EntryKind> {
    static constexpr std::array list{"battle", "sheet", "turn", "seat"};
};

// A sheet that has been taken for the open turn, or played in the turn just ended.
struct Docket {
    std::string player;
    std::string digest;  // of the file as it was received
};

// One line of the journal, and one commit.
struct Entry {
    int number = 0;
    EntryKind kind = EntryKind::Battle;
    int turn = 0;
    Instant time;
    std::string player;  // whose sheet or seat
    std::vector<Docket> sheets;
    Names missing;
    int revision = 0;     // of the adjudicator
    std::string printer;  // what made the HTML reports: the program's version and a digest of its templates
    std::optional<Seating> seating;

    [[nodiscard]] bool ends_turn() const { return kind == EntryKind::Battle || kind == EntryKind::Turn; }
};

std::string save_entry(const Entry& entry);
Entry load_entry(std::string_view text);

// What is fixed when a game is made: the setting, the frozen rules, the players and the secret.
std::string save_game(const World& world, const Digest& secret);

// What each turn changes.
std::string save_state(const World& world);

struct Saved {
    World world;
    Digest secret{};
};

Saved load_game(std::string_view game, std::string_view state);

}  // namespace galloper
