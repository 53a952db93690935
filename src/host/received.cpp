#include "host/received.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "formats/json.hpp"
#include "formats/view_json.hpp"
#include "host/redaction.hpp"
#include "report/headings.hpp"
#include "report/page_reader.hpp"
#include "report/report.hpp"

namespace galloper {
namespace {

constexpr std::string_view ask_the_umpire = "Keep it as it is, and ask the umpire to explain.";

// A new key, or a seat's new player, changes no more than this in a report.
std::string facts_of(View view) {
    view.key.clear();
    view.standing.until = {};
    return view_to_json(view);
}

// The same for JSON as it stands, with the fields that a view only works out, such as a unit's strength.
std::string fields_of(Json report) {
    report.erase("key");
    report["orders"].erase("until");
    return report.dump();
}

// Mail addresses are overlooked only if the stored text is from an export, which has none to compare.
bool is_as_stored(std::string_view held, std::string_view stored, const View& view) {
    if (held == stored || stored.find(withheld_domain) == nowhere) return held == stored;
    Redaction redaction = Redaction::for_comparing();
    redaction.add_salt(view.salt);
    return redaction.applied_to(held) == redaction.applied_to(stored);
}

Checked<Record> issue_of(const Archive& archive, const View& held, const std::string& name) {
    const std::string facts = facts_of(held);
    const std::string path = paths::report(held.player, "json");
    const std::optional<Record> issue = archive.latest([&](const Record& record) {
        const Entry& entry = record.entry;
        return contains(entry.issued, held.player) && entry.battle == held.setting->battle &&
               entry.last_played() == held.turn &&
               is_as_stored(facts, facts_of(view_from_json(archive.as_far_as(record.commit).needed(path))), held);
    });
    if (issue) return *issue;
    return refuse({name}, fmt::format("this is not a report that the game issued to {}", held.player),
                  std::string(ask_the_umpire));
}

// A whole game's reports are a list, and each of them must have been issued.
Diagnostics faults_in_json(const Archive& archive, const Document& report) {
    const Json json = Json::parse(report.bytes, nullptr, false);
    for (const Json& each : json.is_array() ? json : Json::array({json})) {
        const Checked<View> held = read_report({report.name, each.dump()});
        const Checked<Record> issue =
            held.and_then([&](const View& view) { return issue_of(archive, view, report.name); });
        if (!issue) return issue.error();
        const std::string stored = archive.as_far_as(issue->commit).needed(paths::report(held->player, "json"));
        const std::string fields = fields_of(each);
        if (!is_as_stored(fields, fields_of(Json::parse(stored)), *held) &&
            fields != fields_of(Json::parse(view_to_json(*held))))
            return mistake({report.name}, "some of the figures in this report are not those that were issued",
                           std::string(ask_the_umpire));
    }
    return {};
}

enum class PageIs : std::uint8_t { AsPrintedNow, AsStored, Neither };

PageIs compare_page(const Game& game, const Archive& then, const View& view, std::string_view page) {
    const std::string held = replace_all(page, "\r\n", "\n");
    const auto is_held = [&](std::string_view other) {
        return is_as_stored(held, replace_all(other, "\r\n", "\n"), view);
    };
    if (is_held(then.needed(paths::report(view.player, "html")))) return PageIs::AsStored;
    std::vector<View> history = game.history_of(view.player, then);
    history.back() = view;
    return is_held(html_report(view, game.templates())) || is_held(html_history(history, game.templates()))
               ? PageIs::AsPrintedNow
               : PageIs::Neither;
}

}  // namespace

Checked<std::string> confirm_received(const Game& game, const Verified& verified, const Document& report) {
    const Checked<View> held = read_report(report);
    const Archive archive = game.archive();
    const Checked<Record> issue =
        held.and_then([&](const View& view) { return issue_of(archive, view, report.name); });
    if (!issue) return refuse(issue.error());
    const std::string what =
        fmt::format("{}. {}{}.", viewer_text(*held),
                    held->setting->campaign.empty() ? "" : held->setting->name + ". ", moment_text(*held));
    const auto in_part = [&](const std::string& doubt) {
        return fmt::format("{} is only partly checked: {} {}", report.name, what, doubt);
    };
    const bool is_page = !Json::accept(report.bytes);
    if (const Diagnostics faults = is_page ? Diagnostics() : faults_in_json(archive, report); faults.errors() > 0)
        return refuse(faults);
    const PageIs page =
        is_page ? compare_page(game, archive.as_far_as(issue->commit), *held, report.bytes) : PageIs::AsPrintedNow;
    const std::optional<std::string> maker = verified.older_maker_of(issue->entry.number);
    if (page == PageIs::Neither) {
        const std::string older =
            maker
                ? fmt::format("If Galloper {} made it with `--history`, only that version can confirm it. ", *maker)
                : "";
        return refuse({report.name}, "the data in this page is as it was issued, but its words or its map are not",
                      fmt::format("If a browser saved it, give the file just as it came. {}Otherwise: {}", older,
                                  ask_the_umpire));
    }
    if (page == PageIs::AsStored && maker)
        return in_part(fmt::format(
            "Its data is in the game's history, but only Galloper {} can check its words and its map.", *maker));
    if (!verified.unreplayed.empty() && verified.unreplayed.front().entry.number <= issue->entry.number)
        return in_part(fmt::format("It is in the game's history, but it rests on what only Galloper {} can replay.",
                                   verified.older_maker_of(verified.unreplayed.front().entry.number).value()));
    return fmt::format("{} is true: {}", report.name, what);
}

}  // namespace galloper
