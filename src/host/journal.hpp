#pragma once

#include "host/intake.hpp"
#include "report/templates.hpp"
#include "store/repository.hpp"
#include "store/saved.hpp"

namespace galloper {

// A game's files keep these paths for good.
namespace paths {
inline const char* const entry = "entry.json";
inline const char* const game = "game.json";
inline const char* const state = "state.json";
inline const char* const scenario = "scenario.yaml";
inline const char* const post = "post.json";
inline const char* const templates = "templates/";
std::string sheet(std::string_view player);
std::string report(std::string_view viewer, std::string_view extension);

// Galloper writes this file and vouches for it. An umpire may commit any others, such as notes.
bool is_kept(std::string_view path);
}  // namespace paths

std::string turn_tag(int turn);

// One commit, ready to be written or to be compared with one that was.
struct Change {
    Entry entry;
    Files files;
    std::string message;
};

// A game as its journal has left it. It touches no disk, so playing and verifying are the same code.
class Journal {
public:
    Journal(Saved saved, Entry last);

    // The first entry, from a table that has just been set up.
    static std::pair<Journal, Change> begin(World world, const Digest& secret, const Document& scenario,
                                            const Templates& templates, Instant now);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Entry& last() const { return last_; }
    [[nodiscard]] bool has_sheet(PlayerId player) const;
    [[nodiscard]] std::vector<PlayerId> awaited() const;

    Change enter_sheet(const Document& document, Accepted accepted, Instant now);

    // A replacement voids the seat's key, its sheet for the open turn, and its `until`.
    Change enter_seating(PlayerId player, const Seating& seating, Instant now);

    // Supplies a sheet that was entered before this journal was loaded.
    [[nodiscard]] bool needs_text_of(PlayerId player) const {
        return has_sheet(player) && !taken_.contains(player);
    }
    void recall_sheet(PlayerId player, Submission submission) { taken_[player] = std::move(submission); }

    // Plays the open turn, with the pre-filled sheet for anyone who is still awaited.
    Change enter_turn(const Templates& templates, Instant now);

private:
    [[nodiscard]] Entry next_entry(EntryKind kind, Instant now) const;
    Change conclude(Entry entry, Files files, const Templates& templates);

    World world_;
    Digest secret_;
    Entry last_;
    std::map<PlayerId, Submission> taken_;
};

// Reports that carry the same printer can be compared byte for byte.
std::string printer_of(const Templates& templates);

}  // namespace galloper
