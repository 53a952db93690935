#pragma once

#include <optional>

#include "core/calendar.hpp"
#include "store/seating.hpp"

namespace galloper {

enum class EntryKind : std::uint8_t { Battle, Sheet, Turn, Seat, Pause, Ruling, Rewind, Dispatch };
template <>
struct Words<EntryKind> {
    static constexpr std::array list{"battle", "sheet", "turn", "seat", "pause", "amendment", "rewind", "dispatch"};
};

// A sheet that has been taken for the open turn, or played in the turn just ended.
struct Docket {
    std::string player;
    std::string digest;  // of the file as it was received
    std::string pause;   // that it is for
};

struct Rewinding {
    int to = 0;
    bool replays = false;
    bool drops_rulings = false;  // those that were made after that turn
    std::string announcement;
    std::string secret;  // the game's from now on, in hexadecimal; none in a seeded game, which keeps its own
};

struct Censorship {
    std::vector<int> dispatches;
    bool stops = false;
};

// One line of the journal, and one commit.
struct Entry {
    int number = 0;
    EntryKind kind = EntryKind::Battle;
    int battle = 1;
    int turn = 0;
    Instant time;
    std::string player;  // whose sheet or seat

    // How the turn stands.
    int opening = 0;  // the entry that began the present wait for sheets
    std::vector<Docket> sheets;
    Names missing;
    std::string pause;
    int pauses_over = 0;
    Names asked;  // at that pause
    bool is_replay = false;

    // What this entry did.
    Names issued;         // the players whose reports it wrote
    int revision = 0;     // of the adjudicator
    std::string printer;  // what made the HTML reports: the program's version and a digest of its templates
    int playing = 1;      // of its turn, which a rewind may have undone before
    std::string why;
    std::optional<Seating> seating;
    std::optional<Rewinding> rewinding;
    std::optional<Censorship> censorship;
    int format = 0;  // that it was read in

    [[nodiscard]] bool ends_turn() const { return kind == EntryKind::Battle || kind == EntryKind::Turn; }
    [[nodiscard]] int last_played() const { return ends_turn() ? turn : turn - 1; }
};

std::string save_entry(const Entry& entry);
Entry load_entry(std::string_view text);

}  // namespace galloper
