#include "game/stand_ins.hpp"

#include "game/paths.hpp"

namespace galloper::game {
namespace {

std::string sheet_in(const Archive& archive, const store::CommitId& commit, const std::string& player) {
    const std::string path = paths::sheet(player);
    return io::plain_text({path, archive.as_far_as(commit).read(path).value_or("")}).value_or("");
}

bool has_computers_note(const std::string& sheet) {
    return sheet.find("\n# " + std::string(computers_note) + "\n") != npos;
}

}  // namespace

bool is_computers_sheet(const Archive& archive, const ArchivedEntry& record) {
    const store::JournalEntry& entry = record.entry;
    return entry.kind == store::EntryKind::Sheet && entry.pause.empty() &&
           has_computers_note(sheet_in(archive.of_part(entry.part), record.commit, entry.player));
}

bool did_computer_stand_in(const Game& game, const std::string& player) {
    // Nobody was asked for a sheet in a battle that the umpire has left to the computer.
    if (game.world().setting->fights == Fights::Computer) return false;
    const std::optional<ArchivedEntry> played =
        game.archive().playing_of(game.world().setting->battle, game.world().turn);
    return played && contains(played->entry.sheets, player, &store::SheetRecord::player) &&
           has_computers_note(sheet_in(game.archive(), played->commit, player));
}

bool was_played_without(const Game& game, const std::string& player) {
    const std::optional<ArchivedEntry> played =
        game.archive().playing_of(game.world().setting->battle, game.world().turn);
    return (played && contains(played->entry.missing, player)) || did_computer_stand_in(game, player);
}

std::string last_sheet_for_open_turn(const Game& game, const std::string& player) {
    const int battle = game.world().setting->battle;
    const int last_played = game.world().turn;
    const auto is_own = [&](const store::JournalEntry& entry) {
        return entry.kind == store::EntryKind::Sheet && entry.player == player && entry.pause.empty() &&
               entry.battle == battle && entry.turn == last_played + 1;
    };
    const Archive archive = game.archive();
    const std::optional<ArchivedEntry> found = archive.latest([&](const ArchivedEntry& record) {
        const store::JournalEntry& entry = record.entry;
        const bool is_newcomer =
            entry.seat_change && entry.player == player && entry.seat_change->brings_newcomer();
        return (is_own(entry) && !is_computers_sheet(archive, record)) || is_newcomer ||
               (entry.ends_turn() && entry.battle <= battle && entry.turn <= last_played);
    });
    return found && is_own(found->entry) ? sheet_in(archive, found->commit, player) : "";
}

}  // namespace galloper::game
