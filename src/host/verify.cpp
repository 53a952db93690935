#include "host/verify.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"
#include "formats/saved_file.hpp"
#include "host/dice_audit.hpp"
#include "store/scenario.hpp"

namespace galloper {
namespace {

// What is wrong with a commit, in words that follow "turn 3 does not verify:".
using Fault = std::optional<std::string>;

using Listing = std::map<std::string, std::string>;

class Replay {
public:
    explicit Replay(const Repository& repository) : repository_(repository) {}

    [[nodiscard]] const Verified& tally() const { return tally_; }
    [[nodiscard]] int turn() const { return turn_; }

    // An edit by hand does no harm if it was taken back before the next entry.
    Fault follow(const CommitId& commit, const CommitId* next) {
        const Archive archive(repository_, commit);
        const Entry entry = load_entry(read(commit, paths::entry));
        if (journal_ && entry.number == journal_->last().number) {
            const bool is_last = next == nullptr ||
                                 repository_.id_at(*next, paths::entry) != repository_.id_at(commit, paths::entry);
            return is_last ? compare(commit, {}) : Fault();
        }
        if (entry.kind == EntryKind::Battle ? journal_ && (!journal_->world().result || journal_->is_over())
                                            : !journal_)
            return "the journal does not begin with the set-up, or has a second one";
        const bool plays =
            entry.kind == EntryKind::Sheet || entry.kind == EntryKind::Turn || entry.kind == EntryKind::Pause;
        if (plays && journal_.value().world().result) return "the journal goes on after the game has ended";
        turn_ = entry.kind == EntryKind::Battle ? std::min(entry.turn, 0) : journal_.value().world().turn + 1;
        if (entry.revision != 0) revision_ = entry.revision;
        Fault fault = revision_ == adjudicator_revision ? replay(commit, entry) : replay_or_adopt(commit, entry);
        if (!fault) journal_.value().rest_on(archive);
        return fault;
    }

private:
    [[nodiscard]] std::string read(const CommitId& commit, const std::string& path) const {
        auto text = repository_.read(commit, path);
        if (!text) throw MachineFailure(path + " is missing");
        return std::move(*text);
    }

    Fault replay(const CommitId& commit, const Entry& entry) {
        return entry.kind == EntryKind::Sheet ? follow_sheet(commit, entry) : follow_entry(commit, entry);
    }

    // Most turns come out the same after a rule fix. One that does not is taken as it is stored, if its dice are
    // true.
    Fault replay_or_adopt(const CommitId& commit, const Entry& entry) {
        const Verified before = tally_;
        const std::optional<Archive> earlier =
            journal_ ? std::optional(Archive(repository_, repository_.parent(commit))) : std::nullopt;
        try {
            if (!replay(commit, entry)) return std::nullopt;
        } catch (const MachineFailure&) {
            // A sheet that it played may be one that we refuse.
        }
        tally_ = before;
        if (Fault fault = entry.kind == EntryKind::Sheet ? swapped_sheet(commit, entry) : Fault()) return fault;
        const Archive archive(repository_, commit);
        Checked<int> rolls = earlier && entry.kind == EntryKind::Turn ? audit_turn(*earlier, archive) : 0;
        if (!rolls) return rolls.error().in_file_order().front().cause;
        tally_.unreplayed.push_back({entry, revision_, *rolls});
        journal_.emplace(load_game(read(commit, paths::game), read(commit, paths::state)), entry, archive);
        expected_ = repository_.listing(commit);
        std::erase_if(expected_, [](const auto& file) { return !paths::is_kept(file.first); });
        return std::nullopt;
    }

    [[nodiscard]] Fault swapped_sheet(const CommitId& commit, const Entry& entry) const {
        const std::string path = paths::sheet(entry.player, entry.pause);
        const bool is_docketed = contains(entry.sheets, to_hex(hash(read(commit, path))), &Docket::digest);
        return is_docketed ? Fault() : path + " is not the sheet that was taken";
    }

    Fault follow_sheet(const CommitId& commit, const Entry& entry) {
        Journal& journal = journal_.value();
        const std::string path = paths::sheet(entry.player, journal.last().pause);
        const Document sheet{path, read(commit, path)};
        if (Fault fault = swapped_sheet(commit, entry)) return fault;
        const auto player = find_player(*journal.world().setting, entry.player);
        if (!player) return sheet.name + " is from nobody in the game";
        Checked<Accepted> accepted = take_stored_sheet(journal.view_of(*player), sheet);
        if (!accepted) return sheet.name + " would have been refused";
        ++tally_.sheets;
        return compare(commit, journal.enter_sheet(sheet, std::move(*accepted), entry.time).files);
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

    Checked<Change> enter_again(const CommitId& commit, const Entry& entry, const Press& press) {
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

    Fault follow_entry(const CommitId& commit, const Entry& entry) {
        const Templates templates = templates_at(repository_, commit).value_or(Templates::built_in());
        Checked<Change> change = enter_again(commit, entry, {templates, entry.time});
        if (!change)
            return fmt::format("{} would have been refused", entry.kind == EntryKind::Battle
                                                                 ? std::string(paths::scenario)
                                                                 : fmt::format("its {}", word(entry.kind)));
        if (entry.kind == EntryKind::Turn && entry.turn > 0) tally_.replayed.push_back(entry);
        tally_.corrections += entry.kind == EntryKind::Ruling || entry.kind == EntryKind::Rewind ? 1 : 0;
        if (entry.printer != change->entry.printer || entry.revision != change->entry.revision) {
            // Another version may word its pages differently. The JSON reports hold the same facts, and are
            // compared.
            change->entry.printer = entry.printer;
            change->entry.revision = entry.revision;
            change->files[paths::entry] = save_entry(change->entry);
            for (auto& [path, content] : change->files) {
                if (path.ends_with(".html")) content = read(commit, path);
            }
        }
        if (Fault fault = compare(commit, change->files)) return fault;
        const auto tagged = entry.ends_turn() ? repository_.tagged(turn_tag(entry)) : std::nullopt;
        return !tagged || *tagged == commit
                   ? Fault()
                   : fmt::format("the tag {} is on another commit, so the history has been rewritten",
                                 turn_tag(entry));
    }

    // The commit must differ from the one before by these files, and by no other that Galloper keeps.
    Fault compare(const CommitId& commit, const Files& files) {
        for (const auto& [path, content] : files) {
            if (paths::is_kept(path)) expected_[path] = Repository::content_id(content);
        }
        Listing found = repository_.listing(commit);
        Names wrong;
        for (const auto& [path, id] : expected_) {
            if (found[path] != id) wrong.push_back(path);
        }
        if (wrong.empty()) return std::nullopt;
        return fmt::format("{} {} not what the replay gives", list_with(wrong, "and"),
                           wrong.size() == 1 ? "is" : "are");
    }

    const Repository& repository_;
    std::optional<Journal> journal_;
    Listing expected_;
    Verified tally_;
    int revision_ = adjudicator_revision;  // that made the latest reports
    int turn_ = 0;
};

}  // namespace

// The head's own state is not loaded, so that damage to it is reported like any other.
Checked<Verified> verify(const std::string& folder, const Telling& progress) {
    const auto repository = Repository::open(folder);
    const auto head = repository ? repository->head() : std::nullopt;
    if (!repository || !head || !repository->read(*head, paths::game)) return no_game_in(folder);
    Replay replay(*repository);
    const std::vector<CommitId> history = repository->history(*head);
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
                &commit == &history.back() ? objection_to_edits(folder, *repository, commit) : std::nullopt;
            return refuse({folder}, fmt::format("turn {} does not verify: {}", replay.turn(), *fault),
                          edit ? "It was changed by hand. " + edit->remedy
                               : fmt::format("See commit {}, and restore the game from a copy made before it.",
                                             commit.hex.substr(0, 12)));
        }
    }
    return replay.tally();
}

}  // namespace galloper
