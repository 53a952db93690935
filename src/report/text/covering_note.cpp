#include "report/text/covering_note.hpp"

#include <fmt/core.h>

#include "report/campaign/map_summary.hpp"
#include "report/page/summary.hpp"
#include "report/text/headings.hpp"
#include "report/text/notices_and_dispatches.hpp"
#include "report/text/plain_name.hpp"
#include "report/text/turn_narrative.hpp"

namespace galloper::report {
namespace {

// Gmail clips a body at about 100 kB, and nobody reads that much in a letter.
constexpr std::size_t most_headlines = 10;
constexpr std::size_t longest_headline = 400;

// Returns what tells one battle's files from another's, such as `-battle-2` or `-ligny-day-2`.
std::string battle_in_file_name(const Setting& setting) {
    if (setting.map) return "";
    if (setting.title.empty()) return setting.campaign.empty() ? "" : fmt::format("-battle-{}", setting.battle);
    return "-" + plain_name(setting.title);
}

}  // namespace

Strings short_headlines(const View& view) {
    Strings headlines = view.map ? attention_of(view) : Strings();
    add_all(headlines, headlines_of(view));
    headlines.resize(std::min(headlines.size(), most_headlines));
    for (std::string& line : headlines) {
        if (line.size() > longest_headline) line = line.substr(0, line.rfind(' ', longest_headline)) + " …";
    }
    return headlines;
}

CoveringNote covering_note(const View& view, std::string_view notice, std::string_view picture,
                           std::string_view link, const Templates& templates) {
    const std::string stem = view.player + battle_in_file_name(*view.setting);
    const std::string occasion = replace_all(replace_all(occasion_text(view), ",", ""), " ", "-");
    CoveringNote note{.page = view.pause ? fmt::format("{}-{}.html", stem, occasion)
                              : view.turn < 0
                                  ? stem + "-set-up.html"
                                  : fmt::format("{}-after-{}-{}.html", stem, turn_word(*view.setting), view.turn)};
    if (writes_sheet(view)) note.sheet = fmt::format("{}-{}.yaml", stem, occasion);
    Strings notices;
    for (const std::string_view line : split(notice, '\n')) {
        if (!line.empty()) notices.emplace_back(line);
    }
    TemplateSlots slots;
    slots.text("name", view.setting->name).text("moment", moment_text(view)).texts("notices", notices);
    slots.text("result", view.result ? result_text(view, *view.result) : "")
        .texts("headlines", short_headlines(view));
    slots.text("colour", view.turn < 0           ? ""
                         : view.side == view.red ? "Red"
                                                 : "Blue")
        .text("next_turn", std::to_string(view.open_turn()));
    slots.flag("on_map", view.map != nullptr).text("fought_by", fought_by_text(view));
    slots.text("page", note.page)
        .text("sheet", note.sheet)
        .text("picture", std::string(picture))
        .text("link", std::string(link));
    note.text = templates.render("letter.txt", slots);
    note.html = templates.render("letter.html", slots);
    return note;
}

}  // namespace galloper::report
