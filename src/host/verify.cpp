#include "host/verify.hpp"

#include <fmt/core.h>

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

    Fault follow(const CommitId& commit) {
        const Entry entry = load_entry(read(commit, paths::entry));
        if (journal_ && entry.number == journal_->last().number) return compare(commit, {});
        if (journal_.has_value() == (entry.kind == EntryKind::Battle))
            return "the journal does not begin with the set-up, or has a second one";
        if (entry.kind == EntryKind::Seat) return follow_seating(commit, entry);
        if (journal_ && journal_->world().result) return "the journal goes on after the game has ended";
        turn_ = journal_ ? journal_->world().turn + 1 : std::min(entry.turn, 0);
        if (entry.kind == EntryKind::Sheet) return follow_sheet(commit, entry);
        if (entry.revision != adjudicator_revision) {
            return fmt::format("it was played by revision {} of the adjudicator, and this is revision {}",
                               entry.revision, adjudicator_revision);
        }
        return follow_turn(commit, entry);
    }

private:
    [[nodiscard]] std::string read(const CommitId& commit, const std::string& path) const {
        auto text = repository_.read(commit, path);
        if (!text) throw MachineFailure(path + " is missing");
        return std::move(*text);
    }

    Fault follow_sheet(const CommitId& commit, const Entry& entry) {
        const Document sheet{paths::sheet(entry.player), read(commit, paths::sheet(entry.player))};
        const auto docket = std::ranges::find(entry.sheets, entry.player, &Docket::player);
        if (docket == entry.sheets.end() || docket->digest != to_hex(hash(sheet.bytes)))
            return sheet.name + " is not the sheet that was taken";
        Checked<Accepted> accepted = take_sheet(journal_.value().world(), sheet);
        if (!accepted) return sheet.name + " would have been refused";
        ++tally_.sheets;
        return compare(commit, journal_.value().enter_sheet(sheet, std::move(*accepted), entry.time).files);
    }

    Fault follow_seating(const CommitId& commit, const Entry& entry) {
        const auto player = find_player(*journal_.value().world().setting, entry.player);
        if (!player || !entry.seating) return "it changes a seat that the game has not got";
        return compare(commit, journal_.value().enter_seating(*player, *entry.seating, entry.time).files);
    }

    std::optional<Change> set_up(const CommitId& commit, const Templates& templates, Instant time) {
        const Saved saved = load_game(read(commit, paths::game), read(commit, paths::state));
        const Setting& setting = *saved.world.setting;
        const Document scenario{paths::scenario, read(commit, paths::scenario)};
        const Checked<Node> root = parse_yaml(scenario);
        Diagnostics diagnostics;
        const Founding founding{setting.game, setting.seeded,
                                [&](const Phrase& /*name*/) { return thaw_rules(setting.rules().frozen); }};
        auto world = root ? read_scenario(whole_file(*root, diagnostics), founding) : std::nullopt;
        if (!world) return std::nullopt;
        auto [journal, change] = Journal::begin(std::move(*world), saved.secret, scenario, templates, time);
        journal_ = std::move(journal);
        return std::move(change);
    }

    Fault follow_turn(const CommitId& commit, const Entry& entry) {
        const Templates templates = templates_at(repository_, commit).value_or(Templates::built_in());
        std::optional<Change> change =
            journal_ ? journal_->enter_turn(templates, entry.time) : set_up(commit, templates, entry.time);
        if (!change) return "scenario.yaml would have been refused";
        tally_.turns = std::max(turn_, 0);
        if (entry.printer != change->entry.printer) {
            // Another version may word its pages differently. The JSON reports hold the same facts, and are
            // compared.
            change->entry.printer = entry.printer;
            change->files[paths::entry] = save_entry(change->entry);
            for (auto& [path, content] : change->files) {
                if (path.ends_with(".html")) content = read(commit, path);
            }
        }
        if (Fault fault = compare(commit, change->files)) return fault;
        const auto tagged = repository_.tagged(turn_tag(turn_));
        return !tagged || *tagged == commit
                   ? Fault()
                   : fmt::format("the tag {} is on another commit, so the history has been rewritten",
                                 turn_tag(turn_));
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
    int turn_ = 0;
};

}  // namespace

// The head's own state is not loaded, so that damage to it is reported like any other.
Checked<Verified> verify(const std::string& folder) {
    const auto repository = Repository::open(folder);
    const auto head = repository ? repository->head() : std::nullopt;
    if (!repository || !head || !repository->read(*head, paths::game)) return no_game_in(folder);
    Replay replay(*repository);
    for (const CommitId& commit : repository->history(*head)) {
        Fault fault;
        try {
            fault = replay.follow(commit);
        } catch (const MachineFailure& damage) {
            fault = damage.what();
        }
        if (fault) {
            return refuse({folder}, fmt::format("turn {} does not verify: {}", replay.turn(), *fault),
                          fmt::format("See commit {}, and restore the game from a copy made before it.",
                                      commit.hex.substr(0, 12)));
        }
    }
    return replay.tally();
}

}  // namespace galloper
