#include "report/report.hpp"

#include <fmt/core.h>

#include "formats/sheet_writer.hpp"
#include "formats/view_json.hpp"
#include "orders/vocabulary.hpp"
#include "report/account.hpp"
#include "report/armies.hpp"
#include "report/desk.hpp"
#include "report/fortunes.hpp"
#include "report/headings.hpp"
#include "report/map.hpp"
#include "report/map_ground.hpp"
#include "report/markup.hpp"
#include "report/roster.hpp"
#include "report/rule_book_text.hpp"
#include "report/staff_papers.hpp"

namespace galloper {
namespace {

Names paragraphs(const Names& texts) {
    Names all;
    for (const std::string& text : texts) {
        const std::string marked = replace_all(text, "\n\n", "\r");
        for (const std::string_view paragraph : split(marked, '\r')) {
            if (!trim(paragraph).empty()) all.emplace_back(trim(paragraph));
        }
    }
    return all;
}

void add_outlook(const View& view, Slots& slots) {
    const Setting& setting = *view.setting;
    Names scores;
    if (view.result)
        scores = {score_text(setting, *view.result, Side::First), score_text(setting, *view.result, Side::Second)};
    slots.text("result", view.result ? result_text(view, *view.result) : "").texts("scores", scores);
    Names guns;
    for (const Trophy& each : view.trophies) guns.push_back(trophy_text(view, each));
    const auto has_stands = [](const TroopType& type) { return type.per_stand > 0; };
    slots.list("armies", gauges_of(view))
        .texts("guns", guns)
        .flag("shows_stands", std::ranges::any_of(view.rules().types, has_stands))
        .flag("shows_ranks", view.rules().stand_melee.has_value());
    slots.text("next_turn", std::to_string(view.open_turn()))
        .text("red", setting.sides[view.red])
        .text("blue", setting.sides[enemy_of(view.red)]);
    slots.flag("you_are_red", view.side == view.red).flag("you_are_blue", view.side == enemy_of(view.red));
    slots.flag("forming", view.turn < 0)
        .flag("has_blocks", !view.serials.empty() || std::ranges::any_of(view.contacts, [](const Contact& contact) {
                  return !contact.serial.empty();
              }));
    slots.flag("idle", is_idle(view));
}

// The order language, by topic, as far as this player can use it.
std::vector<Slots> crib_of(const View& view) {
    const Vocabulary vocabulary = vocabulary_for(view);
    std::vector<std::pair<std::string, Names>> topics;
    for (const std::vector<Wording>* list : {&vocabulary.actions, &vocabulary.conditions}) {
        for (const Wording& wording : *list) {
            auto topic = std::ranges::find(topics, wording.topic, &std::pair<std::string, Names>::first);
            if (topic == topics.end()) topic = topics.insert(topic, {wording.topic, {}});
            topic->second.push_back(wording.pattern);
        }
    }
    for (const char* blank : {"STATE", "ARM", "PLACE"})
        topics.emplace_back(blank, vocabulary.blanks.at(blank).choices);
    std::vector<Slots> rows;
    rows.reserve(topics.size());
    for (const auto& [topic, words] : topics)
        rows.emplace_back().text("topic", topic).text("words", join(words, " · "));
    return rows;
}

std::vector<Slots> doctrine_of(const View& view) {
    std::vector<Slots> lists;
    for (const auto& [troops, lines] : view.rules().doctrine) {
        Names texts;
        for (const Line& line : lines) texts.push_back(line.text);
        lists.emplace_back().text("troops", troops).text("lines", join(texts, " · "));
    }
    return lists;
}

std::vector<Slots> dice_of(const View& view) {
    std::vector<Slots> records;
    for (const DiceRecord& record : view.dice) {
        records.emplace_back()
            .text("side", view.setting->sides[record.side])
            .text("roller", record.player.empty() ? view.setting->sides[record.side] : record.player)
            .text("secret", record.secret)
            .texts("salts", record.salts)
            .text("next", record.next);
    }
    return records;
}

void add_turn(const View& view, Slots& slots) {
    const PerSide<std::string>& sides = view.setting->sides;
    slots.text("moment", moment_text(view))
        .text("turn", std::to_string(view.turn_told()))
        .flag("set_up", view.turn_told() <= 0);
    add_post(view, slots);
    slots.text("was_red", view.was_red ? sides[*view.was_red] : "")
        .text("was_blue", view.was_red ? sides[enemy_of(*view.was_red)] : "");
    slots.texts("headlines", headlines_of(view)).list("phases", account_of(view));
}

// What every format has, besides the turn's account and the sheet.
Slots slots_for(const View& view) {
    const Setting& setting = *view.setting;
    Slots slots;
    slots.text("name", setting.name).text("game", setting.game).text("viewer", viewer_text(view));
    slots.text("player", view.player)
        .text("side", view.side ? setting.sides[*view.side] : "")
        .flag("umpire", view.player == umpire)
        .flag("spectator", view.player == spectator)
        .text("first_side", setting.sides.first)
        .text("second_side", setting.sides.second);
    slots.text("rules", view.rules().name)
        .text("yards", std::to_string(view.rules().yards))
        .flag("open_table", setting.fog == Fog::Table)
        .flag("seeded", setting.seeded);
    slots.texts("about", paragraphs({setting.about})).texts("briefing", paragraphs(view.briefing));
    slots.list("groups", roster_of(view))
        .list("contacts", contacts_of(view))
        .list("objectives", objectives_of(view));
    slots.list("dice", dice_of(view)).text("salt", view.salt).text("mask", view.mask);
    slots.text("dice_turn", std::to_string(view.turn));
    add_outlook(view, slots);
    add_staff_papers(view, slots);
    return slots;
}

// Each desk is a turn, or on the umpire's page a viewer. The last is the one that the page is for.
enum class Desks : std::uint8_t { Turns, Viewers };

Slots page_of(std::span<const View> turns, const Templates& templates, Desks kind, Plate& plate) {
    const View& view = turns.back();
    Grounds grounds(*view.setting);
    std::vector<Slots> desks;
    for (const View& turn : turns) {
        add_turn(turn, desks.emplace_back());
        desks.back().text("map", map_for_page(turn, grounds, templates, plate)).flag("last", &turn == &view);
        const std::string whose =
            turn.side ? fmt::format("As {} ({}) sees it", turn.player, turn.setting->sides[*turn.side])
                      : "The whole table";
        desks.back().text("label", kind == Desks::Turns ? moment_text(turn) : whose);
        if (kind == Desks::Viewers) desks.back().texts("briefing", paragraphs(turn.briefing));
    }
    Slots slots = slots_for(view);
    slots.text("moment", moment_text(view))
        .text("turn", std::to_string(view.turn_told()))
        .flag("set_up", view.turn_told() <= 0);
    slots.list("turns", std::move(desks))
        .flag("history", turns.size() > 1)
        .list("charts", fortunes_of(kind == Desks::Turns ? turns : turns.last(1)));
    slots.text("style", templates.sources().at("report.css")).text("script", templates.script());
    slots.text("ground", grounds.svg(templates)).list("legend", grounds.legend());
    return slots;
}

std::string whole_page(std::span<const View> turns, std::string_view json, const Templates& templates,
                       Plate& plate) {
    const View& view = turns.back();
    Slots slots = page_of(turns, templates, Desks::Turns, plate);
    slots.text("view", plain_in_script(json));
    if (turns.front().turn_told() <= 0 || !view.notices.empty())
        slots.text("rule_book", rule_book_of(view.rules(), BookForm::PartOfPage, templates));
    if (writes_sheet(view)) {
        Draft draft = prefill(view);
        slots.text("sheet", write_sheet(view, draft));
        slots.text("desk", view.turn < 0 ? "" : plain_in_script(desk_json(view, std::move(draft))));
        slots.list("crib", crib_of(view)).list("doctrine", doctrine_of(view));
    }
    return templates.render("report.html", slots);
}

}  // namespace

std::string html_history(std::span<const View> turns, const Templates& templates) {
    Plate plate;
    return whole_page(turns, view_to_json(turns.back()), templates, plate);
}

std::string html_report(const View& view, std::string_view json, const Templates& templates, Plate& plate) {
    return whole_page({&view, 1}, json, templates, plate);
}

std::string html_report(const View& view, const Templates& templates) {
    return html_history({&view, 1}, templates);
}

std::string html_overview(std::span<const View> viewers, const std::vector<Filing>& filings,
                          const Templates& templates) {
    std::vector<Slots> rows;
    for (const Filing& filing : filings) {
        std::vector<Slots> sheets;
        for (const auto& [title, text] : filing.sheets)
            sheets.emplace_back().text("title", title).text("words", text);
        rows.emplace_back()
            .text("who", filing.player)
            .text("state", filing.state)
            .flag("late", filing.is_awaited)
            .list("papers", std::move(sheets));
    }
    Plate plate;
    Slots slots = page_of(viewers, templates, Desks::Viewers, plate);
    slots.text("view", plain_in_script(view_to_json(viewers.back()))).list("filings", std::move(rows));
    return templates.render("report.html", slots);
}

std::string html_preview(const View& view, const Templates& templates) {
    Plate plate;
    return templates.render("report.html",
                            page_of({&view, 1}, templates, Desks::Turns, plate).flag("preview", true));
}

std::string text_report(const View& view, const Templates& templates, Enclosure enclosure) {
    Slots slots = slots_for(view);
    add_turn(view, slots);
    return templates.render(
        "report.txt",
        slots.text("sheet", enclosure == Enclosure::NextSheet && writes_sheet(view) ? prefilled_sheet(view) : ""));
}

std::string forum_report(const View& view, Markup markup, const Templates& templates, Enclosure enclosure) {
    View keyless = view;
    keyless.key.clear();
    Slots slots = slots_for(keyless);
    add_turn(keyless, slots);
    // Without its remarks on each unit, so that it can be copied from one post.
    if (enclosure == Enclosure::NextSheet && writes_sheet(keyless)) {
        Draft draft = prefill(keyless);
        slots.text("sheet", plain_in_code(trim(write_sheet(
                                keyless, {.orders = std::move(draft.orders), .notes = std::move(draft.notes)}))));
    }
    return templates.render(markup == Markup::Markdown ? "post.md" : "post.bbcode", slots);
}

}  // namespace galloper
