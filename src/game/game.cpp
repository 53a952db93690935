#include "game/game.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"

namespace galloper::game {

// The numbers would say how many sheets and battles there have been. With the keys, they cannot be guessed.
std::string Game::moment() const {
    std::string openings = std::to_string(journals_.top().last().opening);
    for (const std::string& part : journals_.top().last().battles)
        openings += fmt::format(" {}", journals_.at(part).last().opening);
    for (const auto& [player, occupant] : journals_.top().seats()) openings += occupant.key;
    return to_hex(hash(openings));
}

void Game::stage_sheet(AcceptedSheet accepted, Instant now) {
    staged_.push_back(open_journal().enter_sheet(std::move(accepted), now));
}

void Game::stage_trusted_sheet(PlayerId player, const io::Document& sheet, Instant now) {
    stage_sheet({sheet, player, take_trusted_sheet(world(), sheet)}, now);
}

void Game::stage_computer_sheet(PlayerId player, Instant now) {
    stage_trusted_sheet(player, computer_sheet_of(world(), player, occupant(player).key), now);
}

// The seats are the campaign's, and each battle of the day is told of the change.
Checked<Strings> Game::stage_seat_change(const store::SeatChange& seat_change, Instant now) {
    Checked<Strings> remarks =
        stage_unless_refused(journals_.top().enter_seat_change(seat_change, {folder_}, rendering(now)));
    for (const std::string& part : remarks ? journals_.top().last().battles : Strings()) {
        Journal& battle = journals_.at(part);
        if (!battle.world().result)
            add_all(*remarks, stage(battle.enter_seat_change(seat_change, {folder_}, rendering(now)).value()));
    }
    return then_settle(std::move(remarks), now);
}

Checked<Strings> Game::stage_ruling(const io::Document& ruling, const std::string& why, Instant now) {
    return then_settle(stage_unless_refused(open_journal().enter_ruling(ruling, why, rendering(now))), now);
}

Checked<Strings> Game::stage_dispatch_decision(const store::DispatchDecision& decision, Instant now) {
    return stage_unless_refused(open_journal().enter_dispatch_decision(decision, {folder_}, rendering(now)));
}

Checked<Strings> Game::stage_rewind(store::Rewind rewinding, const std::string& why,
                                    const std::optional<io::Document>& ruling, Instant now) {
    ensure(staged_.empty(), "a rewind reads only what has been committed");
    if (!world().setting->seeded) rewinding.secret = to_hex(random_digest());
    if (rewinding.battle == world().setting->battle) rewinding.battle = 0;
    Checked<Strings> remarks = stage_return_to_battle(rewinding, why, now);
    const auto after_remarks_so_far = [&](Strings more) {
        more.insert(more.begin(), remarks->begin(), remarks->end());
        return more;
    };
    if (remarks)
        remarks = stage_unless_refused(open_journal().enter_rewind(rewinding, why, {folder_}, rendering(now)))
                      .map(after_remarks_so_far);
    if (remarks && ruling)
        remarks = stage_unless_refused(open_journal().enter_ruling(*ruling, why, rendering(now)))
                      .map(after_remarks_so_far);
    if (remarks && rewinding.replays)
        remarks = stage_replay(archive().playing_of(world().setting->battle, rewinding.to + 1).value(), now)
                      .map(after_remarks_so_far);
    return then_settle(std::move(remarks), now);
}

// A sheet for a pause that no longer fits is passed over, like a step that was missed.
Checked<Strings> Game::stage_replay(const ArchivedEntry& played, Instant now) {
    if (world().result)
        return refuse({folder_}, "the battle would be over before that turn", "Leave out `--replay`.");
    const Archive then = archive().as_far_as(played.commit);
    Strings remarks;
    do {
        for (const store::SheetRecord& sheet : played.entry.sheets) {
            const auto player = find_player(*world().setting, sheet.player);
            const bool was_missing = sheet.pause.empty() && contains(played.entry.missing, sheet.player);
            if (was_missing || sheet.pause != journal().last().pause) continue;
            if (!player)
                return refuse({folder_},
                              fmt::format("{} sent a sheet for turn {}, and has since left the game", sheet.player,
                                          played.entry.turn),
                              "Leave out `--replay`, so that whoever has those troops now can write for them.");
            const std::string path = paths::sheet(sheet.player, sheet.pause);
            Checked<AcceptedSheet> accepted =
                take_stored_sheet(journal().view_of(*player), {path, then.read_required(path)});
            if (!accepted && sheet.pause.empty()) {
                accepted.error().error({folder_},
                                       fmt::format("{}'s sheet for turn {} could not be played again", sheet.player,
                                                   played.entry.turn),
                                       "Leave out `--replay`, so that the players write new ones.");
                return refuse(accepted.error());
            }
            accepted ? stage_sheet(std::move(*accepted), now)
                     : remarks.push_back(fmt::format("{}'s sheet for {} no longer fits, and was passed over.",
                                                     sheet.player, sheet.pause));
        }
        stage(open_journal().enter_turn(rendering(now), played.entry.fights));
    } while (journal().is_paused() && !journal().awaits_battles());
    return remarks;
}

void Game::stage_host_state(std::string state, const std::string& message, Instant now) {
    if (staged_.empty()) staged_.push_back({{.kind = store::EntryKind::Sheet, .time = now}, {}, message + "\n"});
    staged_.back().files[part_ + paths::host_state] = std::move(state);
}

void Game::stage_turn(Instant now, std::optional<Fights> fights) {
    for (const PlayerId id : world().players.ids()) {
        if (occupant(id).by_computer && !journal().is_paused() && journal().is_asked(id) &&
            !journal().has_sheet(id))
            stage_computer_sheet(id, now);
    }
    stage(world().result ? open_journal().enter_next_battle(rendering(now))
                         : open_journal().enter_turn(rendering(now), fights));
    settle_battles(now);
}

void Game::stage_terms(PlayerId player, Terms terms, Instant now) {
    const Side side = world().setting->players[player].side;
    const bool ends_battle = terms == Terms::Resign || (world().draw_offer && world().draw_offer->side != side);
    while (ends_battle && journal().is_paused()) stage(open_journal().enter_turn(rendering(now)));
    const bool is_repeated = world().draw_offer == draw_offer_from(world(), side);
    if (!world().result && (ends_battle || !is_repeated))
        stage(open_journal().enter_terms(player, ends_battle && terms != Terms::Resign ? Terms::AcceptDraw : terms,
                                         rendering(now)));
    settle_battles(now);
}

void Game::use_trial_dice() {
    ensure(lock_ == nullptr, "a turn with trial dice is never stored");
    is_dry_run_ = true;
    for (const std::string& part : parts_in_play()) journals_.at(part).use_trial_dice();
}

// The umpire's own templates are kept in the history for just as long as they are used, so that the reports can be
// made again.
Strings Game::stage(PendingCommit change) {
    const report::Templates built_in = report::Templates::built_in();
    for (const auto& [name, source] : templates_.sources()) {
        const std::string path = paths::templates + name;
        const std::optional<std::string> committed = archive().of_part("").read(path);
        if (source != built_in.sources().at(name) || (committed && store::read_file(folder_ + "/" + path))) {
            change.files[path] = source;
        } else if (committed) {
            change.removed.push_back(path);
        }
    }
    written_[change.entry.part].insert(change.entry.issued.begin(), change.entry.issued.end());
    return staged_.emplace_back(std::move(change)).remarks;
}

Checked<Strings> Game::stage_unless_refused(Checked<PendingCommit> change) {
    if (!change) return refuse(change.error());
    return stage(std::move(*change));
}

void Game::commit() {
    ensure(lock_ != nullptr, "a game is locked before it is changed");
    if (staged_.empty()) return;
    sink_.progress("Storing the game");
    std::optional<store::CommitId> tip = head_;
    std::vector<std::pair<std::string, store::CommitId>> turns;
    store::Files changed;
    store::CompressedFiles reports;
    for (PendingCommit& change : std::exchange(staged_, {})) {
        tip =
            repository_.write(tip, change.files, change.message, change.entry.time, change.removed, change.reports);
        if (change.entry.ends_turn()) turns.emplace_back(turn_tag(change.entry), *tip);
        change.files.merge(changed);
        changed = std::move(change.files);
        change.reports.merge(reports);
        reports = std::move(change.reports);
    }
    try {
        repository_.advance(head_, tip.value());
    } catch (const MachineFailure& failure) {
        // The disk may fail after the branch has moved.
        if (repository_.head() == tip) throw Unfinished(failure.what());
        throw;
    }
    head_ = tip;
    journals_.mark_stored({repository_, head_});
    try {
        for (const auto& [tag, commit] : turns) repository_.tag(tag, commit);
        WorkTree tree = work_tree();
        tree.check_out(changed, reports);
        if (changed.contains(paths::state) || changed.contains(part_ + paths::state)) tree.warn_of_stray_edits();
    } catch (const std::runtime_error& failure) {
        throw Unfinished(failure.what());
    }
}

Strings Game::sheets_from(PlayerId player) const {
    const std::string& name = world().setting->players[player].name;
    Strings sheets;
    std::ignore = archive().latest([&](const ArchivedEntry& record) {
        const store::JournalEntry& entry = record.entry;
        if (entry.kind == store::EntryKind::Sheet && entry.player == name) {
            const std::string path = paths::sheet(name, entry.pause);
            sheets.push_back(
                io::plain_text({path, archive().as_far_as(record.commit).read_required(path)}).value_or(""));
        }
        return entry.ends_turn() && entry.turn <= world().turn;
    });
    return sheets;
}

Instant Game::time_of_sheet(PlayerId player) const {
    const auto is_players_sheet = [&](const ArchivedEntry& record) {
        return record.entry.kind == store::EntryKind::Sheet &&
               record.entry.player == world().setting->players[player].name;
    };
    return archive().latest(is_players_sheet).value().entry.time;
}

std::vector<store::JournalEntry> Game::entries_after(int number) const {
    std::vector<store::JournalEntry> entries = archive().entries_after(number);
    for (const PendingCommit& change : staged_) {
        if (change.entry.number > number && change.entry.part == part_) entries.push_back(change.entry);
    }
    return entries;
}

}  // namespace galloper::game
