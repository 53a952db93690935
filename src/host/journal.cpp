#include "host/journal.hpp"

#include <fmt/core.h>

#include "core/secrets.hpp"
#include "fog/observe.hpp"
#include "formats/view_json.hpp"
#include "report/report.hpp"

namespace galloper {
namespace {

void add_reports(const View& view, const Templates& templates, Files& files) {
    files[paths::report(view.player, "json")] = view_to_json(view);
    files[paths::report(view.player, "html")] = html_report(view, templates);
}

// In order of name, so that the order of arrival leaves no trace.
void docket(std::vector<Docket>& sheets, const std::string& player, const std::string& bytes) {
    std::erase_if(sheets, [&](const Docket& sheet) { return sheet.player == player; });
    sheets.push_back({player, to_hex(hash(bytes))});
    std::ranges::sort(sheets, {}, &Docket::player);
}

}  // namespace

std::string paths::sheet(std::string_view player) {
    return fmt::format("sheets/{}.yaml", player);
}

std::string paths::report(std::string_view viewer, std::string_view extension) {
    return fmt::format("reports/{}.{}", viewer, extension);
}

bool paths::is_kept(std::string_view path) {
    return path == entry || path == game || path == state || path == scenario || path.starts_with("sheets/") ||
           path.starts_with("reports/");
}

std::string turn_tag(int turn) {
    return turn < 0 ? "turn/before-set-up" : fmt::format("turn/{}", turn);
}

std::string printer_of(const Templates& templates) {
    std::string all;
    for (const auto& [name, source] : templates.sources()) all += source;
    return fmt::format("{} {}", GALLOPER_VERSION, to_hex(hash(all)).substr(0, 16));
}

Journal::Journal(Saved saved, Entry last)
    : world_(std::move(saved.world)), secret_(saved.secret), last_(std::move(last)) {}

std::pair<Journal, Change> Journal::begin(World world, const Digest& secret, const Document& scenario,
                                          const Templates& templates, Instant now) {
    Journal journal({open_battle(std::move(world), secret), secret}, {});
    // Sheets are kept byte for byte, whatever line endings the umpire's git is set to.
    Files files{{paths::scenario, scenario.bytes},
                {paths::game, save_game(journal.world_, secret)},
                {".gitattributes", "* -text\n"}};
    Change change =
        journal.conclude({.number = 1, .kind = EntryKind::Battle, .turn = journal.world_.turn, .time = now},
                         std::move(files), templates);
    change.message = fmt::format("Set up {}\n", journal.world_.setting->name);
    return {std::move(journal), std::move(change)};
}

bool Journal::has_sheet(PlayerId player) const {
    return !last_.ends_turn() &&
           std::ranges::count(last_.sheets, world_.setting->players[player].name, &Docket::player) > 0;
}

std::vector<PlayerId> Journal::awaited() const {
    std::vector<PlayerId> players = world_.players.ids();
    std::erase_if(players, [&](PlayerId id) {
        return world_.result || has_sheet(id) || has_standing_sheet(world_, id) || !has_orders_to_give(world_, id);
    });
    return players;
}

Entry Journal::next_entry(EntryKind kind, Instant now) const {
    return {.number = last_.number + 1,
            .kind = kind,
            .turn = world_.turn + 1,
            .time = now,
            .sheets = last_.ends_turn() ? std::vector<Docket>() : last_.sheets};
}

Change Journal::enter_sheet(const Document& document, Accepted accepted, Instant now) {
    Entry entry = next_entry(EntryKind::Sheet, now);
    entry.player = world_.setting->players[accepted.player].name;
    docket(entry.sheets, entry.player, document.bytes);
    taken_[accepted.player] = std::move(accepted.submission);
    last_ = entry;
    return {entry,
            {{paths::sheet(entry.player), document.bytes}, {paths::entry, save_entry(entry)}},
            fmt::format("Take {}'s sheet for turn {}\n", entry.player, entry.turn)};
}

Change Journal::enter_seating(PlayerId player, const Seating& seating, Instant now) {
    Entry entry = next_entry(EntryKind::Seat, now);
    entry.player = world_.setting->players[player].name;
    entry.seating = seating;
    world_.players[player].email = seating.email;
    if (seating.replaces) {
        world_.players[player].key = successor_key(secret_, entry.player, entry.number);
        world_.players[player].standing.until = {};
        std::erase_if(entry.sheets, [&](const Docket& sheet) { return sheet.player == entry.player; });
        taken_.erase(player);
    }
    last_ = entry;
    return {
        entry,
        {{paths::game, save_game(world_, secret_)},
         {paths::state, save_state(world_)},
         {paths::entry, save_entry(entry)}},
        fmt::format(fmt::runtime(seating.replaces ? "Give {}'s seat to another player\n" : "Change {}'s address\n"),
                    entry.player)};
}

Change Journal::enter_turn(const Templates& templates, Instant now) {
    ensure(!world_.result, "a finished game has no more turns");
    Entry entry = next_entry(EntryKind::Turn, now);
    Files files;
    Submissions submissions;
    for (const PlayerId id : world_.players.ids()) {
        const std::string& name = world_.setting->players[id].name;
        if (has_sheet(id)) {
            submissions.add(std::move(taken_.at(id)));
            continue;
        }
        const Document sheet = prefilled_sheet_of(world_, id);
        submissions.add(take_trusted_sheet(world_, sheet));
        if (!has_orders_to_give(world_, id)) continue;
        submissions.back().missing = !has_standing_sheet(world_, id);
        if (submissions.back().missing) entry.missing.push_back(name);
        docket(entry.sheets, name, sheet.bytes);
        files[paths::sheet(name)] = sheet.bytes;
    }
    taken_.clear();
    Turn turn = begin_turn(std::move(world_), std::move(submissions), secret_);
    play_out(turn);
    world_ = std::move(turn.world);
    Change change = conclude(std::move(entry), std::move(files), templates);
    change.message = fmt::format("Play turn {}\n", world_.turn);
    return change;
}

Change Journal::conclude(Entry entry, Files files, const Templates& templates) {
    entry.revision = adjudicator_revision;
    entry.printer = printer_of(templates);
    files[paths::entry] = save_entry(entry);
    files[paths::state] = save_state(world_);
    for (const PlayerId id : world_.players.ids()) add_reports(observe(world_, id), templates, files);
    add_reports(observe_as_umpire(world_), templates, files);
    last_ = entry;
    return {std::move(entry), std::move(files), {}};
}

}  // namespace galloper
