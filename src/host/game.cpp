#include "host/game.hpp"

#include "core/lists.hpp"

namespace galloper {

void Game::stage_sheet(const Document& document, Accepted accepted, Instant now) {
    staged_.push_back(journal_.enter_sheet(document, std::move(accepted), now));
}

void Game::stage_own_sheet(PlayerId player, const Document& sheet, Instant now) {
    stage_sheet(sheet, {player, take_trusted_sheet(world(), sheet), {}}, now);
}

Checked<Names> Game::stage_seating(const Seating& seating, Instant now) {
    return journal_.enter_seating(seating, {folder_}, press(now)).map([&](Change change) {
        return stage(std::move(change));
    });
}

Checked<Names> Game::stage_ruling(const Document& ruling, const std::string& why, Instant now) {
    return journal_.enter_ruling(ruling, why, press(now)).map([&](Change change) {
        return stage(std::move(change));
    });
}

Checked<Names> Game::stage_censorship(const Censorship& censorship, Instant now) {
    return journal_.enter_censorship(censorship, {folder_}, press(now)).map([&](Change change) {
        return stage(std::move(change));
    });
}

Checked<Names> Game::stage_rewind(Rewinding rewinding, const std::string& why,
                                  const std::optional<Document>& ruling, Instant now) {
    ensure(staged_.empty(), "a rewind reads only what has been committed");
    if (!world().setting->seeded) rewinding.secret = to_hex(random_digest());
    Checked<Names> remarks = journal_.enter_rewind(rewinding, why, {folder_}, press(now)).map([&](Change change) {
        return stage(std::move(change));
    });
    const auto add_to_them = [&](Names more) {
        more.insert(more.begin(), remarks->begin(), remarks->end());
        return more;
    };
    if (remarks && ruling) remarks = stage_ruling(*ruling, why, now).map(add_to_them);
    if (!remarks || !rewinding.replays) return remarks;
    return stage_replay(archive().playing_of(world().setting->battle, rewinding.to + 1).value(), now)
        .map(add_to_them);
}

// A sheet for a pause that no longer fits is passed over, like a step that was missed.
Checked<Names> Game::stage_replay(const Record& played, Instant now) {
    if (world().result)
        return refuse({folder_}, "the battle would be over before that turn", "Leave out `--replay`.");
    const Archive then = archive().as_far_as(played.commit);
    Names remarks;
    do {
        for (const Docket& sheet : played.entry.sheets) {
            const auto player = find_player(*world().setting, sheet.player);
            const bool was_missing = sheet.pause.empty() && contains(played.entry.missing, sheet.player);
            if (was_missing || sheet.pause != journal_.last().pause) continue;
            if (!player)
                return refuse({folder_},
                              fmt::format("{} sent a sheet for turn {}, and has since left the game", sheet.player,
                                          played.entry.turn),
                              "Leave out `--replay`, so that whoever has those troops now can write for them.");
            const std::string path = paths::sheet(sheet.player, sheet.pause);
            const Document text{path, then.needed(path)};
            Checked<Accepted> accepted = take_stored_sheet(journal_.view_of(*player), text);
            if (!accepted && sheet.pause.empty()) {
                accepted.error().error({folder_},
                                       fmt::format("{}'s sheet for turn {} could not be played again", sheet.player,
                                                   played.entry.turn),
                                       "Leave out `--replay`, so that the players write new ones.");
                return refuse(accepted.error());
            }
            accepted ? stage_sheet(text, std::move(*accepted), now)
                     : remarks.push_back(fmt::format("{}'s sheet for {} no longer fits, and was passed over.",
                                                     sheet.player, sheet.pause));
        }
        stage(journal_.enter_turn(press(now)));
    } while (journal_.is_paused());
    return remarks;
}

void Game::stage_post(std::string post, const std::string& message, Instant now) {
    if (staged_.empty()) staged_.push_back({{.kind = EntryKind::Sheet, .time = now}, {}, message + "\n"});
    staged_.back().files[paths::post] = std::move(post);
}

void Game::stage_turn(Instant now) {
    for (const PlayerId id : world().players.ids()) {
        if (world().players[id].by_computer && !journal_.is_paused() && journal_.is_asked(id) &&
            !journal_.has_sheet(id))
            stage_own_sheet(id, computer_sheet_of(world(), id), now);
    }
    stage(world().result ? journal_.enter_next_battle(press(now)) : journal_.enter_turn(press(now)));
}

void Game::use_trial_dice() {
    ensure(lock_ == nullptr, "a turn with trial dice is never stored");
    journal_.use_trial_dice();
}

// A game's history has its own templates for just as long as they are used, so that its reports can be made again.
Names Game::stage(Change change) {
    const Templates built_in = Templates::built_in();
    for (const auto& [name, source] : templates_.sources()) {
        const std::string path = paths::templates + name;
        const std::optional<std::string> committed = archive().read(path);
        if (source != built_in.sources().at(name) || (committed && read_file(folder_ + "/" + path))) {
            change.files[path] = source;
        } else if (committed) {
            change.removed.push_back(path);
        }
    }
    return staged_.emplace_back(std::move(change)).remarks;
}

void Game::commit() {
    ensure(lock_ != nullptr, "a game is locked before it is changed");
    if (staged_.empty()) return;
    onlooker_.progress("Storing the game");
    std::optional<CommitId> tip = head_;
    std::vector<std::pair<std::string, CommitId>> turns;
    Files changed;
    for (Change& change : std::exchange(staged_, {})) {
        tip = repository_.write(tip, change.files, change.message, change.entry.time, change.removed);
        if (change.entry.ends_turn()) turns.emplace_back(turn_tag(change.entry), *tip);
        change.files.merge(changed);
        changed = std::move(change.files);
    }
    repository_.advance(head_, tip.value());
    head_ = tip;
    journal_.rest_on(archive());
    try {
        for (const auto& [tag, commit] : turns) repository_.tag(tag, commit);
        WorkTree tree = work_tree();
        tree.check_out(changed);
        if (changed.contains(paths::state)) tree.warn_of_stray_edits();
    } catch (const std::runtime_error& failure) {
        throw Unfinished(failure.what());
    }
}

Instant Game::time_of_sheet(PlayerId player) const {
    const auto is_it = [&](const Record& record) {
        return record.entry.kind == EntryKind::Sheet &&
               record.entry.player == world().setting->players[player].name;
    };
    return archive().latest(is_it).value().entry.time;
}

std::vector<Entry> Game::entries_after(int number) const {
    std::vector<Entry> entries = archive().entries_after(number);
    for (const Change& change : staged_) {
        if (change.entry.number > number) entries.push_back(change.entry);
    }
    return entries;
}

}  // namespace galloper
