#include "game/audit/check_received_report.hpp"

#include <fmt/core.h>

#include "base/core/lists.hpp"
#include "base/core/text.hpp"
#include "game/audit/held_report.hpp"
#include "game/audit/redaction.hpp"
#include "io/json/json.hpp"
#include "io/json/view_json.hpp"
#include "report/page/page_additions.hpp"
#include "report/report.hpp"

namespace galloper::game {
namespace {

constexpr std::string_view ask_the_umpire = "Keep it as it is, and ask the umpire to explain.";

// Returns the view as JSON, without the two fields that change when a seat gets a new key or a new player.
std::string facts_of(View view) {
    view.key.clear();
    view.standing.until = {};
    return io::view_to_json(view);
}

// Drops the same two fields from a report's own JSON, which also has derived fields such as a unit's strength.
std::string fields_of(io::Json report) {
    report.erase("key");
    report["orders"].erase("until");
    return report.dump();
}

// Mail addresses are overlooked only if the stored text is from an export, which has none to compare.
bool is_as_stored(std::string_view held, std::string_view stored, const View& view) {
    if (held == stored || stored.find(withheld_domain) == npos) return held == stored;
    Redaction redaction = Redaction::for_comparing();
    redaction.add_salt(view.salt);
    return redaction.applied_to(held) == redaction.applied_to(stored);
}

Checked<ArchivedEntry> entry_that_issued(const Archive& archive, const View& held, const std::string& name) {
    const Checked<std::string> facts = unless_damaged(name, [&] { return Checked<std::string>(facts_of(held)); });
    if (!facts) return refuse(facts.error());
    const std::string path = paths::report(held.player, "json");
    for (const auto& [part, id] : archive.entry_ids()) {
        const Archive own = archive.of_part(part);
        if (own.entry().title != held.setting->title) continue;
        const std::optional<ArchivedEntry> issue = own.latest([&](const ArchivedEntry& record) {
            const store::JournalEntry& entry = record.entry;
            // The turns that the computer has fought reach the players together, with the last.
            const bool was_sent = contains(entry.issued, held.player) || held.setting->fights == Fights::Computer;
            const std::optional<std::string> stored =
                was_sent && entry.battle == held.setting->battle && entry.last_played() == held.turn
                    ? own.as_far_as(record.commit).read(path)
                    : std::nullopt;
            return stored && is_as_stored(*facts, facts_of(io::view_from_json(*stored)), held);
        });
        if (issue) return *issue;
    }
    return refuse({name}, fmt::format("this is not a report that the game issued to {}", held.player),
                  std::string(ask_the_umpire));
}

Checked<View> view_in(const io::Document& report) {
    return read_held_report(report).map([](HeldReport held) { return std::move(held.view); });
}

// A whole game's reports are a list, and each of them must have been issued.
Diagnostics faults_in_json(const Archive& archive, const io::Document& report) {
    const io::Json json = io::Json::parse(report.bytes, nullptr, false);
    for (const io::Json& each : json.is_array() ? json : io::Json::array({json})) {
        const Checked<View> held = view_in({report.name, each.dump()});
        const Checked<ArchivedEntry> issue =
            held.and_then([&](const View& view) { return entry_that_issued(archive, view, report.name); });
        if (!issue) return issue.error();
        const std::string stored = archive.as_far_as(issue->commit)
                                       .of_part(issue->entry.part)
                                       .read_required(paths::report(held->player, "json"));
        const std::string fields = fields_of(each);
        if (!is_as_stored(fields, fields_of(io::Json::parse(stored)), *held) &&
            fields != fields_of(io::Json::parse(io::view_to_json(*held))))
            return mistake({report.name}, "some of the figures in this report are not those that were issued",
                           std::string(ask_the_umpire));
    }
    return {};
}

enum class PageMatch : std::uint8_t { AsPrintedNow, AsStored, Neither };

PageMatch compare_page(const Game& game, const Archive& then, const View& view, std::string_view page) {
    const std::string held = report::without_additions(replace_all(page, "\r\n", "\n"));
    const auto is_held = [&](std::string_view other) {
        return is_as_stored(held, replace_all(other, "\r\n", "\n"), view);
    };
    if (is_held(then.read(paths::report(view.player, "html")).value_or(""))) return PageMatch::AsStored;
    std::vector<View> history = game.history_of(view.player, then);
    history.back() = view;
    return is_held(report::html_report(view, game.templates())) ||
                   is_held(report::html_history(history, game.templates()))
               ? PageMatch::AsPrintedNow
               : PageMatch::Neither;
}

}  // namespace

Checked<ConfirmedReport> confirm_received(const Game& game, const Verified& verified, const io::Document& report) {
    const Checked<View> held = view_in(report);
    const Archive archive = game.archive();
    const Checked<ArchivedEntry> issue =
        held.and_then([&](const View& view) { return entry_that_issued(archive, view, report.name); });
    if (!issue) return refuse(issue.error());
    const bool is_page = !io::Json::accept(report.bytes);
    if (const Diagnostics faults = is_page ? Diagnostics() : faults_in_json(archive, report); faults.errors() > 0)
        return refuse(faults);
    const PageMatch page = is_page ? compare_page(game, archive.as_far_as(issue->commit).of_part(issue->entry.part),
                                                  *held, report.bytes)
                                   : PageMatch::AsPrintedNow;
    const std::optional<std::string> older_release = verified.older_release_of(issue->entry.number);
    if (page == PageMatch::Neither) {
        const std::string older =
            older_release
                ? fmt::format("If Galloper {} made it with `--history`, only that version can confirm it. ",
                              *older_release)
                : "";
        return refuse({report.name}, "the data in this page is as it was issued, but its words or its map are not",
                      fmt::format("If a browser saved it, give the file just as it came. {}Otherwise: {}", older,
                                  ask_the_umpire));
    }
    if (page == PageMatch::AsStored && older_release)
        return ConfirmedReport{report.name, *held, UncheckedPart::Page, *older_release};
    if (!verified.unreplayed.empty() && verified.unreplayed.front().entry.number <= issue->entry.number)
        return ConfirmedReport{report.name, *held, UncheckedPart::Replay,
                               verified.older_release_of(verified.unreplayed.front().entry.number).value()};
    return ConfirmedReport{report.name, *held};
}

}  // namespace galloper::game
