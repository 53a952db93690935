#include "game/journal/journal.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "battle/fog/build_view.hpp"
#include "battle/turn/pauses.hpp"
#include "campaign/map_day.hpp"
#include "campaign/next_battle.hpp"
#include "game/seats.hpp"
#include "io/json/json.hpp"
#include "io/json/view_json.hpp"
#include "io/repair/extract_sheets.hpp"
#include "report/report.hpp"

namespace galloper::game {
namespace {

// The sheets are kept in order of name, so that the order of arrival leaves no trace.
void record_sheet(store::JournalEntry& entry, const std::string& player, const std::string& bytes) {
    std::erase_if(entry.sheets, [&](const store::SheetRecord& sheet) {
        return sheet.player == player && sheet.pause == entry.pause;
    });
    entry.sheets.push_back({player, to_hex(hash(bytes)), entry.pause});
    std::ranges::sort(entry.sheets, {},
                      [](const store::SheetRecord& sheet) { return std::tie(sheet.pause, sheet.player); });
}

std::string rewind_advice(const store::JournalEntry& pause) {
    return fmt::format("`galloper rewind --to {}` opens the turn again", pause.turn - 1);
}

const store::SheetRecord* find_sheet_record(const store::JournalEntry& entry, const std::string& player,
                                            const std::string& pause) {
    const auto found = std::ranges::find_if(entry.sheets, [&](const store::SheetRecord& sheet) {
        return sheet.player == player && sheet.pause == pause;
    });
    return found == entry.sheets.end() ? nullptr : &*found;
}

}  // namespace

std::string page_maker_fingerprint(const report::Templates& templates) {
    std::string all;
    for (const auto& [name, source] : templates.sources()) all += source;
    return fmt::format("{} {}", GALLOPER_VERSION, to_hex(hash(all)).substr(0, 16));
}

Journal::Journal(io::SavedGame saved, store::JournalEntry last, Archive archive)
    : world_(std::move(saved.world)),
      seats_(std::move(saved.seats)),
      secret_(saved.secret),
      format_(saved.format),
      last_(std::move(last)),
      archive_(std::move(archive)) {}

std::pair<Journal, PendingCommit> Journal::begin(io::Scenario scenario, const Digest& secret, store::Files sources,
                                                 const RenderContext& rendering) {
    const auto open = scenario.world.theatre ? campaign::open_campaign : battle::open_battle;
    Journal journal({open(std::move(scenario.world), secret), with_first_keys(std::move(scenario.seats), secret),
                     secret, io::stored_format},
                    {}, {});
    PendingCommit change{journal.opening_entry(store::EntryKind::Battle, rendering.now), std::move(sources),
                         fmt::format("Set up {}\n", journal.world_.setting->name)};
    // Sheets are kept byte for byte, whatever line endings the umpire's git is set to.
    change.files[paths::attributes] = "* -text\n";
    journal.store_world(change);
    journal.issue_all(rendering, change);
    change = journal.finish_entry(std::move(change));
    return {std::move(journal), std::move(change)};
}

void Journal::mark_stored(Archive archive) {
    archive_ = std::move(archive);
    written_.clear();
    written_reports_.clear();
}

// A player who has since left the campaign keeps a seat in the battles that they fought.
void Journal::share_seats(const io::Seats& seats) {
    for (auto& [name, occupant] : seats_) {
        if (const auto shared = seats.find(name); shared != seats.end()) occupant = shared->second;
    }
}

bool Journal::is_computers(PlayerId player) const {
    return occupant(player).by_computer || world_.setting->fights == Fights::Computer;
}

bool Journal::has_no_people() const {
    return std::ranges::all_of(world_.players.ids(), [&](PlayerId id) {
        return occupant(id).by_computer || !battle::has_part_in(world_, id);
    });
}

const io::Occupant& Journal::occupant(PlayerId player) const {
    return seats_.at(world_.setting->players[player].name);
}

const store::SheetRecord* Journal::sheet_of(PlayerId player) const {
    return last_.ends_turn() ? nullptr
                             : find_sheet_record(last_, world_.setting->players[player].name, last_.pause);
}

bool Journal::has_sheet_with_key(PlayerId player) const {
    const store::SheetRecord* sheet = sheet_of(player);
    if (sheet == nullptr) return false;
    const std::string path = paths::sheet(sheet->player, sheet->pause);
    return !io::heading_in(io::plain_text({path, read(path).value_or("")}).value_or(""), "key").empty();
}

bool Journal::is_asked(PlayerId player) const {
    if (is_paused()) return contains(last_.asked, world_.setting->players[player].name);
    return is_open() && !battle::has_standing_sheet(world_, player) && battle::has_orders_to_give(world_, player);
}

std::vector<PlayerId> Journal::awaited() const {
    std::vector<PlayerId> players = world_.players.ids();
    std::erase_if(players, [&](PlayerId id) { return has_sheet(id) || !is_asked(id) || occupant(id).by_computer; });
    return players;
}

View Journal::view_of(PlayerId player) const {
    if (!is_paused() || !is_asked(player)) {
        View view = with_key(battle::observe(world_, player));
        if (is_paused()) view.pause = Pause{.call = PauseStep::Nothing};
        return view;
    }
    if (!paused_turn_)
        paused_turn_ = play(
            last_, [&](int pause, const battle::PauseRequests& /*requests*/) { return pause < last_.pauses_over; });
    if (!paused_turn_->pause_requests.contains(player) ||
        paused_turn_->pause_requests.at(player).name() != last_.pause)
        throw MachineFailure(
            "this version of Galloper does not come to the pause at which another left the turn. " +
            rewind_advice(last_));
    return with_key(battle::observe_pause(paused_turn_->turn, player, paused_turn_->pause_requests.at(player)));
}

View Journal::umpire_view() const {
    return io::view_from_json(read(paths::report(umpire, "json")).value());
}

PendingCommit Journal::enter_sheet(AcceptedSheet accepted, Instant now) {
    store::JournalEntry entry = next_entry(store::EntryKind::Sheet, now);
    entry.player = world_.setting->players[accepted.player].name;
    record_sheet(entry, entry.player, accepted.document.bytes);
    if (!is_paused()) checked_sheets_[entry.player] = std::move(accepted.submission);
    return finish_entry({entry,
                         {{paths::sheet(entry.player, entry.pause), accepted.document.bytes}},
                         fmt::format("Take {}'s sheet for {} {}{}\n", entry.player, turn_word(*world_.setting),
                                     entry.turn, is_paused() ? ", " + entry.pause : "")});
}

// Nobody waits at a pause that is for the computer alone.
PendingCommit Journal::enter_turn(const RenderContext& rendering, std::optional<Fights> fights) {
    ensure(!world_.result && !awaits_battles(), "a turn is played only when one is open");
    PendingCommit change{next_entry(store::EntryKind::Turn, rendering.now)};
    store::JournalEntry& entry = change.entry;
    rendering.progress(fmt::format("Playing {} {}", turn_word(*world_.setting), entry.turn));
    if (!is_paused()) add_missing_sheets(change);
    if (world_.theatre) {
        entry.fights = fights;
        return enter_day(std::move(change), rendering);
    }
    const int over = is_paused() ? last_.pauses_over + 1 : 0;
    TurnSoFar so_far = play(entry, [&](int pause, const battle::PauseRequests& pause_requests) {
        return pause < over ||
               std::ranges::all_of(pause_requests, [&](const auto& asked) { return is_computers(asked.first); });
    });
    entry.opening = entry.number;
    entry.asked.clear();
    entry.pause = so_far.pause_requests.empty() ? "" : so_far.pause_requests.begin()->second.name();
    entry.pauses_over = so_far.pauses_over;
    if (so_far.pause_requests.empty()) {
        paused_turn_.reset();
        // The orders and the log are freed here, to make room for the reports.
        battle::World played = battle::Turn(std::move(so_far.turn)).world;
        return finish_turn(std::move(played), std::move(change), rendering);
    }
    report::MapCache map_cache;
    issue(battle::observe_pause_as_umpire(so_far.turn, so_far.pause_requests.begin()->second), rendering, change,
          map_cache);
    for (const auto& [id, pause] : so_far.pause_requests) {
        entry.asked.push_back(world_.setting->players[id].name);
        issue(with_key(battle::observe_pause(so_far.turn, id, pause)), rendering, change, map_cache);
    }
    entry.kind = store::EntryKind::Pause;
    change.message = fmt::format("Play turn {} as far as {}\n", entry.turn, entry.pause);
    paused_turn_ = std::move(so_far);
    return finish_entry(std::move(change));
}

PendingCommit Journal::finish_turn(battle::World played, PendingCommit change, const RenderContext& rendering) {
    const std::size_t events_to_come = world_.schedule.size();
    world_ = std::move(played);
    choose_next_battle();
    change.entry.playing = 1 + static_cast<int>(std::ranges::count(world_.unplayed, world_.turn));
    change.message = fmt::format("Play {} {}\n", turn_word(*world_.setting), world_.turn);
    issue_all(rendering, change);
    // An event can change the weather and the briefings, which are kept with the game's fixed facts.
    if (world_.schedule.size() != events_to_come)
        store_world(change);
    else
        change.files[paths::state] = io::save_state(world_);
    return finish_entry(std::move(change));
}

// After a rewind into an earlier battle, one with this number may have been begun before.
PendingCommit Journal::enter_next_battle(const RenderContext& rendering) {
    const campaign::Campaign campaign = campaign::load_campaign(read(paths::campaign).value());
    world_ = battle::open_battle(campaign::set_up_next_battle(world_, campaign), secret_);
    if (const auto undone = archive_.last_of_battle(world_.setting->battle)) {
        const battle::World before = archive_.as_far_as(undone->commit).saved_game().world;
        world_.unplayed = before.unplayed;
        for (int turn = -1; turn <= before.turn; ++turn) world_.unplayed.push_back(turn);
    }
    PendingCommit change{opening_entry(store::EntryKind::Battle, rendering.now),
                         {{paths::scenario, find_named(campaign.battles, world_.engagement)->scenario}},
                         fmt::format("Set up {}\n", world_.setting->name)};
    change.entry.playing = 1 + static_cast<int>(std::ranges::count(world_.unplayed, world_.turn));
    store_world(change);
    issue_all(rendering, change);
    return finish_entry(std::move(change));
}

std::optional<std::string> Journal::read(const std::string& path) const {
    if (const auto file = written_.find(path); file != written_.end()) return file->second;
    if (const auto report = written_reports_.find(path); report != written_reports_.end())
        return report->second.content();
    return archive_.read(path);
}

io::Document Journal::text_of(const store::SheetRecord& sheet_record) const {
    const std::string path = paths::sheet(sheet_record.player, sheet_record.pause);
    const std::string text = read(path).value_or("");
    if (to_hex(hash(text)) != sheet_record.digest)
        throw MachineFailure(path + " has been changed since it was taken. Submit the player's sheet again");
    return {path, text};
}

// Returns an entry that owes nothing to the open turn, and begins a new wait for sheets.
store::JournalEntry Journal::opening_entry(store::EntryKind kind, Instant now) const {
    return {.number = last_.number + 1,
            .kind = kind,
            .battle = world_.setting->battle,
            .turn = world_.turn + (kind == store::EntryKind::Battle ? 0 : 1),
            .time = now,
            .part = last_.part,
            .title = world_.setting->title,
            .is_on_map = world_.theatre.has_value(),
            .opening = last_.number + 1};
}

store::JournalEntry Journal::next_entry(store::EntryKind kind, Instant now) const {
    store::JournalEntry entry = opening_entry(kind, now);
    entry.opening = last_.opening;
    if (last_.ends_turn()) return entry;
    entry.sheets = last_.sheets;
    entry.missing = last_.missing;
    entry.pause = last_.pause;
    entry.pauses_over = last_.pauses_over;
    entry.asked = last_.asked;
    entry.is_replay = last_.is_replay;
    entry.battles = last_.battles;
    if (awaits_battles()) entry.fights = last_.fights;
    return entry;
}

// The sheet was accepted once, so only a change to Galloper since then can have it refused.
battle::Submission Journal::recheck(const View& view, const store::SheetRecord& sheet_record) const {
    Checked<AcceptedSheet> accepted = take_stored_sheet(view, text_of(sheet_record));
    if (accepted) return std::move(accepted->submission);
    throw MachineFailure(fmt::format("{}'s sheet cannot be played by this version of Galloper:\n{}{}",
                                     sheet_record.player, accepted.error().text(),
                                     is_paused() ? rewind_advice(last_) : "Submit another for that player"));
}

battle::Submissions Journal::submissions_for(const store::JournalEntry& entry) const {
    battle::Submissions submissions;
    for (const PlayerId id : world_.players.ids()) {
        const std::string& name = world_.setting->players[id].name;
        const store::SheetRecord* sheet = find_sheet_record(entry, name, "");
        auto taken = checked_sheets_.extract(name);
        submissions.add(taken              ? std::move(taken.mapped())
                        : sheet != nullptr ? recheck(battle::look_to_give_orders(world_, id), *sheet)
                                           : take_trusted_sheet(world_, prefilled_sheet_of(world_, id)));
        submissions.back().missing = contains(entry.missing, name);
    }
    return submissions;
}

// Nobody is sent the reports that come between a rewind and its replay.
battle::World Journal::world_to_play(const store::JournalEntry& entry) const {
    battle::World world = world_;
    if (!entry.is_replay) return world;
    for (battle::Player& player : world.players) {
        for (battle::Notice& notice : player.notices) notice.turn = entry.turn;
    }
    for (battle::Notice& notice : world.umpire_notices) notice.turn = entry.turn;
    return world;
}

Journal::TurnSoFar Journal::play(
    const store::JournalEntry& entry,
    const std::function<bool(int, const battle::PauseRequests&)>& is_pause_over) const {
    TurnSoFar so_far{battle::begin_turn(world_to_play(entry), submissions_for(entry), secret_)};
    battle::Turn& turn = so_far.turn;
    load_trial_dice(turn);
    battle::play_out(turn, [&](const battle::PauseRequests& pause_requests) {
        if (!is_pause_over(so_far.pauses_over, pause_requests)) {
            so_far.pause_requests = pause_requests;
            return false;
        }
        // Each sheet is checked against the table as it stood before any of them was applied.
        std::map<PlayerId, battle::Submission> sent;
        for (const auto& [id, pause] : pause_requests) {
            if (const store::SheetRecord* sheet =
                    find_sheet_record(entry, world_.setting->players[id].name, pause.name()))
                sent[id] = recheck(battle::observe_pause(turn, id, pause), *sheet);
        }
        for (auto& [id, submission] : sent)
            battle::take_up(turn, id, pause_requests.at(id).call, std::move(submission));
        ++so_far.pauses_over;
        return true;
    });
    return so_far;
}

View Journal::with_key(View view) const {
    view.key = seats_.at(view.player).key;
    return view;
}

void Journal::add_missing_sheets(PendingCommit& change) {
    for (const PlayerId id : world_.players.ids()) {
        if (has_sheet(id) || !battle::has_orders_to_give(world_, id)) continue;
        const std::string& name = world_.setting->players[id].name;
        const bool by_computer = world_.setting->fights == Fights::Computer;
        const io::Document sheet =
            (by_computer ? computer_sheet_of : prefilled_sheet_of)(world_, id, occupant(id).key);
        if (!by_computer && !battle::has_standing_sheet(world_, id)) change.entry.missing.push_back(name);
        record_sheet(change.entry, name, sheet.bytes);
        written_[paths::sheet(name)] = change.files[paths::sheet(name)] = sheet.bytes;
    }
}

void Journal::choose_next_battle() {
    if (!world_.result || world_.engagement.empty()) return;
    const campaign::Campaign campaign = campaign::load_campaign(read(paths::campaign).value());
    const std::optional<Side> winner = world_.result->winner;
    world_.result->leads_to = find_named(campaign.battles, world_.engagement)
                                  ->next.at(winner ? static_cast<std::size_t>(*winner) : both_sides.size());
    if (!world_.result->leads_to.empty()) return;
    std::vector<battle::World> earlier;
    for (int battle = 1; battle < world_.setting->battle; ++battle)
        earlier.push_back(archive_.as_far_as(archive_.last_of_battle(battle).value().commit).saved_game().world);
    std::vector<const battle::World*> battles;
    battles.reserve(earlier.size() + 1);
    for (const battle::World& each : earlier) battles.push_back(&each);
    battles.push_back(&world_);
    world_.result->campaign = campaign::result_of_campaign(campaign, battles);
}

// An entry that is not for everyone leaves alone each report that it does not change.
void Journal::issue(const View& view, const RenderContext& rendering, PendingCommit& change,
                    report::MapCache& map_cache) const {
    rendering.progress(fmt::format("Writing {}'s report", view.player));
    change.entry.revision = battle::adjudicator_revision;
    if (change.entry.printer.empty()) change.entry.printer = page_maker_fingerprint(rendering.templates);
    const bool is_for_all = change.entry.opening == change.entry.number;
    const auto add_report = [&](const char* extension, std::string_view content) {
        change.reports.insert_or_assign(paths::report(view.player, extension), store::CompressedFile(content));
    };
    const std::string json = io::view_to_json(view);
    if (!is_for_all && json == read(paths::report(view.player, "json"))) return;
    const bool is_replay =
        view.setting->fights == Fights::Computer && (!view.result || change.entry.kind == store::EntryKind::Turn);
    std::vector<View>& replay = replays_[view.player];
    if (change.entry.kind != store::EntryKind::Turn) replay.clear();
    if (is_replay) replay.push_back(view);
    if (!is_replay || view.result) {
        add_report("html", is_replay ? report::html_history(std::exchange(replay, {}), rendering.templates)
                                     : report::html_report(view, json, rendering.templates, map_cache));
        change.files[paths::page_script] = rendering.templates.script();
        if (view.side) change.entry.issued.push_back(view.player);
    }
    add_report("json", json);
}

// The umpire's report is the largest, so it is made last, when the players' have given back their memory.
void Journal::issue_all(const RenderContext& rendering, PendingCommit& change) {
    report::MapCache map_cache;
    for (const PlayerId id : world_.players.ids()) {
        if (battle::has_part_in(world_, id))
            issue(with_key(battle::take_report(world_, id)), rendering, change, map_cache);
    }
    issue(battle::take_umpires_report(world_), rendering, change, map_cache);
}

void Journal::store_world(PendingCommit& change) const {
    change.files[paths::game] = io::save_game(world_, seats_, secret_);
    change.files[paths::state] = io::save_state(world_);
}

// Until now the files' paths have been from this part's folder.
PendingCommit Journal::finish_entry(PendingCommit change) {
    if (std::exchange(is_being_upgraded_, false)) store_world(change);
    change.files[paths::entry] = store::save_entry(change.entry);
    for (const auto& [path, text] : change.files) written_[path] = text;
    for (const auto& [path, report] : change.reports) written_reports_.insert_or_assign(path, report);
    last_ = change.entry;
    if (last_.part.empty()) return change;
    for (auto& [path, text] : std::exchange(change.files, {})) change.files[last_.part + path] = std::move(text);
    for (const auto& [path, report] : std::exchange(change.reports, {}))
        change.reports.emplace(last_.part + path, report);
    change.message = fmt::format("{}: {}", last_.title, change.message);
    return change;
}

}  // namespace galloper::game
