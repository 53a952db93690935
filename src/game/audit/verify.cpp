#include "game/audit/verify.hpp"

#include <fmt/core.h>

#include <set>

#include "base/core/lists.hpp"
#include "battle/fog/build_view.hpp"
#include "campaign/map_file.hpp"
#include "game/audit/dice_audit.hpp"
#include "game/audit/releases.hpp"
#include "game/game_templates.hpp"
#include "io/json/json.hpp"
#include "io/scenario/read_scenario.hpp"
#include "io/yaml/parse_file.hpp"
#include "orders/check/check_terms.hpp"
#include "store/git/damaged_game.hpp"

namespace galloper::game {
namespace {

// What is wrong with a commit, in words that follow "turn 3 does not verify:".
using Fault = std::optional<std::string>;

// The id of each file's contents, by its path.
using Listing = std::map<std::string, std::string>;

Fault not_as_replayed(const Strings& files) {
    if (files.empty()) return std::nullopt;
    return fmt::format("{} {} not what the replay gives", list_with(files, "and"),
                       files.size() == 1 ? "is" : "are");
}

// Compares a file that an older release stored with ours, apart from the fields that say which release it was.
bool says_the_same(const std::string& path, const std::string& stored, const std::string& replayed) {
    if (stored == replayed || !path.ends_with(".json")) return stored == replayed;
    io::Json theirs = io::parse_stored(stored, path);
    io::Json ours = io::parse_stored(replayed, path);
    // The replay keeps the turn's old dice in a field that format 1 did not have.
    if (theirs["format"] == 1) ours.erase("kept_dice");
    for (const char* label : {"format", "revision", "printer"}) {
        theirs.erase(label);
        ours.erase(label);
    }
    return theirs == ours;
}

class HistoryReplay {
public:
    explicit HistoryReplay(const store::Repository& repository) : repository_(repository) {}

    [[nodiscard]] const Verified& verified() const { return verified_; }
    [[nodiscard]] const std::string& moment() const { return moment_; }

    // An edit by hand does no harm if it was taken back before the next entry.
    Fault follow(const store::CommitId& commit, const store::CommitId* next) {
        const std::optional<store::JournalEntry> entry = new_entry_in(commit);
        if (entry) {
            part_ = entry->part;
            moment_ = fmt::format("{}{} {}", entry->title.empty() ? "" : entry->title + ", ",
                                  entry->is_on_map ? "day" : "turn", entry->turn);
            if (Fault fault = misplaced_entry(*entry)) return fault;
            if (entry->title.empty() && !entry->is_on_map)
                moment_ =
                    fmt::format("turn {}", entry->kind == store::EntryKind::Battle ? std::min(entry->turn, 0)
                                                                                   : journal().world().turn + 1);
        }
        read_every_file(commit);
        if (entry) return follow_entry({commit, *entry});
        const bool is_last = next == nullptr || Archive(repository_, *next).entry_ids() != entry_ids_;
        return is_last ? not_as_replayed(unexpected_in(commit)) : Fault();
    }

private:
    [[nodiscard]] std::string read(const store::CommitId& commit, const std::string& path) const {
        auto text = repository_.read(commit, path);
        if (!text) throw MachineFailure(path + " is missing");
        return std::move(*text);
    }

    [[nodiscard]] Journal& journal() const { return journals_.value().at(part_); }

    // If the commit has changed a second part's entry too, that is found among its unexpected files.
    std::optional<store::JournalEntry> new_entry_in(const store::CommitId& commit) {
        const Listing before = std::exchange(entry_ids_, Archive(repository_, commit).entry_ids());
        if (!entry_ids_.contains("")) throw MachineFailure(std::string(paths::entry) + " is missing");
        for (const auto& [part, id] : entry_ids_) {
            if (before.contains(part) && before.at(part) == id) continue;
            store::JournalEntry entry = store::load_entry(read(commit, part + paths::entry));
            entry.part = part;
            if (!journals_ || !journals_->has(part) || entry.number != journals_->at(part).last().number)
                return entry;
        }
        return std::nullopt;
    }

    // Files are compared by their ids, and an id would still be there if the file itself were lost or damaged.
    void read_every_file(const store::CommitId& commit) {
        for (const auto& [path, id] : repository_.listing(commit)) {
            if (readable_.insert(id).second) std::ignore = read(commit, path);
        }
    }

    [[nodiscard]] Fault misplaced_entry(const store::JournalEntry& entry) const {
        if (journals_ && !part_.empty() && !contains(journals_->top().last().battles, part_))
            return "the map was not waiting for this battle";
        const bool has_begun = journals_ && journals_->has(part_);
        if (entry.kind == store::EntryKind::Battle ? has_begun && (!journal().world().result || journal().is_over())
                                                   : !has_begun)
            return "the journal does not begin with the set-up, or has a second one";
        const bool plays = entry.kind == store::EntryKind::Sheet || entry.kind == store::EntryKind::Turn ||
                           entry.kind == store::EntryKind::Pause;
        if (plays && journal().world().result) return "the journal goes on after the game has ended";
        return std::nullopt;
    }

    Fault follow_entry(const ArchivedEntry& record) {
        const auto release = release_of(record.entry, release_);
        if (!release) return release.error();
        release_ = *release;
        if (Fault fault = swapped_sheet(record)) return fault;
        if (Fault fault = release_->is_present() ? replay(record) : replay_older(record)) return fault;
        journals_.value().mark_stored({repository_, record.commit});
        const std::string tag = turn_tag(record.entry);
        if (record.entry.ends_turn() && repository_.tagged(tag).value_or(record.commit) != record.commit)
            return fmt::format("the tag {} is on another commit, so the history has been rewritten", tag);
        return std::nullopt;
    }

    [[nodiscard]] Fault swapped_sheet(const ArchivedEntry& record) const {
        const store::JournalEntry& entry = record.entry;
        if (entry.kind != store::EntryKind::Sheet) return std::nullopt;
        const std::string path = part_ + paths::sheet(entry.player, entry.pause);
        const bool is_recorded =
            contains(entry.sheets, to_hex(hash(read(record.commit, path))), &store::SheetRecord::digest);
        return is_recorded ? Fault() : path + " is not the sheet that was taken";
    }

    // What this release made must come out byte for byte, pages and all.
    Fault replay(const ArchivedEntry& record) {
        const store::JournalEntry& entry = record.entry;
        if (journals_) journals_->top().upgrade();
        const Checked<PendingCommit> change = enter_again(record);
        if (!change)
            return fmt::format("{} would have been refused",
                               entry.kind == store::EntryKind::Battle  ? std::string(paths::scenario)
                               : entry.kind == store::EntryKind::Sheet ? paths::sheet(entry.player, entry.pause)
                                                                       : fmt::format("its {}", word(entry.kind)));
        if (entry.printer != change->entry.printer) return false_printer(entry, change->entry.printer);
        for (const auto& [path, content] : change->files) {
            if (paths::is_galloper_file(path)) expected_[path] = store::Repository::content_id(content);
        }
        for (const auto& [path, report] : change->reports) expected_[path] = report.id();
        count(entry);
        if (!entry.printer.empty() && entry.printer != built_in_printer_) verified_.has_own_templates = true;
        if (const auto script = change->files.find(part_ + paths::page_script);
            script != change->files.end() && script->second != built_in_.script())
            verified_.has_other_script = true;
        return not_as_replayed(unexpected_in(record.commit));
    }

    static std::string false_printer(const store::JournalEntry& entry, const std::string& printer) {
        return fmt::format("entry.json gives its printer as `{}`, and it should be `{}`", entry.printer, printer);
    }

    // An older release's entry may come out differently now. The replay goes on from what is stored, and the
    // verdict says that this was not checked.
    Fault replay_older(const ArchivedEntry& record) {
        const auto& [commit, entry] = record;
        if (Fault fault = impossible_for_older(record)) return fault;
        const Archive archive(repository_, commit, part_);
        if (comes_out_the_same(record)) {
            count(entry);
        } else {
            const Checked<int> rolls = entry.kind == store::EntryKind::Turn
                                           ? audit_turn({repository_, repository_.parent(commit), part_}, archive)
                                           : 0;
            if (!rolls) return rolls.error().in_file_order().front().cause;
            verified_.unreplayed.push_back({entry, *rolls});
        }
        if (verified_.older.empty() || verified_.older.back().version != release_->version)
            verified_.older.push_back({std::string(release_->version)});
        verified_.older.back().last = record;
        if (has_own_templates(commit)) verified_.has_own_templates = true;
        journals_ = Journals::stored_in(archive.of_part(""));
        expected_ = repository_.listing(commit);
        std::erase_if(expected_, [](const auto& file) { return !paths::is_galloper_file(file.first); });
        return std::nullopt;
    }

    [[nodiscard]] bool has_own_templates(const store::CommitId& commit) const {
        return repository_.id_at(commit, paths::templates).has_value();
    }

    // Finds what is false whatever that release's rules were.
    [[nodiscard]] Fault impossible_for_older(const ArchivedEntry& record) const {
        const store::JournalEntry& entry = record.entry;
        const std::string printer = fmt::format("{} {}", release_->version, release_->templates);
        if (!entry.printer.empty() && entry.printer != printer && !has_own_templates(record.commit))
            return false_printer(entry, printer);
        if (entry.kind != store::EntryKind::Sheet) return std::nullopt;
        Strings changed = unexpected_in(record.commit);
        std::erase(changed, part_ + paths::entry);
        std::erase(changed, part_ + paths::sheet(entry.player, entry.pause));
        return not_as_replayed(changed);
    }

    // Pages are left out, since each release words them in its own way.
    bool comes_out_the_same(const ArchivedEntry& record) {
        try {
            if (journals_) journals_->top().use_stored_dice_scheme();
            const Checked<PendingCommit> change = enter_again(record);
            if (!change) return false;
            store::Files files = change->files;
            for (const auto& [path, report] : change->reports) files[path] = report.content();
            const auto was_written = [&](const std::string& path) { return files.contains(path); };
            const auto is_the_same = [&](const auto& file) {
                return !paths::is_galloper_file(file.first) || file.first.ends_with(".html") ||
                       file.first == part_ + paths::page_script ||
                       says_the_same(file.first, read(record.commit, file.first), file.second);
            };
            return std::ranges::all_of(unexpected_in(record.commit), was_written) &&
                   std::ranges::all_of(files, is_the_same);
        } catch (const MachineFailure&) {
            // That release may have played a sheet that this one refuses, or have come to another pause.
            return false;
        }
    }

    void count(const store::JournalEntry& entry) {
        if (entry.kind == store::EntryKind::Sheet) ++verified_.sheets;
        if (entry.kind == store::EntryKind::Turn && entry.turn > 0) verified_.replayed.push_back(entry);
        if (entry.kind == store::EntryKind::Ruling || entry.kind == store::EntryKind::Rewind)
            ++verified_.corrections;
    }

    Checked<PendingCommit> set_up(const store::CommitId& commit, const RenderContext& rendering) {
        const io::SavedGame saved = io::load_game(read(commit, paths::game), read(commit, paths::state));
        const Setting& setting = *saved.world.setting;
        const char* const source = setting.map ? paths::campaign_source : paths::scenario;
        store::Files sources{{source, read(commit, source)}};
        const auto stored_units = [&](const WrittenText& /*name*/, Side side) {
            return io::Document{paths::units(side), sources[paths::units(side)] = read(commit, paths::units(side))};
        };
        const io::ScenarioOptions scenario_options{
            setting.game, setting.seeded,
            [&](const WrittenText& /*name*/) { return io::read_stored_rules(setting.rules().frozen); },
            stored_units};
        std::optional<io::Scenario> scenario;
        Diagnostics diagnostics;
        if (const auto stored = repository_.read(commit, paths::campaign)) {
            const campaign::Campaign campaign = campaign::load_campaign(*stored);
            sources = {{paths::campaign, *stored},
                       {paths::campaign_source, read(commit, paths::campaign_source)},
                       {paths::scenario, campaign.battles.at(0).scenario}};
            scenario = campaign::table_for(campaign, campaign.battles.front(), scenario_options);
        } else if (const Checked<io::YamlNode> root = io::parse_file(
                       {source, sources[source]}, setting.map ? io::FileKind::Campaign : io::FileKind::Scenario)) {
            const io::YamlValue file = io::whole_file(*root, diagnostics);
            scenario = setting.map ? campaign::read_map_campaign(file, {scenario_options, &saved.world})
                                   : io::read_scenario(file, scenario_options);
        }
        if (auto picture = repository_.read(commit, paths::picture)) sources[paths::picture] = std::move(*picture);
        if (!scenario) return refuse(diagnostics);
        auto [journal, change] = Journal::begin(std::move(*scenario), saved.secret, std::move(sources), rendering);
        journals_.emplace(std::move(journal));
        return std::move(change);
    }

    Checked<PendingCommit> enter_sheet_again(const ArchivedEntry& record) {
        Journal& journal = this->journal();
        const std::string path = part_ + paths::sheet(record.entry.player, journal.last().pause);
        const io::Document sheet{path, read(record.commit, path)};
        const auto player = find_player(*journal.world().setting, record.entry.player);
        if (!player) return refuse(Diagnostics());
        return take_stored_sheet(journal.view_of(*player), sheet).map([&](AcceptedSheet accepted) {
            return journal.enter_sheet(std::move(accepted), record.entry.time);
        });
    }

    Checked<PendingCommit> enter_terms_again(const store::JournalEntry& entry, const RenderContext& rendering) {
        Journal& journal = this->journal();
        const auto player = find_player(*journal.world().setting, entry.player);
        if (!player || (journal.is_paused() && entry.terms != Terms::OfferDraw)) return refuse(Diagnostics());
        // An offer may have lapsed in the rest of the turn in which it was accepted, so only the player is checked.
        if (orders::objection_to_terms(battle::look(journal.world(), *player), Terms::Resign, {}))
            return refuse(Diagnostics());
        return journal.enter_terms(*player, entry.terms.value(), rendering);
    }

    Checked<PendingCommit> enter_again(const ArchivedEntry& record) {
        const auto& [commit, entry] = record;
        if (entry.kind == store::EntryKind::Sheet) return enter_sheet_again(record);
        const report::Templates templates = templates_at(repository_, commit, part_).value_or(built_in_);
        const RenderContext rendering{templates, entry.time};
        if (!journals_) return set_up(commit, rendering);
        if (!journals_->has(part_)) return journals_->enter_battle(part_, rendering);
        Journal& own = journal();
        const auto file = [&](const char* name) { return io::Document{name, read(commit, part_ + name)}; };
        if (entry.seat_change) return own.enter_seat_change(*entry.seat_change, {}, rendering);
        if (entry.rewinding) return own.enter_rewind(*entry.rewinding, entry.why, {}, rendering);
        if (entry.decision) return own.enter_dispatch_decision(*entry.decision, {}, rendering);
        if (entry.terms) return enter_terms_again(entry, rendering);
        if (entry.kind == store::EntryKind::Ruling)
            return own.enter_ruling(file(paths::ruling), entry.why, rendering);
        if (entry.kind == store::EntryKind::Battle) return own.enter_next_battle(rendering);
        if (entry.kind == store::EntryKind::Result)
            return own.enter_result(file(paths::result), entry.winner, rendering);
        if (entry.kind == store::EntryKind::Fight && entry.fights && !part_.empty())
            return own.enter_fight(*entry.fights, journals_->top(), {}, rendering);
        if (own.awaits_battles() && journals_->is_fighting_over()) return journals_->enter_night(rendering);
        if (own.world().result || own.awaits_battles() || own.world().setting->fights == Fights::Table)
            return refuse(Diagnostics());
        return own.enter_turn(rendering, entry.fights);
    }

    // Lists the files that Galloper keeps and that are not as expected. A JSON report that it never wrote counts,
    // since a player who joined under that name would be given its events.
    [[nodiscard]] Strings unexpected_in(const store::CommitId& commit) const {
        Listing found = repository_.listing(commit);
        Strings wrong;
        for (const auto& [path, id] : expected_) {
            if (found[path] != id) wrong.push_back(path);
        }
        for (const auto& [path, id] : found) {
            if (paths::is_galloper_file(path) && path.ends_with(".json") && !expected_.contains(path))
                wrong.push_back(path);
        }
        return wrong;
    }

    const store::Repository& repository_;
    report::Templates built_in_ = report::Templates::built_in();
    std::string built_in_printer_ = page_maker_fingerprint(built_in_);
    std::optional<Journals> journals_;
    std::string part_;  // The part that the latest entry was in.
    Listing entry_ids_;
    Listing expected_;
    std::set<std::string> readable_;
    Verified verified_;
    const Release* release_ = nullptr;  // The release that made the latest entry.
    std::string moment_ = "turn 0";
};

}  // namespace

std::optional<std::string> Verified::older_release_of(int entry) const {
    for (const OlderPart& part : older) {
        if (entry <= part.last.entry.number) return part.version;
    }
    return std::nullopt;
}

Checked<Verified> verify(const std::string& folder, const TextSink& progress) {
    const auto repository = store::Repository::open(folder);
    return repository ? verify(folder, *repository, progress) : no_game_in(folder);
}

// The head's own state is not loaded, so that damage to it is reported like any other.
Checked<Verified> verify(const std::string& folder, const store::Repository& repository, const TextSink& progress) {
    const auto head = repository.head();
    if (!head || !repository.id_at(*head, paths::game)) return no_game_in(folder);
    HistoryReplay replay(repository);
    const std::vector<store::CommitId> history = repository.history(*head);
    for (const store::CommitId& commit : history) {
        progress(fmt::format("Verifying commit {} of {}", &commit - history.data() + 1, history.size()));
        Fault fault;
        try {
            fault = replay.follow(commit, &commit == &history.back() ? nullptr : &commit + 1);
        } catch (const store::DamagedGame&) {
            throw;
        } catch (const MachineFailure& damage) {
            fault = damage.what();
        }
        if (fault) {
            const auto edit =
                &commit == &history.back() ? objection_to_edits(folder, repository, commit) : std::nullopt;
            return refuse({folder}, fmt::format("{} does not verify: {}", replay.moment(), *fault),
                          edit ? "It was changed by hand. " + edit->remedy
                               : fmt::format("See commit {}, and restore the game from a copy made before it.",
                                             commit.hex.substr(0, 12)));
        }
    }
    return replay.verified();
}

}  // namespace galloper::game
