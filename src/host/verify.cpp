#include "host/verify.hpp"

#include <fmt/core.h>

#include <set>

#include "core/lists.hpp"
#include "formats/json.hpp"
#include "formats/saved_file.hpp"
#include "host/dice_audit.hpp"
#include "host/releases.hpp"
#include "store/scenario.hpp"

namespace galloper {
namespace {

// What is wrong with a commit, in words that follow "turn 3 does not verify:".
using Fault = std::optional<std::string>;

// The id of each file's contents, by its path.
using Listing = std::map<std::string, std::string>;

Fault not_as_replayed(const Names& files) {
    if (files.empty()) return std::nullopt;
    return fmt::format("{} {} not what the replay gives", list_with(files, "and"),
                       files.size() == 1 ? "is" : "are");
}

// Compares a file that an older release stored with ours, apart from the fields that say which release it was.
bool says_the_same(const std::string& path, const std::string& stored, const std::string& replayed) {
    if (stored == replayed || !path.ends_with(".json")) return stored == replayed;
    Json theirs = parse_stored(stored, path);
    Json ours = parse_stored(replayed, path);
    // The replay keeps the turn's old dice in a field that format 1 did not have.
    if (theirs["format"] == 1) ours.erase("kept_dice");
    for (const char* label : {"format", "revision", "printer"}) {
        theirs.erase(label);
        ours.erase(label);
    }
    return theirs == ours;
}

class Replay {
public:
    explicit Replay(const Repository& repository) : repository_(repository) {}

    [[nodiscard]] const Verified& tally() const { return tally_; }
    [[nodiscard]] int turn() const { return turn_; }

    // An edit by hand does no harm if it was taken back before the next entry.
    Fault follow(const CommitId& commit, const CommitId* next) {
        const Entry entry = load_entry(read(commit, paths::entry));
        const bool is_new = !journal_ || entry.number != journal_->last().number;
        if (is_new) {
            if (Fault fault = out_of_place(entry)) return fault;
            turn_ = entry.kind == EntryKind::Battle ? std::min(entry.turn, 0) : journal_.value().world().turn + 1;
        }
        read_every_file(commit);
        if (is_new) return follow_entry({commit, entry});
        const bool is_last =
            next == nullptr || repository_.id_at(*next, paths::entry) != repository_.id_at(commit, paths::entry);
        return is_last ? not_as_replayed(unexpected_in(commit)) : Fault();
    }

private:
    [[nodiscard]] std::string read(const CommitId& commit, const std::string& path) const {
        auto text = repository_.read(commit, path);
        if (!text) throw MachineFailure(path + " is missing");
        return std::move(*text);
    }

    // Files are compared by their ids, and an id would still be there if the file itself were lost or damaged.
    void read_every_file(const CommitId& commit) {
        for (const auto& [path, id] : repository_.listing(commit)) {
            if (readable_.insert(id).second) std::ignore = read(commit, path);
        }
    }

    [[nodiscard]] Fault out_of_place(const Entry& entry) const {
        if (entry.kind == EntryKind::Battle ? journal_ && (!journal_->world().result || journal_->is_over())
                                            : !journal_)
            return "the journal does not begin with the set-up, or has a second one";
        const bool plays =
            entry.kind == EntryKind::Sheet || entry.kind == EntryKind::Turn || entry.kind == EntryKind::Pause;
        if (plays && journal_.value().world().result) return "the journal goes on after the game has ended";
        return std::nullopt;
    }

    Fault follow_entry(const Record& record) {
        const auto release = release_of(record.entry, release_);
        if (!release) return release.error();
        release_ = *release;
        if (Fault fault = swapped_sheet(record)) return fault;
        if (Fault fault = release_->is_present() ? replay(record) : replay_older(record)) return fault;
        journal_.value().rest_on({repository_, record.commit});
        const std::string tag = turn_tag(record.entry);
        if (record.entry.ends_turn() && repository_.tagged(tag).value_or(record.commit) != record.commit)
            return fmt::format("the tag {} is on another commit, so the history has been rewritten", tag);
        return std::nullopt;
    }

    [[nodiscard]] Fault swapped_sheet(const Record& record) const {
        const Entry& entry = record.entry;
        if (entry.kind != EntryKind::Sheet) return std::nullopt;
        const std::string path = paths::sheet(entry.player, entry.pause);
        const bool is_docketed = contains(entry.sheets, to_hex(hash(read(record.commit, path))), &Docket::digest);
        return is_docketed ? Fault() : path + " is not the sheet that was taken";
    }

    // What this release made must come out byte for byte, pages and all.
    Fault replay(const Record& record) {
        const Entry& entry = record.entry;
        if (journal_) journal_->upgrade();
        const Checked<Change> change = enter_again(record);
        if (!change)
            return fmt::format("{} would have been refused",
                               entry.kind == EntryKind::Battle  ? std::string(paths::scenario)
                               : entry.kind == EntryKind::Sheet ? paths::sheet(entry.player, entry.pause)
                                                                : fmt::format("its {}", word(entry.kind)));
        if (entry.printer != change->entry.printer) return false_printer(entry, change->entry.printer);
        for (const auto& [path, content] : change->files) {
            if (paths::is_kept(path)) expected_[path] = Repository::content_id(content);
        }
        count(entry);
        if (!entry.printer.empty() && entry.printer != built_in_printer_) tally_.has_own_templates = true;
        return not_as_replayed(unexpected_in(record.commit));
    }

    static std::string false_printer(const Entry& entry, const std::string& printer) {
        return fmt::format("entry.json gives its printer as `{}`, and it should be `{}`", entry.printer, printer);
    }

    // An older release's entry may come out differently now. The replay goes on from what is stored, and the
    // verdict says that this was not checked.
    Fault replay_older(const Record& record) {
        const auto& [commit, entry] = record;
        if (Fault fault = impossible_for_older(record)) return fault;
        const Archive archive(repository_, commit);
        if (comes_out_the_same(record)) {
            count(entry);
        } else {
            const Checked<int> rolls =
                entry.kind == EntryKind::Turn ? audit_turn({repository_, repository_.parent(commit)}, archive) : 0;
            if (!rolls) return rolls.error().in_file_order().front().cause;
            tally_.unreplayed.push_back({entry, *rolls});
        }
        if (tally_.older.empty() || tally_.older.back().version != release_->version)
            tally_.older.push_back({std::string(release_->version)});
        tally_.older.back().last = record;
        if (has_own_templates(commit)) tally_.has_own_templates = true;
        journal_.emplace(load_game(read(commit, paths::game), read(commit, paths::state)), entry, archive);
        expected_ = repository_.listing(commit);
        std::erase_if(expected_, [](const auto& file) { return !paths::is_kept(file.first); });
        return std::nullopt;
    }

    [[nodiscard]] bool has_own_templates(const CommitId& commit) const {
        return repository_.id_at(commit, paths::templates).has_value();
    }

    // Finds what is false whatever that release's rules were.
    [[nodiscard]] Fault impossible_for_older(const Record& record) const {
        const Entry& entry = record.entry;
        const std::string printer = fmt::format("{} {}", release_->version, release_->templates);
        if (!entry.printer.empty() && entry.printer != printer && !has_own_templates(record.commit))
            return false_printer(entry, printer);
        if (entry.kind != EntryKind::Sheet) return std::nullopt;
        Names changed = unexpected_in(record.commit);
        std::erase(changed, paths::entry);
        std::erase(changed, paths::sheet(entry.player, entry.pause));
        return not_as_replayed(changed);
    }

    // Pages are left out, since each release words them in its own way.
    bool comes_out_the_same(const Record& record) {
        try {
            if (journal_) journal_->dice_as_when_stored();
            const Checked<Change> change = enter_again(record);
            const auto was_written = [&](const std::string& path) { return change->files.contains(path); };
            const auto is_the_same = [&](const auto& file) {
                return !paths::is_kept(file.first) || file.first.ends_with(".html") ||
                       says_the_same(file.first, read(record.commit, file.first), file.second);
            };
            return change && std::ranges::all_of(unexpected_in(record.commit), was_written) &&
                   std::ranges::all_of(change->files, is_the_same);
        } catch (const MachineFailure&) {
            // That release may have played a sheet that this one refuses, or have come to another pause.
            return false;
        }
    }

    void count(const Entry& entry) {
        if (entry.kind == EntryKind::Sheet) ++tally_.sheets;
        if (entry.kind == EntryKind::Turn && entry.turn > 0) tally_.replayed.push_back(entry);
        if (entry.kind == EntryKind::Ruling || entry.kind == EntryKind::Rewind) ++tally_.corrections;
    }

    Checked<Change> set_up(const CommitId& commit, const Press& press) {
        const Saved saved = load_game(read(commit, paths::game), read(commit, paths::state));
        const Setting& setting = *saved.world.setting;
        Files sources{{paths::scenario, read(commit, paths::scenario)}};
        const auto stored_units = [&](const Phrase& /*name*/, Side side) {
            return Document{paths::units(side), sources[paths::units(side)] = read(commit, paths::units(side))};
        };
        const Founding founding{setting.game, setting.seeded,
                                [&](const Phrase& /*name*/) { return thaw_rules(setting.rules().frozen); },
                                stored_units};
        std::optional<World> world;
        Diagnostics diagnostics;
        if (const auto stored = repository_.read(commit, paths::campaign)) {
            const Campaign campaign = load_campaign(*stored);
            sources = {{paths::campaign, *stored},
                       {paths::campaign_source, read(commit, paths::campaign_source)},
                       {paths::scenario, campaign.battles.at(0).scenario}};
            world = table_for(campaign, campaign.battles.front(), founding);
        } else if (const Checked<Node> root =
                       parse_file({paths::scenario, sources[paths::scenario]}, FileKind::Scenario)) {
            world = read_scenario(whole_file(*root, diagnostics), founding);
        }
        if (!world) return refuse(diagnostics);
        auto [journal, change] = Journal::begin(std::move(*world), saved.secret, std::move(sources), press);
        journal_ = std::move(journal);
        return std::move(change);
    }

    Checked<Change> enter_sheet_again(const Record& record) {
        Journal& journal = journal_.value();
        const std::string path = paths::sheet(record.entry.player, journal.last().pause);
        const Document sheet{path, read(record.commit, path)};
        const auto player = find_player(*journal.world().setting, record.entry.player);
        if (!player) return refuse(Diagnostics());
        return take_stored_sheet(journal.view_of(*player), sheet).map([&](Accepted accepted) {
            return journal.enter_sheet(sheet, std::move(accepted), record.entry.time);
        });
    }

    Checked<Change> enter_again(const Record& record) {
        const auto& [commit, entry] = record;
        if (entry.kind == EntryKind::Sheet) return enter_sheet_again(record);
        const Templates templates = templates_at(repository_, commit).value_or(Templates::built_in());
        const Press press{templates, entry.time};
        if (!journal_) return set_up(commit, press);
        if (entry.seating) return journal_->enter_seating(*entry.seating, {}, press);
        if (entry.rewinding) return journal_->enter_rewind(*entry.rewinding, entry.why, {}, press);
        if (entry.censorship) return journal_->enter_censorship(*entry.censorship, {}, press);
        if (entry.kind == EntryKind::Ruling)
            return journal_->enter_ruling({paths::ruling, read(commit, paths::ruling)}, entry.why, press);
        if (entry.kind == EntryKind::Battle) return journal_->enter_next_battle(press);
        if (journal_->world().result) return refuse(Diagnostics());
        return journal_->enter_turn(press);
    }

    // Lists the files that Galloper keeps and that are not as expected. A JSON report that it never wrote counts,
    // since a player who joined under that name would be given its events.
    [[nodiscard]] Names unexpected_in(const CommitId& commit) const {
        Listing found = repository_.listing(commit);
        Names wrong;
        for (const auto& [path, id] : expected_) {
            if (found[path] != id) wrong.push_back(path);
        }
        for (const auto& [path, id] : found) {
            if (paths::is_kept(path) && path.ends_with(".json") && !expected_.contains(path)) wrong.push_back(path);
        }
        return wrong;
    }

    const Repository& repository_;
    std::string built_in_printer_ = printer_of(Templates::built_in());
    std::optional<Journal> journal_;
    Listing expected_;
    std::set<std::string> readable_;
    Verified tally_;
    const Release* release_ = nullptr;  // that made the latest entry
    int turn_ = 0;
};

}  // namespace

std::optional<std::string> Verified::older_maker_of(int entry) const {
    for (const OlderPart& part : older) {
        if (entry <= part.last.entry.number) return part.version;
    }
    return std::nullopt;
}

Checked<Verified> verify(const std::string& folder, const Telling& progress) {
    const auto repository = Repository::open(folder);
    return repository ? verify(folder, *repository, progress) : no_game_in(folder);
}

// The head's own state is not loaded, so that damage to it is reported like any other.
Checked<Verified> verify(const std::string& folder, const Repository& repository, const Telling& progress) {
    const auto head = repository.head();
    if (!head || !repository.id_at(*head, paths::game)) return no_game_in(folder);
    Replay replay(repository);
    const std::vector<CommitId> history = repository.history(*head);
    for (const CommitId& commit : history) {
        progress(fmt::format("Verifying commit {} of {}", &commit - history.data() + 1, history.size()));
        Fault fault;
        try {
            fault = replay.follow(commit, &commit == &history.back() ? nullptr : &commit + 1);
        } catch (const MachineFailure& damage) {
            fault = damage.what();
        }
        if (fault) {
            const auto edit =
                &commit == &history.back() ? objection_to_edits(folder, repository, commit) : std::nullopt;
            return refuse({folder}, fmt::format("turn {} does not verify: {}", replay.turn(), *fault),
                          edit ? "It was changed by hand. " + edit->remedy
                               : fmt::format("See commit {}, and restore the game from a copy made before it.",
                                             commit.hex.substr(0, 12)));
        }
    }
    return replay.tally();
}

}  // namespace galloper
