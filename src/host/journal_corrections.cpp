#include <fmt/core.h>

#include "core/secrets.hpp"
#include "fog/frames.hpp"
#include "formats/saved_file.hpp"
#include "formats/view_json.hpp"
#include "host/journal.hpp"
#include "host/ruling.hpp"
#include "host/seats.hpp"
#include "report/report.hpp"
#include "turn/couriers.hpp"
#include "world/hands.hpp"

namespace galloper {
namespace {

void announce(World& world, const std::string& text, Tidings kind) {
    for (const PlayerId id : world.players.ids()) notify(world, id, text, kind);
}

std::string turns_text(int first, int last) {
    return first == last ? fmt::format("turn {}", first) : fmt::format("turns {} to {}", first, last);
}

std::string rewind_notice(const Rewinding& rewinding, int last_begun) {
    const int next = rewinding.to + 1;
    const std::string undone = last_begun < next ? "taken back the rulings made since the last turn"
                                                 : "undone " + turns_text(next, last_begun);
    return fmt::format(
        fmt::runtime(
            rewinding.replays
                ? "The umpire has {}. Turn {} has been played again, with the same sheets and the same dice."
            : last_begun < next ? "The umpire has {}. Any sheet that you sent for turn {} is void."
                                : "The umpire has {}. Turn {} is open again, for new sheets and with fresh dice."),
        undone, next);
}

// They have been read already. A reopened turn's report still has those of its rulings.
void forget_old_notices(World& world, const Rewinding& rewinding) {
    for (Player& player : world.players) {
        std::erase_if(player.notices,
                      [&](const Notice& notice) { return rewinding.replays || notice.kind != Tidings::News; });
    }
}

void count_undone_turns(World& world, const World& undone, const Rewinding& rewinding, int last_begun) {
    world.unplayed = undone.unplayed;
    world.reopened = undone.reopened;
    for (int turn = rewinding.to + 1; turn <= last_begun; ++turn) {
        if (turn <= undone.turn) world.unplayed.push_back(turn);
        if (turn > rewinding.to + 1 || !rewinding.replays) world.reopened.push_back(turn);
    }
}

// The keys cannot be worked out again, since the secret that they came from has been replaced.
void keep_keys(World& world, const World& undone) {
    for (const PlayerId id : world.players.ids())
        world.players[id].key =
            undone.players[find_player(*undone.setting, world.setting->players[id].name).value()].key;
}

// A finished game may have been exported, and then every player has seen the others' keys.
void change_all_keys(World& world, const Digest& secret, int entry) {
    for (const PlayerId id : world.players.ids())
        world.players[id].key = successor_key(secret, world.setting->players[id].name, entry);
    announce(world, "The game had ended, so every player has a new key. Yours is in the sheet in this report.",
             Tidings::Rewind);
}

// The rewind's own notice speaks only of the turn that it reopens.
Names senders_for_later_turn(const Entry& last, const Rewinding& rewinding) {
    Names senders;
    for (const Docket& sheet : last.sheets) {
        if (!last.ends_turn() && last.pause.empty() && last.turn > rewinding.to + 1)
            senders.push_back(sheet.player);
    }
    return senders;
}

Names corrections_undone(const std::vector<Entry>& entries) {
    Names remarks;
    for (const Entry& entry : entries) {
        if (entry.kind == EntryKind::Ruling)
            remarks.push_back(fmt::format("The ruling made after turn {} no longer applies ({}).", entry.turn - 1,
                                          replace_all(entry.why, "\n", " ")));
        if (!entry.censorship) continue;
        for (const int number : entry.censorship->dispatches)
            remarks.push_back(fmt::format("Your {} of dispatch {} no longer applies: see `galloper dispatches`.",
                                          entry.censorship->stops ? "stopping" : "passing", number));
    }
    return remarks;
}

std::optional<Diagnostics> objection_to(const Rewinding& rewinding, const Journal& journal, const Origin& origin) {
    const int played = journal.world().turn;
    if (rewinding.to == played && rewinding.replays && journal.is_paused())
        return mistake(origin, fmt::format("turn {} has not been played to its end", played + 1),
                       "Leave out `--replay`, and it opens again.");
    if (played == 0 && journal.last().battle > 1 && !journal.is_paused() && !rewinding.drops_rulings)
        return mistake(origin, "no turn of this battle has been played, so there is nothing to undo",
                       "A campaign cannot go back into an earlier battle. Make a ruling instead.");
    if (rewinding.to > played || (rewinding.to == played && rewinding.replays))
        return mistake(
            origin, fmt::format("turn {} has not been played", rewinding.to > played ? rewinding.to : played + 1),
            fmt::format("`--to` is the last turn to keep, from 0 to {}.", std::max(played - 1, 0)));
    if (rewinding.to == played && !journal.is_paused() && !rewinding.drops_rulings)
        return mistake(
            origin, fmt::format("turn {} is the last that was played, so there is nothing to undo", played),
            "`--to` is the last turn to keep. Add `--without-rulings` to take back the rulings made since.");
    return std::nullopt;
}

}  // namespace

Checked<Change> Journal::enter_seating(const Seating& seating, const Origin& origin, const Press& press) {
    const Checked<Seating> proper = with_proper_names(seating, world_, origin);
    if (!proper) return refuse(proper.error());
    if (const auto objection = proper->moves_troops() ? objection_in_mid_turn(origin) : std::nullopt)
        return refuse(*objection);
    Change change{next_entry(EntryKind::Seat, press.now), {}, capitalised(seating_text(*proper)) + "\n"};
    Entry& entry = change.entry;
    entry.player = proper->player;
    entry.seating = *proper;
    if (proper->voids_key() || proper->change == SeatChange::Remove)
        std::erase_if(entry.sheets, [&](const Docket& sheet) {
            return sheet.player == entry.player && sheet.pause == entry.pause;
        });
    taken_.clear();
    progress_.reset();
    if (is_paused()) {
        reseat(world_, *proper, secret_, entry.number);
        if (proper->voids_key())
            change_key_in_report(find_player(*world_.setting, entry.player).value(), press, change);
    } else {
        rearrange([&] { reseat_and_deal(world_, *proper, secret_, entry.number); });
        if (proper->moves_troops()) entry.opening = entry.number;
        void_unsound_sheets(change);
        if (proper->change != SeatChange::Address) issue_all(press, change);
    }
    store_world(change);
    return conclude(std::move(change));
}

Checked<Change> Journal::enter_ruling(const Document& ruling, const std::string& why, const Press& press) {
    if (const auto objection = objection_in_mid_turn({ruling.name})) return refuse(*objection);
    const Checked<Node> root = parse_file(ruling, FileKind::Ruling);
    if (!root) return refuse(root.error());
    Diagnostics diagnostics;
    const Ruling read(whole_file(*root, diagnostics));
    Change change{next_entry(EntryKind::Ruling, press.now),
                  {{paths::ruling, ruling.bytes}},
                  fmt::format("Amend the game before turn {}\n", world_.turn + 1)};
    change.entry.opening = change.entry.number;
    change.entry.why = read.reason(why);
    const Features terrain = world_.field().ground().features();
    read.alter_ground(world_);
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    taken_.clear();
    rearrange([&] { read.alter_troops(world_, change.entry.why); });
    keep_old_terrain(world_, terrain);
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    lead_on();
    void_unsound_sheets(change);
    for (const Diagnostic& warning : diagnostics.in_file_order()) change.remarks.push_back(to_text(warning));
    store_world(change);
    issue_all(press, change);
    return conclude(std::move(change));
}

// Who plays is no part of what is undone.
Checked<Change> Journal::enter_rewind(const Rewinding& rewinding, const std::string& why, const Origin& origin,
                                      const Press& press) {
    if (const auto objection = objection_to(rewinding, *this, origin)) return refuse(*objection);
    const int battle = world_.setting->battle;
    const int number = last_.number + 1;
    const bool was_over = is_over();
    const Record kept = (rewinding.drops_rulings ? archive_.playing_of(battle, rewinding.to)
                                                 : archive_.position_after(battle, rewinding.to))
                            .value();
    const std::vector<Entry> later = archive_.entries_after(kept.entry.number);
    const Names senders = senders_for_later_turn(last_, rewinding);
    const Archive then = archive_.as_far_as(kept.commit);
    const World undone =
        std::exchange(world_, load_game(then.needed(paths::game), then.needed(paths::state)).world);
    const int last_begun = undone.turn + (is_paused() ? 1 : 0);
    count_undone_turns(world_, undone, rewinding, last_begun);
    renew_dice(rewinding);
    rearrange([&](const std::string& viewer) { return then.read(paths::report(viewer, "json")); },
              [&] {
                  forget_old_notices(world_, rewinding);
                  for (const Entry& entry : later) {
                      if (entry.seating) reseat_and_deal(world_, *entry.seating, secret_, entry.number);
                  }
                  announce(world_, rewind_notice(rewinding, last_begun), Tidings::Rewind);
                  was_over ? change_all_keys(world_, secret_, number) : keep_keys(world_, undone);
                  for (const std::string& sender : senders)
                      notify(world_, find_player(*world_.setting, sender).value(),
                             fmt::format("Your sheet for turn {} is void.", last_.turn), Tidings::VoidSheet);
                  if (!rewinding.announcement.empty())
                      announce(world_, "The umpire says: " + rewinding.announcement, Tidings::News);
                  world_.umpire_notices.push_back(
                      {world_.turn, rewind_notice(rewinding, last_begun) + " The reason: " + why});
              });
    taken_.clear();
    progress_.reset();
    Change change{{.number = number,
                   .kind = EntryKind::Rewind,
                   .battle = battle,
                   .turn = world_.turn + 1,
                   .time = press.now,
                   .opening = number,
                   .is_replay = rewinding.replays,
                   .why = why,
                   .rewinding = rewinding},
                  {},
                  fmt::format("Rewind to the end of turn {}\n", rewinding.to),
                  corrections_undone(later)};
    for (const std::string& sender : senders)
        change.remarks.push_back(fmt::format("{}'s sheet for turn {} is void. It is still in {}.", sender,
                                             last_.turn, paths::sheet(sender)));
    store_world(change);
    issue_all(press, change);
    return conclude(std::move(change));
}

Checked<Change> Journal::enter_censorship(const Censorship& censorship, const Origin& origin, const Press& press) {
    if (const auto objection = objection_in_mid_turn(origin)) return refuse(*objection);
    Diagnostics diagnostics;
    rearrange([&] {
        for (const int number : censorship.dispatches) {
            const auto courier = std::ranges::find(world_.couriers, number, &Courier::number);
            if (courier == world_.couriers.end() ||
                (!courier->held && (!censorship.stops || !courier->is_on_the_road()))) {
                diagnostics.error(
                    origin,
                    fmt::format("no dispatch {} is {}", number, censorship.stops ? "held or on the road" : "held"),
                    "`galloper dispatches` lists them.");
                continue;
            }
            courier->held = false;
            if (censorship.stops) courier->whereabouts = Whereabouts::Stopped;
            if (!censorship.stops && courier->whereabouts != Whereabouts::Riding) hand_in(world_, *courier);
        }
    });
    if (diagnostics.errors() > 0) return refuse(diagnostics);
    Change change{next_entry(EntryKind::Dispatch, press.now),
                  {},
                  censorship.stops ? "Stop a dispatch\n" : "Pass a dispatch\n"};
    change.entry.censorship = censorship;
    taken_.clear();
    store_world(change);
    issue_all(press, change);
    return conclude(std::move(change));
}

std::optional<Diagnostics> Journal::objection_in_mid_turn(const Origin& origin) const {
    if (world_.result)
        return mistake(
            origin, fmt::format("the battle ended with turn {}", world_.turn),
            is_over() ? "`galloper rewind` would take it up again."
                      : "`galloper run` opens the next one, and `galloper rewind` would take this one up again.");
    if (!is_paused()) return std::nullopt;
    return mistake(
        origin, fmt::format("turn {} is under way, and has paused in {}", last_.turn, last_.pause),
        fmt::format("Wait until it has been played, or undo it with `galloper rewind --to {}`.", world_.turn));
}

// The account of the last turn is kept in its reports alone, and is read back so that the new ones still have it.
void Journal::rearrange(const Reports& reports, const std::function<void()>& alter) {
    start_reels(world_);
    alter();
    const auto recall = [&](const std::string& viewer, std::vector<Sighting>& events, Reel& reel) {
        const std::optional<std::string> json = reports(viewer);
        View old = json ? view_from_json(*json, world_.setting) : View();
        events = std::move(old.events);
        reel.frames = std::move(old.frames);
        return old;
    };
    const View whole = recall(std::string(umpire), world_.umpire_events, world_.umpire_reel);
    world_.was_red = whole.was_red;
    world_.missing = whole.missing;
    std::erase_if(world_.missing, [&](const std::string& name) { return !find_player(*world_.setting, name); });
    for (const PlayerId id : world_.players.ids()) {
        Player& player = world_.players[id];
        const View old = recall(world_.setting->players[id].name, player.knowledge.events, player.knowledge.reel);
        player.salt = old.salt;
        player.mask = old.mask;
    }
    amend_frames(world_);
}

void Journal::rearrange(const std::function<void()>& alter) {
    rearrange([&](const std::string& viewer) { return read(paths::report(viewer, "json")); }, alter);
}

void Journal::void_unsound_sheets(Change& change) {
    std::erase_if(change.entry.sheets, [&](const Docket& sheet) {
        const PlayerId player = find_player(*world_.setting, sheet.player).value();
        if (world_.result) return true;
        const Checked<Accepted> accepted = take_stored_sheet(view_of(player), text_of(sheet));
        if (accepted) return false;
        const std::vector<Diagnostic> mistakes = accepted.error().in_file_order();
        const std::string cause = std::ranges::find(mistakes, Severity::Error, &Diagnostic::severity)->cause;
        notify(world_, player,
               fmt::format("Your sheet for turn {} no longer stands, because {}. Please send another.",
                           change.entry.turn, cause),
               Tidings::VoidSheet);
        change.remarks.push_back(fmt::format("{}'s sheet no longer stands, because {}. It is still in {}.",
                                             sheet.player, cause, paths::sheet(sheet.player)));
        return true;
    });
}

void Journal::change_key_in_report(PlayerId player, const Press& press, Change& change) const {
    View view = view_from_json(read(paths::report(world_.setting->players[player].name, "json")).value());
    view.key = world_.players[player].key;
    Plate plate;
    issue(view, press, change, plate);
}

}  // namespace galloper
