#include "host/journal.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"
#include "fog/observe.hpp"
#include "formats/json.hpp"
#include "formats/pasted.hpp"
#include "formats/view_json.hpp"
#include "host/veterans.hpp"
#include "report/report.hpp"
#include "turn/pauses.hpp"

namespace galloper {
namespace {

// In order of name, so that the order of arrival leaves no trace.
void docket(Entry& entry, const std::string& player, const std::string& bytes) {
    std::erase_if(entry.sheets,
                  [&](const Docket& sheet) { return sheet.player == player && sheet.pause == entry.pause; });
    entry.sheets.push_back({player, to_hex(hash(bytes)), entry.pause});
    std::ranges::sort(entry.sheets, {}, [](const Docket& sheet) { return std::tie(sheet.pause, sheet.player); });
}

std::string way_out_of(const Entry& pause) {
    return fmt::format("`galloper rewind --to {}` opens the turn again", pause.turn - 1);
}

const Docket* docket_in(const Entry& entry, const std::string& player, const std::string& pause) {
    const auto found = std::ranges::find_if(
        entry.sheets, [&](const Docket& sheet) { return sheet.player == player && sheet.pause == pause; });
    return found == entry.sheets.end() ? nullptr : &*found;
}

}  // namespace

std::string printer_of(const Templates& templates) {
    std::string all;
    for (const auto& [name, source] : templates.sources()) all += source;
    return fmt::format("{} {}", GALLOPER_VERSION, to_hex(hash(all)).substr(0, 16));
}

Checked<Accepted> take_sheet(const Journal& journal, const Document& document, std::optional<PlayerId> sender) {
    const Setting& setting = *journal.world().setting;
    return take_sheet(setting, document, [&](PlayerId player) { return journal.view_of(player); },
                      {.needs_key = !sender && !setting.seeded, .sender = sender});
}

Checked<Accepted> take_sheet(const Journal& journal, PlayerId sender, const Document& document) {
    return take_sheet(journal.view_of(sender), document);
}

Journal::Journal(Saved saved, Entry last, Archive archive)
    : world_(std::move(saved.world)),
      secret_(saved.secret),
      format_(saved.format),
      last_(std::move(last)),
      archive_(std::move(archive)) {}

std::pair<Journal, Change> Journal::begin(World world, const Digest& secret, Files sources, const Press& press) {
    Journal journal({open_battle(std::move(world), secret), secret, stored_format}, {}, {});
    Change change{
        {.number = 1, .kind = EntryKind::Battle, .turn = journal.world_.turn, .time = press.now, .opening = 1},
        std::move(sources),
        fmt::format("Set up {}\n", journal.world_.setting->name)};
    // Sheets are kept byte for byte, whatever line endings the umpire's git is set to.
    change.files[paths::attributes] = "* -text\n";
    journal.store_world(change);
    journal.issue_all(press, change);
    change = journal.conclude(std::move(change));
    return {std::move(journal), std::move(change)};
}

void Journal::rest_on(Archive archive) {
    archive_ = std::move(archive);
    written_.clear();
}

const Docket* Journal::sheet_of(PlayerId player) const {
    return last_.ends_turn() ? nullptr : docket_in(last_, world_.setting->players[player].name, last_.pause);
}

bool Journal::has_sheet_with_key(PlayerId player) const {
    const Docket* sheet = sheet_of(player);
    if (sheet == nullptr) return false;
    const std::string path = paths::sheet(sheet->player, sheet->pause);
    return !heading_in(plain_text({path, read(path).value_or("")}).value_or(""), "key").empty();
}

bool Journal::is_asked(PlayerId player) const {
    if (is_paused()) return contains(last_.asked, world_.setting->players[player].name);
    return !world_.result && !has_standing_sheet(world_, player) && has_orders_to_give(world_, player);
}

std::vector<PlayerId> Journal::awaited() const {
    std::vector<PlayerId> players = world_.players.ids();
    std::erase_if(players,
                  [&](PlayerId id) { return has_sheet(id) || !is_asked(id) || world_.players[id].by_computer; });
    return players;
}

View Journal::view_of(PlayerId player) const {
    if (!is_paused() || !is_asked(player)) {
        View view = observe(world_, player);
        if (is_paused()) view.pause = Pause{.call = Call::Nothing};
        return view;
    }
    if (!progress_)
        progress_ = play(last_, [&](int pause, const Summons& /*summons*/) { return pause < last_.pauses_over; });
    if (!progress_->summons.contains(player) || progress_->summons.at(player).name() != last_.pause)
        throw MachineFailure(
            "this version of Galloper does not come to the pause at which another left the turn. " +
            way_out_of(last_));
    return observe_pause(progress_->turn, player, progress_->summons.at(player));
}

View Journal::umpire_view() const {
    return view_from_json(read(paths::report(umpire, "json")).value());
}

Change Journal::enter_sheet(const Document& document, Accepted accepted, Instant now) {
    Entry entry = next_entry(EntryKind::Sheet, now);
    entry.player = world_.setting->players[accepted.player].name;
    docket(entry, entry.player, document.bytes);
    if (!is_paused()) taken_[entry.player] = std::move(accepted.submission);
    return conclude({entry,
                     {{paths::sheet(entry.player, entry.pause), document.bytes}},
                     fmt::format("Take {}'s sheet for turn {}{}\n", entry.player, entry.turn,
                                 is_paused() ? ", " + entry.pause : "")});
}

// Nobody waits at a pause that is for the computer alone.
Change Journal::enter_turn(const Press& press) {
    ensure(!world_.result, "a finished game has no more turns");
    Change change{next_entry(EntryKind::Turn, press.now)};
    Entry& entry = change.entry;
    press.progress(fmt::format("Playing turn {}", entry.turn));
    if (!is_paused()) seal(change);
    const int over = is_paused() ? last_.pauses_over + 1 : 0;
    Progress progress = play(entry, [&](int pause, const Summons& summons) {
        return pause < over || std::ranges::all_of(summons, [&](const auto& asked) {
                   return world_.players[asked.first].by_computer;
               });
    });
    entry.opening = entry.number;
    entry.asked.clear();
    entry.pause = progress.summons.empty() ? "" : progress.summons.begin()->second.name();
    entry.pauses_over = progress.pauses_over;
    if (progress.summons.empty()) {
        progress_.reset();
        // The orders and the log are let go here, to make room for the reports.
        world_ = Turn(std::move(progress.turn)).world;
        lead_on();
        entry.playing = 1 + static_cast<int>(std::ranges::count(world_.unplayed, world_.turn));
        change.files[paths::state] = save_state(world_);
        change.message = fmt::format("Play turn {}\n", world_.turn);
        issue_all(press, change);
        return conclude(std::move(change));
    }
    Plate plate;
    issue(observe_pause_as_umpire(progress.turn, progress.summons.begin()->second), press, change, plate);
    for (const auto& [id, pause] : progress.summons) {
        entry.asked.push_back(world_.setting->players[id].name);
        issue(observe_pause(progress.turn, id, pause), press, change, plate);
    }
    entry.kind = EntryKind::Pause;
    change.message = fmt::format("Play turn {} as far as {}\n", entry.turn, entry.pause);
    progress_ = std::move(progress);
    return conclude(std::move(change));
}

Change Journal::enter_next_battle(const Press& press) {
    const Campaign campaign = load_campaign(read(paths::campaign).value());
    world_ = open_battle(march_on(world_, campaign), secret_);
    const int number = last_.number + 1;
    Change change{{.number = number,
                   .kind = EntryKind::Battle,
                   .battle = world_.setting->battle,
                   .turn = world_.turn,
                   .time = press.now,
                   .opening = number},
                  {{paths::scenario, find_named(campaign.battles, world_.engagement)->scenario}},
                  fmt::format("Set up {}\n", world_.setting->name)};
    store_world(change);
    issue_all(press, change);
    return conclude(std::move(change));
}

std::optional<std::string> Journal::read(const std::string& path) const {
    const auto found = written_.find(path);
    if (found == written_.end()) return archive_.read(path);
    ensure(found->second.has_value(), "a report is stored before it is read back");
    return found->second;
}

Document Journal::text_of(const Docket& docket) const {
    const std::string path = paths::sheet(docket.player, docket.pause);
    const std::string text = read(path).value_or("");
    if (to_hex(hash(text)) != docket.digest)
        throw MachineFailure(path + " has been changed since it was taken. Submit the player's sheet again");
    return {path, text};
}

Entry Journal::next_entry(EntryKind kind, Instant now) const {
    Entry entry{.number = last_.number + 1,
                .kind = kind,
                .battle = world_.setting->battle,
                .turn = world_.turn + 1,
                .time = now,
                .opening = last_.opening};
    if (last_.ends_turn()) return entry;
    entry.sheets = last_.sheets;
    entry.missing = last_.missing;
    entry.pause = last_.pause;
    entry.pauses_over = last_.pauses_over;
    entry.asked = last_.asked;
    entry.is_replay = last_.is_replay;
    return entry;
}

// Only a change to the adjudicator since it was taken can have it refused.
Submission Journal::retake(const View& view, const Docket& docket) const {
    Checked<Accepted> accepted = take_stored_sheet(view, text_of(docket));
    if (accepted) return std::move(accepted->submission);
    throw MachineFailure(fmt::format("{}'s sheet cannot be played by this version of Galloper:\n{}{}",
                                     docket.player, accepted.error().text(),
                                     is_paused() ? way_out_of(last_) : "Submit another for that player"));
}

Submissions Journal::sealed_sheets(const Entry& entry) const {
    Submissions submissions;
    for (const PlayerId id : world_.players.ids()) {
        const std::string& name = world_.setting->players[id].name;
        const Docket* sheet = docket_in(entry, name, "");
        auto taken = taken_.extract(name);
        submissions.add(taken              ? std::move(taken.mapped())
                        : sheet != nullptr ? retake(look(world_, id), *sheet)
                                           : take_trusted_sheet(world_, prefilled_sheet_of(world_, id)));
        submissions.back().missing = contains(entry.missing, name);
    }
    return submissions;
}

Journal::Progress Journal::play(const Entry& entry, const std::function<bool(int, const Summons&)>& is_over) const {
    World world = world_;
    // Nobody is sent the reports that come between a rewind and its replay.
    for (Player& player : world.players) {
        for (Notice& notice : player.notices) notice.turn = entry.is_replay ? entry.turn : notice.turn;
    }
    for (Notice& notice : world.umpire_notices) notice.turn = entry.is_replay ? entry.turn : notice.turn;
    Progress progress{begin_turn(std::move(world), sealed_sheets(entry), secret_)};
    Turn& turn = progress.turn;
    load_trial_dice(turn);
    play_out(turn, [&](const Summons& summons) {
        if (!is_over(progress.pauses_over, summons)) {
            progress.summons = summons;
            return false;
        }
        // Each is checked against the table as it stood before any was taken up.
        std::map<PlayerId, Submission> sent;
        for (const auto& [id, pause] : summons) {
            if (const Docket* sheet = docket_in(entry, world_.setting->players[id].name, pause.name()))
                sent[id] = retake(observe_pause(turn, id, pause), *sheet);
        }
        for (auto& [id, submission] : sent) take_up(turn, id, summons.at(id).call, std::move(submission));
        ++progress.pauses_over;
        return true;
    });
    return progress;
}

void Journal::seal(Change& change) {
    for (const PlayerId id : world_.players.ids()) {
        if (has_sheet(id) || !has_orders_to_give(world_, id)) continue;
        const std::string& name = world_.setting->players[id].name;
        const Document sheet = prefilled_sheet_of(world_, id);
        if (!has_standing_sheet(world_, id)) change.entry.missing.push_back(name);
        docket(change.entry, name, sheet.bytes);
        written_[paths::sheet(name)] = change.files[paths::sheet(name)] = sheet.bytes;
    }
}

void Journal::lead_on() {
    if (!world_.result || world_.engagement.empty()) return;
    const Campaign campaign = load_campaign(read(paths::campaign).value());
    const std::optional<Side> winner = world_.result->winner;
    world_.result->leads_to = find_named(campaign.battles, world_.engagement)
                                  ->next.at(winner ? static_cast<std::size_t>(*winner) : both_sides.size());
}

// An entry that is not for everyone leaves alone each report that it does not change.
void Journal::issue(const View& view, const Press& press, Change& change, Plate& plate) const {
    press.progress(fmt::format("Writing {}'s report", view.player));
    change.entry.revision = adjudicator_revision;
    change.entry.printer = printer_of(press.templates);
    const bool is_for_all = change.entry.opening == change.entry.number;
    std::string json = view_to_json(view);
    if (!is_for_all && json == read(paths::report(view.player, "json"))) return;
    change.files[paths::report(view.player, "html")] = html_report(view, json, press.templates, plate);
    change.files[paths::report(view.player, "json")] = std::move(json);
    if (view.side) change.entry.issued.push_back(view.player);
}

// The umpire's is the largest, and is made while the least is held.
void Journal::issue_all(const Press& press, Change& change) const {
    Plate plate;
    issue(observe_as_umpire(world_), press, change, plate);
    for (const PlayerId id : world_.players.ids()) issue(observe(world_, id), press, change, plate);
}

void Journal::store_world(Change& change) const {
    change.files[paths::game] = save_game(world_, secret_);
    change.files[paths::state] = save_state(world_);
}

Change Journal::conclude(Change change) {
    if (std::exchange(is_being_upgraded_, false)) store_world(change);
    change.files[paths::entry] = save_entry(change.entry);
    for (const auto& [path, text] : change.files) {
        // No command reads a player's report between playing a turn and storing it, and they are large.
        const bool is_for_player = path.starts_with("reports/") && path != paths::report(umpire, "json");
        const bool is_let_go = path.ends_with(".html") || (is_for_player && change.entry.kind == EntryKind::Turn);
        written_[path] = is_let_go ? std::nullopt : std::optional(text);
    }
    last_ = change.entry;
    return change;
}

}  // namespace galloper
