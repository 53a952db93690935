#include "host/received.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "formats/view_json.hpp"
#include "report/headings.hpp"
#include "report/page_reader.hpp"
#include "report/report.hpp"

namespace galloper {
namespace {

// A new key, or a seat's new player, changes no more than this in a report.
std::string facts_of(View view) {
    view.key.clear();
    view.standing.until = {};
    return view_to_json(view);
}

std::string with_plain_lines(std::string_view page) {
    return replace_all(page, "\r\n", "\n");
}

bool is_true_page(const Game& game, const Archive& then, const View& view, const std::string& page) {
    const std::string stored = then.needed(paths::report(view.player, "html"));
    if (page == with_plain_lines(stored)) return true;
    std::vector<View> history = game.history_of(view.player, then);
    history.back() = view;
    const Templates& templates = game.templates();
    return page == with_plain_lines(html_report(view, templates)) ||
           page == with_plain_lines(html_history(history, templates));
}

}  // namespace

Checked<std::string> confirm_received(const Game& game, const Document& report) {
    const Checked<View> held = read_report(report);
    if (!held) return refuse(held.error());
    const std::string facts = facts_of(*held);
    const std::string path = paths::report(held->player, "json");
    const Archive archive = game.archive();
    const std::optional<Record> issue = archive.latest([&](const Record& record) {
        const Entry& entry = record.entry;
        if (!contains(entry.issued, held->player) || entry.battle != held->setting->battle ||
            entry.last_played() != held->turn)
            return false;
        return facts_of(view_from_json(archive.as_far_as(record.commit).needed(path))) == facts;
    });
    const std::string_view remedy = "Keep it as it is, and ask the umpire to explain.";
    if (!issue)
        return refuse({report.name}, fmt::format("this is not a report that the game issued to {}", held->player),
                      std::string(remedy));
    const bool is_page = report.bytes.find("galloper-view") != nowhere;
    if (is_page && !is_true_page(game, archive.as_far_as(issue->commit), *held, with_plain_lines(report.bytes)))
        return refuse({report.name},
                      "the data in this page is true, but its words or its map are not what was issued",
                      fmt::format("If a browser saved it, give the file just as it came. Otherwise: {}", remedy));
    return fmt::format("{} is true: {}. {}{}.", report.name, viewer_text(*held),
                       held->setting->campaign.empty() ? "" : held->setting->name + ". ", moment_text(*held));
}

}  // namespace galloper
